import { describeError, UserError } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import type { Queue, Worker } from 'bullmq';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { Backend } from './backend.ts';
import { holdLock, LOCK_TIME, watchForAbandoned } from './job-locks.ts';
import { connectPostgres } from './postgres.ts';
import { connectRedis } from './redis.ts';
import { createProbe, proveRoundTrip } from './round-trip.ts';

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
  /** Whether this process has a worker on the queue. */
  isWorkedHere(name: QueueName): boolean;
  isReachable(): boolean;
  /** Rejects unless a job can be added now. A frozen server makes it wait, so set a time limit. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

const defaultJobOptions = { removeOnComplete: 50, removeOnFail: 200 };

interface Where {
  redisUrl: string | undefined;
  database: pg.ClientConfig;
}

async function connect({ redisUrl, database }: Where): Promise<Backend> {
  const backend = await (redisUrl
    ? connectRedis(redisUrl)
    : connectPostgres(database, QUEUE_NAMES.length));
  // The embedded database is ours, and has no settings that could be wrong.
  if (redisUrl || database.connectionString)
    await proveRoundTrip(backend).catch((error) => {
      void backend.close();
      throw error;
    });
  return backend;
}

/** Throws, with the remedy, unless a job can run. */
export async function openQueues(where: Where, log: Logger): Promise<Queues> {
  const backend = await connect(where);
  const opened = new Map<string, Queue>();
  const workers = new Set<Worker>();

  let lastComplaint = '';
  function complain(error: unknown): void {
    const complaint = `Trouble with the queues: ${describeError(error)}`;
    if (complaint !== lastComplaint) log.warn(complaint);
    lastComplaint = complaint;
  }

  function queue(name: QueueName | 'probe'): Queue {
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
      (job, token = '') => {
        const release = holdLock(job, token, complain);
        const done = run(job.name).finally(() => {
          release();
          running.delete(done);
        });
        running.add(done);
        return done;
      },
      { concurrency, stalledInterval: 10 * SECOND, lockDuration: LOCK_TIME, skipLockRenewal: true },
    );
    worker.on('error', complain);
    const freeAbandoned = watchForAbandoned(queue(name));
    const watch = setInterval(() => freeAbandoned().catch(complain), LOCK_TIME);
    workers.add(worker);
    return {
      async stop(): Promise<void> {
        stopping.abort();
        clearInterval(watch);
        workers.delete(worker);
        // A polite close would wait for ever on a Redis that is away.
        await worker.close(!backend.isReachable());
        await Promise.allSettled(running);
      },
    };
  }

  // A queue in the database that was first used during an outage would stay broken after it.
  if (!where.redisUrl)
    await Promise.all(
      [...QUEUE_NAMES, 'probe' as const].map((name) => queue(name).waitUntilReady()),
    );

  return {
    queue,
    work,
    probe: createProbe(queue('probe')),
    isWorkedHere: (name) => [...workers].some((worker) => worker.name === name),
    isReachable: backend.isReachable,
    async add(name, key): Promise<void> {
      // Unlike a job id, this id is free again once the job ends, so failed jobs can stay on show.
      await queue(name).add(key, {}, { deduplication: { id: key } });
    },
    async close(): Promise<void> {
      await Promise.all([...opened.values()].map((each) => each.close()));
      await backend.close();
    },
  };
}
