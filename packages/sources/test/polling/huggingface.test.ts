import { HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { isIngestOverdue } from '../../src/coverage.ts';
import { pollSource } from '../../src/poll.ts';
import { findSource } from '../../src/sources.ts';
import {
  coverage,
  expectEverythingStored,
  HUB,
  inventPapers,
  runUntil,
  startWorld,
  states,
} from './world.ts';

test('a list that opens late and grows is read again, and then only its votes change', async () => {
  const papers = inventPapers('2026-07-27', '2026-07-27').map((paper, at) => ({
    ...paper,
    huggingface: { day: '2026-07-27', hour: 2 + 10 * at, upvotes: 72 },
  }));
  const world = await startWorld('2026-07-27T01:00Z', papers, [HUB]);
  const { db, clock } = world;
  const monday = async (): Promise<unknown> =>
    (await coverage(world, HUB)).find(({ day }) => day === '2026-07-27');
  await runUntil(world, '2026-07-27T01:10Z');
  expect(await monday()).toMatchObject({ state: 'empty', detail: 'No list yet' });
  expect(await isIngestOverdue(db, clock.now())).toBe(false);
  clock.set('2026-07-27T07:00Z');
  expect(await isIngestOverdue(db, clock.now())).toBe(true);
  await runUntil(world, '2026-07-27T14:00Z', 6 * HOUR);
  expect(await monday()).toMatchObject({ state: 'complete', entries: 2 });

  const listings = db.selectFrom('listings').selectAll().orderBy('id');
  const before = await listings.execute();
  expect(before.map(({ upvotes }) => upvotes)).toEqual([11, 1]);
  await runUntil(world, '2026-08-01T15:00Z', 24 * HOUR);
  expect(await listings.execute()).toEqual(before.map((row) => ({ ...row, upvotes: 72 })));
  expect(await monday()).toMatchObject({ state: 'complete', recheckAt: null });
});

test('a long list is read to its end, past an empty page', async () => {
  const papers = inventPapers('2026-07-31', '2026-07-31', 130).map((paper) => ({
    ...paper,
    huggingface: { day: '2026-07-31', upvotes: 1 },
  }));
  const world = await startWorld('2026-07-31T06:00Z', papers, [HUB]);
  const faults = [undefined, 'empty-page' as const];
  world.simulator.faultFor = () => faults.shift();
  await runUntil(world, '2026-07-31T06:01Z');
  await expectEverythingStored(world);

  world.simulator.outages.push({ fault: 'empty-page' });
  await runUntil(world, '2026-07-31T06:31Z');
  expect((await coverage(world, HUB)).at(-1)).toMatchObject({
    state: 'partial',
    detail: 'The list came back empty',
  });
});

test('the day page stands in for the API, but not with the list of another day', async () => {
  const papers = inventPapers('2026-07-24', '2026-07-31').filter(
    ({ announcedOn }) => announcedOn !== '2026-07-29',
  );
  const world = await startWorld('2026-07-31T06:00Z', papers, [HUB]);
  world.simulator.outages.push({ fault: '404', endpoints: ['huggingface-api'] });
  await runUntil(world, '2026-07-31T06:00:30Z');
  expect(await states(world, HUB)).toMatchObject({ '07-29': 'failed', '07-30': 'complete' });
  expect((await coverage(world, HUB)).at(-1)?.detail).toMatch(/day page/);
  world.simulator.outages.length = 0;
  await runUntil(world, '2026-07-31T06:05Z');
  await expectEverythingStored(world);
});

test('a list that stays empty for three weekdays is a failure, and is refilled later', async () => {
  const papers = inventPapers('2026-07-15', '2026-07-29');
  const world = await startWorld('2026-07-22T06:00Z', papers, [HUB]);
  const { db, clock, ingest, simulator } = world;
  // Not `runUntil`, which checks that coverage is true: for two days it cannot be.
  async function pollAt(time: string): Promise<void> {
    clock.set(time);
    await pollSource(ingest, await findSource(db, HUB));
  }
  await pollAt('2026-07-22T06:00Z');
  simulator.outages.push({ fault: 'empty-page' });
  for (const day of [23, 24, 25, 26, 27]) await pollAt(`2026-07-${day}T23:00Z`);
  expect(await states(world, HUB)).toMatchObject({ '07-23': 'empty', '07-27': 'empty' });

  for (const hour of [10, 11, 12, 13, 14, 15, 16]) await pollAt(`2026-07-28T${hour}:00Z`);
  expect(await states(world, HUB)).toMatchObject({
    '07-23': 'failed',
    '07-24': 'failed',
    '07-25': 'empty',
    '07-27': 'failed',
    '07-28': 'failed',
  });
  expect((await coverage(world, HUB)).at(-1)).toMatchObject({
    attempts: 7,
    detail: expect.stringMatching(/too long for a holiday/),
  });

  simulator.outages.length = 0;
  await pollAt('2026-07-29T06:00Z');
  await expectEverythingStored(world);
});

test('a true break of three weekdays is no gap once the lists resume', async () => {
  const papers = [
    ...inventPapers('2026-07-20', '2026-07-24'),
    ...inventPapers('2026-07-30', '2026-07-31'),
  ];
  const world = await startWorld('2026-07-30T01:00Z', papers, [HUB]);
  await runUntil(world, '2026-07-30T01:01Z');
  expect(await states(world, HUB)).toMatchObject({ '07-27': 'failed' });
  await runUntil(world, '2026-07-30T12:00Z', 3 * HOUR);
  expect(await states(world, HUB)).toMatchObject({ '07-27': 'empty', '07-30': 'complete' });
  await expectEverythingStored(world);
});
