import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:tls';
import type { Environment } from '@offprint/config';
import {
  behindPgBouncer,
  onPostgres,
  onRedis,
  privateCertificate,
  running,
  silentLog,
  testInstance,
  testQueues,
  until,
} from '@offprint/testing';
import { Redis } from 'ioredis';
import { sql } from 'kysely';
import { expect, onTestFinished, type TestContext, test } from 'vitest';
import { queueHealth } from '../src/health.ts';
import { openQueues, QUEUE_NAMES } from '../src/queues.ts';

function clientOf(url: string): Redis {
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  return client;
}

/** A node in cluster mode, which holds no slot yet. */
async function clusterNode(context: TestContext): Promise<{ url: string; node: Redis }> {
  const { REDIS_URL } = await onRedis(context, ['--cluster-enabled', 'yes']);
  return { url: REDIS_URL, node: clientOf(REDIS_URL) };
}

const SET_UPS: Record<string, (context: TestContext) => Promise<Environment>> = {
  async 'Redis in cluster mode'(context) {
    const { url, node } = await clusterNode(context);
    await node.call('cluster', 'addslotsrange', 0, 16383);
    await until('the cluster', async () => (await node.cluster('INFO')).includes('state:ok'));
    return { REDIS_URL: url, ...(await onPostgres(context)) };
  },
  'options in DATABASE_URL': async (context) => ({
    DATABASE_URL: `${(await onPostgres(context)).DATABASE_URL}?options=-c%20statement_timeout%3D60s`,
  }),
  'PgBouncer in session pooling': (context) => behindPgBouncer(context, 'session'),
  'PgBouncer in transaction pooling, and Redis': async (context) => ({
    ...(await behindPgBouncer(context, 'transaction')),
    ...(await onRedis(context)),
  }),
};

test.for(Object.entries(SET_UPS))('every queue works with %s', async ([, setUp], context) => {
  const instance = await testInstance(await setUp(context));
  const [queues, ran] = [await testQueues(instance), new Set<string>()];
  // The database's own pool is full meanwhile, as in a busy process.
  await Promise.all(
    Array.from({ length: 10 }, () => sql`select pg_sleep(0.1)`.execute(instance.db)),
  );
  for (const name of QUEUE_NAMES) {
    running(
      queues.work(name, 1, async () => {
        await instance.db.selectFrom('sources').select('name').execute();
        ran.add(name);
      }),
    );
    await queues.add(name, 'work');
  }
  await until('a job on each queue', () => ran.size === QUEUE_NAMES.length);
  expect((await queueHealth(queues, new Date(), 60_000)).problem).toBeNull();
});

test('transaction pooling without Redis is refused with the remedy, and spoils no session', async (context) => {
  const instance = await testInstance(await behindPgBouncer(context, 'transaction'));
  await expect(testQueues(instance)).rejects.toThrow(/session mode, or set REDIS_URL/);
  expect(await instance.db.selectFrom('sources').select('name').execute()).not.toEqual([]);
});

test('a cluster whose node does not hold our keys is refused with the remedy', async (context) => {
  const { url } = await clusterNode(context);
  await expect(openQueues({ redisUrl: url, database: {} }, silentLog)).rejects.toThrow(
    /No job can run through Redis.*one shard/,
  );
});

test('the trial job leaves nothing, and a Redis that later refuses jobs is a problem', async (context) => {
  const { REDIS_URL: redisUrl } = await onRedis(context);
  const [queues, redis] = [
    await openQueues({ redisUrl, database: {} }, silentLog),
    clientOf(redisUrl),
  ];
  onTestFinished(queues.close);
  expect(await redis.keys('*trial*')).toEqual([]);
  await redis.config('SET', 'maxmemory', '1');
  expect((await queueHealth(queues, new Date(), 60_000)).problem).toContain('OOM');
  await expect(openQueues({ redisUrl, database: {} }, silentLog)).rejects.toThrow(
    'Raise maxmemory',
  );
});

test('rediss:// names its host in the handshake, and a private authority gets advice', async (context) => {
  const names = new Set<string>();
  const server = createServer({
    ...privateCertificate(context),
    SNICallback(name, done): void {
      names.add(name);
      done(null);
    },
  }).listen(0, 'localhost');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const redisUrl = `rediss://localhost:${(server.address() as AddressInfo).port}`;
  await expect(openQueues({ redisUrl, database: {} }, silentLog)).rejects.toThrow(
    'NODE_EXTRA_CA_CERTS',
  );
  expect([...names]).toEqual(['localhost']);
});
