import type { Curator } from './curate.ts';
import type { EmbeddingJob } from './embedding.ts';

export type SlowJob = 'retag' | 'reindex' | 'vectors' | 'threads';

/**
 * Threads take seconds and are made from all recent papers at once. So they wait until papers and
 * vectors have stopped arriving, or they would be out of date as soon as they were made.
 */
export async function dueSlowJobs(curator: Curator, embedding: EmbeddingJob): Promise<SlowJob[]> {
  const jobs: SlowJob[] = (await curator.needsRetag()) ? ['retag'] : [];
  if (await curator.needsReindex()) jobs.push('reindex');
  // In the order in which papers move, so that none slips between two questions.
  const isCurating = await curator.needsCurating();
  if (await embedding.isDue()) jobs.push('vectors');
  else if (!isCurating && (await curator.needsThreads())) jobs.push('threads');
  return jobs;
}
