import { isIP } from 'node:net';
import { describeError, isUnknownAuthority, UserError } from '@offprint/errors';
import { SECOND, withinTime } from '@offprint/time';
import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Backend } from './backend.ts';

const PATIENCE = 10 * SECOND;
/** The braces put every key in one slot, without which cluster mode refuses BullMQ's scripts. */
const PREFIX = '{offprint}';

const OR_DATABASE = 'or unset REDIS_URL to keep the queues in the database';
const REMEDIES: [RegExp, string][] = [
  [/MOVED|CLUSTERDOWN|CROSSSLOT/, 'Use a Redis with one shard, or with cluster mode off'],
  [/READONLY|read.only/, 'Point REDIS_URL at the primary server'],
  [/OOM/, 'Raise maxmemory in Redis'],
  [/NOPERM|can't (run|access)/, `Allow its user scripts, and the keys ${PREFIX}:*`],
];

/** Hosts route by the name in the handshake (SNI), which ioredis leaves out. It may not be an address. */
function tlsOptions(url: string): { tls?: { servername: string } } {
  const { protocol, hostname } = new URL(url);
  const isName = !hostname.startsWith('[') && !isIP(hostname);
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}

/** A client whose commands fail at once while Redis is away. It reconnects by itself. */
async function openRedis(url: string): Promise<Redis> {
  const client = new Redis(url, {
    ...tlsOptions(url),
    lazyConnect: true,
    enableOfflineQueue: false,
    connectTimeout: PATIENCE,
    commandTimeout: 2 * PATIENCE,
    maxRetriesPerRequest: 0,
  });
  let cause: unknown;
  client.on('error', (error) => {
    cause = error;
  });
  try {
    // Something else on that port may take the connection and never answer.
    await withinTime(
      PATIENCE,
      client.connect().then(() => client.ping()),
    );
    return client;
  } catch (error) {
    client.disconnect();
    const advice = isUnknownAuthority(cause)
      ? ". Set NODE_EXTRA_CA_CERTS, in the process's own environment, to the file of its authority's certificate"
      : '';
    throw new UserError(
      `Cannot connect to Redis at REDIS_URL: ${describeError(cause ?? error)}${advice}`,
    );
  }
}

export async function connectRedis(url: string): Promise<Backend> {
  // Adding a job fails at once while Redis is away, since a later tick adds it again. Workers wait.
  const producer = await openRedis(url);
  const consumer = new Redis(url, {
    ...tlsOptions(url),
    lazyConnect: true,
    maxRetriesPerRequest: null,
  });
  consumer.on('error', () => undefined);
  // A queue first used during an outage would otherwise wait it out, or stay broken after it.
  const unchecked = { skipWaitingForReady: true, skipVersionCheck: true };
  return {
    name: 'Redis at REDIS_URL',
    queue: (name, options) =>
      new Queue(name, { ...options, ...unchecked, prefix: PREFIX, connection: producer }),
    worker: (name, processor, options) =>
      new Worker(name, processor, { ...options, prefix: PREFIX, connection: consumer }),
    isReachable: () => producer.status === 'ready',
    remedy(words): string {
      const known = REMEDIES.find(([pattern]) => pattern.test(words))?.[1];
      return `${known ?? 'Use a Redis that allows scripts and blocking commands'}, ${OR_DATABASE}`;
    },
    async close(): Promise<void> {
      producer.disconnect();
      consumer.disconnect();
    },
  };
}

/** From INFO, as hosted servers often forbid CONFIG. A field that the server leaves out is undefined. */
export async function inspectRedis(
  url: string,
): Promise<Record<'version' | 'evictionPolicy', string | undefined>> {
  const client = await openRedis(url);
  const info = await client.info().finally(() => client.disconnect());
  return {
    version: info.match(/^redis_version:(\S+)/m)?.[1],
    evictionPolicy: info.match(/^maxmemory_policy:(\S+)/m)?.[1],
  };
}
