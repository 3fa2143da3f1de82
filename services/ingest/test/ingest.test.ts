import { ingestFor } from '@offprint/flows';
import { addSource, fillAbstracts, sourceHealth } from '@offprint/sources';
import {
  addPapers,
  running,
  type SimulatedPaper,
  startSourceSimulator,
  startStandIn,
  testClock,
  testInstance,
  testQueues,
  until,
} from '@offprint/testing';
import { HOUR } from '@offprint/time';
import { expect, test } from 'vitest';
import { startIngest } from '../src/index.ts';

const PAPER: SimulatedPaper = {
  arxivId: '2607.90001',
  title: 'Counting Moths',
  abstract: 'We count moths.',
  authors: ['Ida Tamm'],
  categories: ['cs.AI'],
  announcedOn: '2026-07-31',
  huggingface: { day: '2026-07-31', upvotes: 3 },
};

test('a source that hangs delays no other, and stopping does not count against it', async () => {
  const clock = testClock();
  const simulator = await startSourceSimulator({ clock, papers: [PAPER] });
  const hanging = await startStandIn(() => undefined);
  const instance = await testInstance(
    { ...simulator.sourceSettings, OFFPRINT_ARXIV_FEED_URL: hanging.url },
    clock,
  );
  const { db } = instance;
  await addSource(db, { kind: 'feed', target: hanging.url, name: 'a-feed' }, clock.now());
  const patient = { ...clock, sleep: testClock().sleep };
  const others = db.updateTable('sources').where('name', 'like', 'arxiv-cs.%');
  await others.where('target', '<>', 'cs.AI').set({ enabled: false }).execute();
  const service = running(startIngest({ ...instance, clock: patient }, await testQueues(instance)));

  const daysRead = async (): Promise<Record<string, number>> =>
    Object.fromEntries(
      (await sourceHealth(db, clock.now(), 8))
        .filter(({ source }) => source.enabled)
        .map(({ source, days }) => [source.name, days.filter((day) => day.coverage).length]),
    );
  await until('two hanging requests', () => hanging.requests.length >= 2);
  await until("Hugging Face's week", async () => (await daysRead()).huggingface === 8);
  await service.stop();
  expect(await daysRead()).toEqual({ 'a-feed': 0, 'arxiv-cs.AI': 0, huggingface: 8 });
  const listings = await db.selectFrom('listings').select(['source', 'title']).execute();
  expect(listings).toEqual([{ source: 'huggingface', title: 'Counting Moths' }]);
});

test('a missing abstract is filled by id, and sought again later while the API lags', async () => {
  const clock = testClock();
  const simulator = await startSourceSimulator({ clock, papers: [PAPER] });
  const instance = await testInstance(simulator.sourceSettings, clock);
  await addPapers(instance, [{ arxivId: PAPER.arxivId, abstract: null }]);
  const fill = (): Promise<number> => fillAbstracts(ingestFor(instance));
  simulator.apiLagDays = 2;
  expect([await fill(), await fill(), simulator.requests.length]).toEqual([0, 0, 1]);
  simulator.apiLagDays = 0;
  clock.advance(4 * HOUR);
  expect(await fill()).toBe(1);
  const [paper] = await addPapers(instance, [{ arxivId: PAPER.arxivId, abstract: null }]);
  expect(paper?.abstract).toBe('We count moths.');
});
