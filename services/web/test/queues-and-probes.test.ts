import { onPostgres, onRedis, running, startLine, until } from '@offprint/testing';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { adminSite } from './admin-site.ts';

test('/readyz answers 503 while PostgreSQL is frozen, and 200 once it thaws', async (context) => {
  const line = await startLine((await onPostgres(context)).DATABASE_URL);
  const { app } = await adminSite({ DATABASE_URL: line.url });
  line.freeze();
  const reply = await app.inject('/readyz');
  line.mend();
  expect([reply.statusCode, reply.json()]).toEqual([
    503,
    { status: 'unavailable', database: false, queues: false },
  ]);
  await until('readiness', async () => (await app.inject('/readyz')).statusCode === 200);
});

test('/readyz answers 503 when Redis answers but takes no job', async (context) => {
  const { REDIS_URL } = await onRedis(context);
  const { app } = await adminSite({ REDIS_URL });
  const redis = new Redis(REDIS_URL);
  await redis.config('SET', 'maxmemory', '1').finally(() => redis.disconnect());
  const reply = await app.inject('/readyz');
  expect([reply.statusCode, reply.json().queues]).toEqual([503, false]);
});

test('Bull Board tells working, unworked and unused queues apart on the embedded database', async () => {
  const site = await adminSite();
  for (const name of ['curate', 'digest', 'send'] as const)
    running(site.queues.work(name, 1, async () => undefined));
  const board: { queues: { name: string; hasWorkers: boolean | null }[] } = JSON.parse(
    await site.open('/admin/queues/api/queues'),
  );
  expect(Object.fromEntries(board.queues.map((each) => [each.name, each.hasWorkers]))).toEqual({
    ingest: null,
    curate: true,
    digest: true,
    send: true,
    bounces: null,
    upkeep: false,
  });
});
