import { once } from 'node:events';
import { openEmbedded } from '@offprint/embedded';
import { UserError } from '@offprint/errors';
import {
  atEnd,
  blankDataFolder,
  freePort,
  onPostgres,
  onRedis,
  running,
  silentLog,
  startLine,
  until,
} from '@offprint/testing';
import { after, MINUTE } from '@offprint/time';
import pg from 'pg';
import { describe, expect, onTestFinished, type TestContext, test } from 'vitest';
import { type QueueLoad, queueHealth } from '../src/health.ts';
import { openQueues, type Queues } from '../src/queues.ts';
import { startTicks } from '../src/ticks.ts';

type Where = Parameters<typeof openQueues>[0];

let embedded: ReturnType<typeof openEmbedded> | undefined;

const backends: Record<string, (context: TestContext) => Promise<Where>> = {
  async 'the embedded database'(): Promise<Where> {
    embedded ??= openEmbedded(blankDataFolder(), 'service', silentLog).then((opened) => {
      atEnd(opened.close);
      return opened;
    });
    const client = new pg.Client((await embedded).connection);
    await client.connect();
    await client.query('drop schema if exists bullmq cascade').finally(() => client.end());
    return { redisUrl: undefined, database: (await embedded).connection };
  },
  PostgreSQL: async (context) => ({
    redisUrl: undefined,
    database: { connectionString: (await onPostgres(context)).DATABASE_URL },
  }),
  Redis: async (context) => ({ redisUrl: (await onRedis(context)).REDIS_URL, database: {} }),
};

async function open(where: Where): Promise<Queues> {
  const queues = await openQueues(where, silentLog);
  onTestFinished(queues.close);
  return queues;
}

async function sendLoad(queues: Queues, now = new Date()): Promise<QueueLoad | undefined> {
  return (await queueHealth(queues, now, MINUTE)).queues.find(({ name }) => name === 'send');
}

describe.each(Object.entries(backends))('on %s', (_name, find) => {
  test('a key is queued once while it waits or runs, and is free again after success or failure', async (context) => {
    const where = await find(context);
    const [queues, other] = await Promise.all([open(where), open(where)]);
    await Promise.all([queues, other, queues, other].map((each) => each.add('send', 'feed: one')));
    await queues.add('send', '42');
    const waiting = await sendLoad(queues, after(new Date(), MINUTE));
    expect(waiting).toMatchObject({ depth: 2, active: 0, failed: 0, oldest: { key: 'feed: one' } });
    expect(waiting?.oldest?.waited).toBeGreaterThanOrEqual(MINUTE);

    const [ran, gate] = [[] as string[], new AbortController()];
    running(
      other.work('send', 1, async (key) => {
        ran.push(key);
        if (!gate.signal.aborted) await once(gate.signal, 'abort');
        if (key === '42') throw new UserError('It failed');
      }),
    );
    await until('the first job', () => ran.length === 1);
    await queues.add('send', 'feed: one');
    const busy = await sendLoad(queues);
    gate.abort();
    expect(busy).toMatchObject({ depth: 1, active: 1, oldest: { key: '42' } });
    await until('the failure', async () => (await sendLoad(queues))?.failed === 1);

    for (const key of ['feed: one', '42']) await queues.add('send', key);
    await until('the second failure', async () => (await sendLoad(queues))?.failed === 2);
    expect(ran).toEqual(['feed: one', '42', 'feed: one', '42']);
    expect(await sendLoad(queues)).toMatchObject({ depth: 0, active: 0, oldest: null });
  });

  test('stopping tells the job in hand and waits for it, and that is no failure', async (context) => {
    const [queues, steps] = [await open(await find(context)), [] as string[]];
    const worker = queues.work('send', 1, async (_key, signal) => {
      steps.push('began');
      await once(signal, 'abort');
      steps.push('told');
      signal.throwIfAborted();
    });
    await queues.add('send', 'long');
    await until('the job', () => steps.length > 0);
    await worker.stop();
    expect(steps).toEqual(['began', 'told']);
    expect(await sendLoad(queues)).toMatchObject({ active: 0, failed: 0 });
  });
});

test('while Redis is away nothing hangs, and work goes on when it is back', async (context) => {
  const line = await startLine((await onRedis(context)).REDIS_URL);
  const [queues, ran] = [await open({ redisUrl: line.url, database: {} }), [] as string[]];
  const worker = queues.work('send', 1, async (key) => ran.push(key));
  await queues.add('send', 'before');
  await until('the first job', async () => (await queues.queue('send').getCompletedCount()) === 1);

  line.freeze();
  expect(await queueHealth(queues, new Date(), 100)).toEqual({
    problem: 'The queues cannot be used: no answer within 0.1 seconds',
    queues: [],
  });
  line.cut();
  await until('the loss to be noticed', () => !queues.isReachable());
  expect((await queueHealth(queues, new Date())).problem).toBe('Redis cannot be reached');
  for (const name of ['send', 'digest'] as const)
    await expect(queues.add(name, 'during')).rejects.toThrow();

  line.mend();
  await until('the reconnection', queues.isReachable);
  await queues.add('send', 'after');
  await queues.add('digest', 'after');
  await until('the second job', () => ran.includes('after'));
  expect((await queueHealth(queues, new Date())).problem).toBeNull();
  line.cut();
  await until('the loss to be noticed', () => !queues.isReachable());
  await worker.stop();
});

test('a Redis that is not there is named by its variable', async () => {
  const redisUrl = `redis://127.0.0.1:${await freePort()}`;
  await expect(openQueues({ redisUrl, database: {} }, silentLog)).rejects.toThrow(
    /REDIS_URL: connect ECONNREFUSED/,
  );
});

test('ticks begin at once, outlive a failure, and are waited for by a stop', async () => {
  const steps: string[] = [];
  const ticks = startTicks(20, silentLog, async () => {
    if (steps.push('began') === 1) throw new Error('The database is away');
    await until('the stop', () => steps.includes('stopping'));
    steps.push('ended');
  });
  expect(steps).toEqual(['began']);
  await until('a second tick', () => steps.length > 1);
  steps.push('stopping');
  await ticks.stop();
  expect(steps).toEqual(['began', 'began', 'stopping', 'ended']);
});
