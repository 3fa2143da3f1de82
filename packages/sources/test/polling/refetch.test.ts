import { HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { requestRefetch } from '../../src/coverage.ts';
import { changeSource } from '../../src/edit-sources.ts';
import { pollSource } from '../../src/poll.ts';
import { addSource, findSource } from '../../src/sources.ts';
import { ARXIV, coverage, HUB, inventPapers, startWorld } from './world.ts';

test.for([ARXIV, HUB])(
  'a refetch that fails leaves a complete day of %s complete',
  async (name) => {
    const world = await startWorld('2026-07-31T06:00Z', inventPapers('2026-07-20', '2026-07-31'), [
      name,
    ]);
    const { db, clock, ingest, simulator } = world;
    await pollSource(ingest, await findSource(db, name));
    const day = async () => (await coverage(world, name)).find(({ day }) => day === '2026-07-29');
    const before = await day();
    expect(before?.state).toBe('complete');

    const away = {
      ...ingest.settings,
      arxivUrl: `${simulator.url}/gone`,
      huggingfaceUrl: `${simulator.url}/gone`,
    };
    await requestRefetch(db, name, '2026-07-29', clock.now());
    await pollSource({ ...ingest, settings: away }, await findSource(db, name));
    expect(await day()).toEqual({
      ...before,
      detail: expect.stringMatching(/^A refetch failed: .*404/),
    });

    clock.advance(HOUR);
    await requestRefetch(db, name, '2026-07-29', clock.now());
    await pollSource(ingest, await findSource(db, name));
    expect(await day()).toMatchObject({ state: 'complete', detail: null, refetchAt: null });
  },
);

test('a poll that began before its source was corrected records nothing for the new target', async () => {
  const world = await startWorld('2026-07-31T06:00Z', []);
  const { db, clock, ingest } = world;
  const stale = await addSource(db, { kind: 'arxiv', target: 'cs.RO', name: 'mine' }, clock.now());
  await changeSource(db, 'mine', { target: 'cs.SD' }, clock.now());
  await expect(pollSource(ingest, stale)).rejects.toThrow('mine was changed or removed');
  expect(await coverage(world, 'mine')).toEqual([]);
});
