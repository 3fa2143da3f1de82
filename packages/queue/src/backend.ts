import {
  createPostgresBackend,
  type Processor,
  Queue,
  type QueueOptions,
  runMigrations,
  Worker,
  type WorkerOptions,
} from 'bullmq';
import { Redis } from 'ioredis';
import pg from 'pg';
import { openRedis } from './redis.ts';

/** Where BullMQ keeps its jobs. */
export interface Backend {
  queue(name: string, options: Omit<QueueOptions, 'connection'>): Queue;
  worker(name: string, processor: Processor, options: Omit<WorkerOptions, 'connection'>): Worker;
  isReachable(): boolean;
  close(): void;
}

export async function connectRedis(url: string): Promise<Backend> {
  // Adding a job fails at once while Redis is away, since a later tick adds it again. Workers wait.
  const producer = await openRedis(url);
  const consumer = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  consumer.on('error', () => undefined);
  const prefix = 'offprint';
  // A queue first used during an outage would otherwise wait it out, or stay broken after it.
  const unchecked = { skipWaitingForReady: true, skipVersionCheck: true };
  return {
    queue: (name, options) =>
      new Queue(name, { ...options, ...unchecked, prefix, connection: producer }),
    worker: (name, processor, options) =>
      new Worker(name, processor, { ...options, prefix, connection: consumer }),
    isReachable: () => producer.status === 'ready',
    close(): void {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}

export async function connectPostgres(database: pg.ClientConfig): Promise<Backend> {
  const client = new pg.Client(database);
  await client.connect();
  await runMigrations(client).finally(() => client.end());
  // BullMQ sets its search path only on pools that it makes itself, so it gets settings, not a pool.
  const connection = { ...database, max: 1 } as never;
  const backend = createPostgresBackend as never;
  return {
    queue: (name, options) => new Queue(name, { ...options, connection }, backend),
    worker: (name, processor, options) =>
      new Worker(name, processor, { ...options, connection }, backend),
    isReachable: () => true,
    close: () => undefined,
  };
}
