import { describeError } from '@offprint/errors';
import { SECOND, withinTime } from '@offprint/time';
import type { Queue } from 'bullmq';
import { QUEUE_NAMES, type QueueName, type Queues } from './queues.ts';

export interface QueueLoad {
  name: QueueName;
  /** Jobs that wait for a worker. */
  depth: number;
  active: number;
  /** Of the latest jobs, which are kept to be looked at. */
  failed: number;
  /** `waited` is in milliseconds. */
  oldest: { key: string; waited: number } | null;
}

export interface QueueHealth {
  /** Why the queues cannot be used, in which case none is listed. */
  problem: string | null;
  queues: QueueLoad[];
}

/** A Redis that is frozen or cut off keeps its connection and says nothing. */
const PATIENCE = 5 * SECOND;

async function loadOf(name: QueueName, queue: Queue, now: Date): Promise<QueueLoad> {
  const counts = await queue.getJobCounts('waiting', 'active', 'failed');
  const { waiting: depth = 0, active = 0, failed = 0 } = counts;
  const [job] = depth > 0 ? await queue.getJobs(['waiting'], 0, 0, true) : [];
  const oldest = job ? { key: job.name, waited: Math.max(0, now.getTime() - job.timestamp) } : null;
  return { name, depth, active, failed, oldest };
}

/** Never throws and never hangs, as it is wanted most when Redis is away. */
export async function queueHealth(
  queues: Queues,
  now: Date,
  patience = PATIENCE,
): Promise<QueueHealth> {
  if (!queues.isReachable()) return { problem: 'Redis cannot be reached', queues: [] };
  try {
    const loads = QUEUE_NAMES.map((name) => loadOf(name, queues.queue(name), now));
    const [found] = await withinTime(patience, Promise.all([Promise.all(loads), queues.probe()]));
    return { problem: null, queues: found };
  } catch (error) {
    return { problem: `The queues cannot be used: ${describeError(error)}`, queues: [] };
  }
}
