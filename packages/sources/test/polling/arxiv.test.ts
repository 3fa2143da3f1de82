import type { SimulatedPaper } from '@offprint/testing';
import { HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { requestRefetch } from '../../src/coverage.ts';
import { pollSource } from '../../src/poll.ts';
import { findSource } from '../../src/sources.ts';
import {
  ARXIV,
  coverage,
  expectEverythingStored,
  inventPapers,
  runUntil,
  standings,
  startWorld,
  states,
} from './world.ts';

test('a first start on a Sunday reads the past week, and mails only its last day', async () => {
  const world = await startWorld('2026-07-26T12:00Z', inventPapers('2026-07-13', '2026-07-31', 1));
  await runUntil(world, '2026-07-26T13:00Z');
  expect(Object.values(await states(world)).join(' ')).toBe(
    'empty complete complete complete complete complete empty empty',
  );
  expect(await standings(world)).toEqual({
    '2607.60000': 'backfill',
    '2607.63000': 'backfill',
    '2607.66000': 'backfill',
    '2607.69000': 'backfill',
    '2607.72000': 'news',
  });
  const times = world.simulator.log.map(({ at }) => +at);
  expect(times.slice(1).map((time, at) => time - (times[at] ?? 0))).toEqual(Array(4).fill(15_000));
});

test('the feed is read once a day, just after midnight in New York, summer and winter', async () => {
  const papers = ['2026-10-28', '2026-10-29', '2026-10-30', '2026-11-02'].flatMap((day) =>
    inventPapers(day, day),
  );
  const world = await startWorld('2026-10-29T12:00Z', papers);
  await runUntil(world, '2026-10-30T03:00Z');
  world.simulator.log.length = 0;
  await runUntil(world, '2026-11-02T23:00Z');
  expect(world.simulator.log.map(({ at, url }) => `${at.toISOString()} ${url.pathname}`)).toEqual([
    '2026-10-30T04:02:00.000Z /rss/cs.AI',
    '2026-11-02T05:02:00.000Z /rss/cs.AI',
  ]);
  await expectEverythingStored(world);
});

test('a stale feed is noticed, with or without the day before to compare it with', async () => {
  const world = await startWorld('2026-07-29T06:00Z', inventPapers('2026-07-22', '2026-07-31'));
  world.simulator.outages.push({ fault: 'stale', endpoints: ['arxiv-feed'] });
  await runUntil(world, '2026-07-30T06:00Z');
  await expectEverythingStored(world);
  expect((await coverage(world)).slice(-2).map(({ entries, detail }) => [entries, detail])).toEqual(
    [
      [2, 'The feed has no earlier day to be checked against. Read from the catch-up page'],
      [2, 'The feed is stale: it shows 2026-07-29. Read from the catch-up page'],
    ],
  );
});

test('a holiday is an empty day, even after the search API has stood in for it', async () => {
  const papers = inventPapers('2026-07-22', '2026-07-31')
    .filter(({ announcedOn }) => announcedOn !== '2026-07-29')
    .map((paper) =>
      paper.announcedOn === '2026-07-30'
        ? { ...paper, submittedAt: new Date('2026-07-28T12:00Z') }
        : paper,
    );
  const world = await startWorld('2026-07-28T06:00Z', papers);
  await runUntil(world, '2026-07-28T07:00Z');
  const until = new Date('2026-07-30T12:00Z');
  world.simulator.outages.push({ fault: '500', endpoints: ['arxiv-catch-up'], until });
  await runUntil(world, '2026-07-31T12:00Z', 6 * HOUR);
  expect((await coverage(world)).slice(-3)).toMatchObject([
    { state: 'empty', detail: 'arXiv announced nothing', recheckAt: null },
    { state: 'complete', entries: 2 },
    { state: 'complete', entries: 2 },
  ]);
});

test('a feed cut at 2,000 is made up from the catch-up pages, past an empty one', async () => {
  const world = await startWorld(
    '2026-07-31T06:00Z',
    inventPapers('2026-07-31', '2026-07-31', 2005),
  );
  const { simulator } = world;
  simulator.faultFor = ({ url }) =>
    url.search.endsWith('page=2') && !simulator.log.some(({ fault }) => fault)
      ? 'empty-page'
      : undefined;
  await runUntil(world, '2026-07-31T06:01Z');
  expect((await coverage(world)).at(-1)).toMatchObject({
    state: 'complete',
    entries: 2005,
    detail: 'The feed is cut at 2,000 items. Read from the catch-up page',
  });
  expect(simulator.log.filter(({ fault }) => fault)).toHaveLength(1);
});

test('old days come from the search API, and an empty page does not end its results', async () => {
  const world = await startWorld(
    '2026-12-01T12:00Z',
    inventPapers('2026-07-31', '2026-07-31', 501),
  );
  const range = { from: '2026-07-31', to: '2026-07-31' };
  const source = await findSource(world.db, ARXIV);
  const read = async (): Promise<unknown> =>
    (await pollSource(world.ingest, source, { range, backfill: true }))[0]?.coverage;
  world.simulator.faultFor = ({ url }) => (/start=500/.test(url.search) ? 'empty-page' : undefined);
  expect(await read()).toMatchObject({ state: 'partial', entries: 500 });
  const firstPage = ['empty-page' as const];
  world.simulator.faultFor = () => firstPage.pop();
  expect(await read()).toMatchObject({ state: 'complete', entries: 501 });
  expect(await read()).toBeUndefined();
  expect(new Set(Object.values(await standings(world)))).toEqual(new Set(['backfill']));
});

test('a search with more results than the API gives is read in parts', async () => {
  const papers = inventPapers('2026-07-31', '2026-07-31', 10_001).map((paper, at) => ({
    ...paper,
    arxivId: `2607.${10_000 + at}`,
    submittedAt: new Date(at % 2 ? '2026-07-29T20:00Z' : '2026-07-30T16:00Z'),
  }));
  const world = await startWorld('2026-12-01T12:00Z', papers);
  const range = { from: '2026-07-31', to: '2026-07-31' };
  await pollSource(world.ingest, await findSource(world.db, ARXIV), { range, backfill: true });
  expect(await states(world)).toEqual({ '07-31': 'complete' });
  expect(Object.keys(await standings(world))).toHaveLength(10_001);
});

test('revisions and late cross-lists are not news, whichever day is read first', async () => {
  const [template] = inventPapers('2026-07-30', '2026-07-30') as [SimulatedPaper];
  const revisions = [{ day: '2026-07-31', title: 'Moths, revised' }];
  const world = await startWorld('2026-07-31T06:00Z', [
    { ...template, arxivId: '2607.00001', revisions },
    { ...template, arxivId: '2501.00002', announcedOn: '2025-01-06', revisions },
    { ...template, arxivId: '2501.00003', categories: ['cs.RO', 'cs.AI'] },
    { ...template, arxivId: '2607.00004', categories: ['cs.RO', 'cs.AI'] },
  ]);
  const { db, clock, ingest } = world;
  await pollSource(ingest, await findSource(db, ARXIV));
  expect(await standings(world)).toEqual({
    '2607.00001': 'news',
    '2501.00002': 'revision',
    '2501.00003': 'revision',
    '2607.00004': 'news',
  });
  await db.updateTable('listings').set({ pending: false }).execute();
  const listings = db.selectFrom('listings').selectAll().orderBy('arxivId');
  const before = await listings.execute();
  expect(before[2]).toMatchObject({ title: 'Moths, revised', version: 2, listedOn: '2026-07-30' });

  await requestRefetch(db, ARXIV, '2026-07-30', clock.now());
  const again = await pollSource(ingest, await findSource(db, ARXIV), { force: true });
  expect(again.map((result) => result.coverage.day)).toEqual(['2026-07-31', '2026-07-30']);
  expect(await listings.execute()).toEqual(before);
});
