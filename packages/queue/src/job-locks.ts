import { SECOND } from '@offprint/time';
import type { Job, Queue } from 'bullmq';

// BullMQ times both the renewal of locks and its search for dead workers' jobs by the wall clock. With
// the clock set back an hour, it would do neither for an hour.

export const LOCK_TIME = 20 * SECOND;
const RENEWAL_INTERVAL = LOCK_TIME / 4;
/** Long enough that BullMQ finds the job first, unless the clock was set. */
const LONGEST_SILENCE = 3 * LOCK_TIME;

/** Renews a running job's lock, and notes the time in the job, until the returned function is called. */
export function holdLock(job: Job, token: string, onError: (error: unknown) => void): () => void {
  async function renew(): Promise<void> {
    // Once Redis has been emptied, the job is gone, and its id may be another's.
    if (await job.extendLock(token, LOCK_TIME)) await job.updateData({ aliveAt: Date.now() });
  }
  const timer = setInterval(() => renew().catch(onError), RENEWAL_INTERVAL);
  return () => clearInterval(timer);
}

/**
 * Returns a check, to be called every `LOCK_TIME`, that frees the keys of jobs whose worker has died, so
 * that a tick can add them again. It takes two looks, as every job seems silent just after a jump.
 */
export function watchForAbandoned(queue: Queue): () => Promise<void> {
  let suspects: Job['id'][] = [];
  return async () => {
    const silent = (await queue.getActive()).filter(
      (job) => Math.abs(Date.now() - (job.data.aliveAt ?? job.processedOn)) > LONGEST_SILENCE,
    );
    for (const job of silent) if (suspects.includes(job.id)) await job.removeDeduplicationKey();
    suspects = silent.map(({ id }) => id);
  };
}
