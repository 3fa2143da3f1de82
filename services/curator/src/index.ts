import { count } from '@offprint/config';
import type { Instance } from '@offprint/operations';
import { hasPendingListings } from '@offprint/papers';
import {
  EVERY_FEW_SECONDS,
  type Queues,
  type Stoppable,
  startTicks,
  together,
} from '@offprint/queue';
import { hasOutdatedThreads, hasUntaggedPapers, recentDays } from '@offprint/topics';
import { createCurator } from './curate.ts';
import { createMeaning } from './meaning.ts';

export { type Curator, createCurator } from './curate.ts';
export { createMeaning } from './meaning.ts';

export async function startCurator(
  instance: Pick<Instance, 'db' | 'clock' | 'log' | 'fetch' | 'settings'>,
  queues: Queues,
): Promise<Stoppable> {
  const { db, clock, log } = instance;
  const [curator, meaning] = [createCurator(instance), createMeaning(instance)];
  await curator.readTopics();

  // Each job has a place of its own, so that new papers never wait for a retag or for the model.
  const jobs: Record<string, (signal: AbortSignal) => Promise<unknown>> = {
    async papers(signal): Promise<void> {
      const listings = await curator.curate({ signal });
      log.debug(`Curated ${count(listings, 'listing')}`);
      await queues.add('curate', 'threads');
    },
    async retag(signal): Promise<void> {
      log.info(`Topics changed: retagged ${count(await curator.retag({ signal }), 'paper')}`);
    },
    threads: () => curator.thread(),
    vectors: (signal) => meaning.embed(signal),
  };

  async function lookForSlowWork(): Promise<void> {
    await curator.readTopics();
    if (await curator.needsRetag()) await queues.add('curate', 'retag');
    // While vectors are arriving, threads would be out of date again as soon as they were made.
    if (await meaning.isDue()) return queues.add('curate', 'vectors');
    const days = await recentDays(db, clock.now());
    if (days && (await hasOutdatedThreads(db, days))) await queues.add('curate', 'threads');
  }

  return together(
    queues.work('curate', Object.keys(jobs).length, async (key, signal) => jobs[key]?.(signal)),
    startTicks('*/15 * * * * *', log, lookForSlowWork),
    startTicks(EVERY_FEW_SECONDS, log, async () => {
      if ((await hasPendingListings(db)) || (await hasUntaggedPapers(db)))
        await queues.add('curate', 'papers');
    }),
  );
}
