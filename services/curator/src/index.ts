import { createCurator, createEmbeddingJob, createSummaryJob, dueSlowJobs } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import {
  EVERY_FEW_SECONDS,
  type Queues,
  type Stoppable,
  startTicks,
  together,
} from '@offprint/queue';
import { SECOND } from '@offprint/time';
import { count } from '@offprint/wording';

export async function startCurator(
  instance: Pick<Instance, 'db' | 'clock' | 'log' | 'fetch' | 'settings'>,
  queues: Queues,
): Promise<Stoppable> {
  const { log } = instance;
  const [curator, embedding] = [createCurator(instance), createEmbeddingJob(instance)];
  const summaries = createSummaryJob(instance);
  await curator.readTopics();

  // Each job has a place of its own, so that new papers never wait for a retag or for a model.
  const jobs: Record<string, (signal: AbortSignal) => Promise<unknown>> = {
    async papers(signal): Promise<void> {
      const listings = await curator.curate({ signal });
      log.debug(`Curated ${count(listings, 'listing')}`);
    },
    async retag(signal): Promise<void> {
      log.info(`Topics changed: retagged ${count(await curator.retag({ signal }), 'paper')}`);
    },
    async reindex(signal): Promise<void> {
      log.info(`Indexed ${count(await curator.reindex({ signal }), 'paper')} again for search`);
    },
    threads: () => curator.thread(),
    vectors: (signal) => embedding.embed(signal),
    summaries: async (signal) => summaries?.write(signal),
  };

  async function lookForSlowWork(): Promise<void> {
    await curator.readTopics();
    for (const key of await dueSlowJobs(curator, embedding)) await queues.add('curate', key);
    if (await summaries?.isDue()) await queues.add('curate', 'summaries');
  }

  return together(
    queues.work('curate', Object.keys(jobs).length, async (key, signal) => jobs[key]?.(signal)),
    startTicks(15 * SECOND, log, lookForSlowWork),
    startTicks(EVERY_FEW_SECONDS, log, async () => {
      if (await curator.needsCurating()) await queues.add('curate', 'papers');
    }),
  );
}
