import { describeError, UserError } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import type { Queue } from 'bullmq';
import type pg from 'pg';
import type { Logger } from 'pino';
import { connectPostgres, connectRedis } from './backend.ts';

export const QUEUE_NAMES = ['ingest', 'curate', 'digest', 'send', 'bounces', 'upkeep'] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

export interface Stoppable {
  stop(): Promise<void>;
}

/** `signal` fires when the process is stopping. Work left undone stays in the rows. */
export type JobHandler = (key: string, signal: AbortSignal) => Promise<unknown>;

/** A job is only a key that says where there is work. The work itself is in the database. */
export interface Queues {
  /** Does nothing while a job with this key waits or runs. Never call it inside a transaction. */
  add(name: QueueName, key: string): Promise<void>;
  work(name: QueueName, concurrency: number, handler: JobHandler): Stoppable;
  queue(name: QueueName): Queue;
  isReachable(): boolean;
  close(): Promise<void>;
}

const defaultJobOptions = { removeOnComplete: 50, removeOnFail: 200 };

export async function openQueues(
  where: { redisUrl: string | undefined; database: pg.ClientConfig },
  log: Logger,
): Promise<Queues> {
  const backend = await (where.redisUrl
    ? connectRedis(where.redisUrl)
    : connectPostgres(where.database));
  const opened = new Map<QueueName, Queue>();

  let lastComplaint = '';
  function complain(error: unknown): void {
    const complaint = `Trouble with the queues: ${describeError(error)}`;
    if (complaint !== lastComplaint) log.warn(complaint);
    lastComplaint = complaint;
  }

  function queue(name: QueueName): Queue {
    const found =
      opened.get(name) ?? backend.queue(name, { defaultJobOptions }).on('error', complain);
    opened.set(name, found);
    return found;
  }

  function work(name: QueueName, concurrency: number, handler: JobHandler): Stoppable {
    const stopping = new AbortController();
    const running = new Set<Promise<unknown>>();
    async function run(key: string): Promise<unknown> {
      try {
        return await handler(key, stopping.signal);
      } catch (error) {
        if (stopping.signal.aborted) return undefined;
        const details = error instanceof UserError ? {} : { err: error };
        log.error(details, `The ${name} job "${key}" failed: ${describeError(error)}`);
        throw error;
      }
    }
    const worker = backend.worker(
      name,
      (job) => {
        const done = run(job.name).finally(() => running.delete(done));
        running.add(done);
        return done;
      },
      { concurrency, stalledInterval: 10 * SECOND, lockDuration: 20 * SECOND },
    );
    worker.on('error', complain);
    return {
      async stop(): Promise<void> {
        stopping.abort();
        // A polite close would wait for ever on a Redis that is away.
        await worker.close(!backend.isReachable());
        await Promise.allSettled(running);
      },
    };
  }

  return {
    queue,
    work,
    isReachable: backend.isReachable,
    async add(name, key): Promise<void> {
      // Unlike a job id, this id is free again once the job ends, so failed jobs can stay on show.
      await queue(name).add(key, {}, { deduplication: { id: key } });
    },
    async close(): Promise<void> {
      await Promise.all([...opened.values()].map((each) => each.close()));
      backend.close();
    },
  };
}
