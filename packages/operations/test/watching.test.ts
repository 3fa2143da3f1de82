import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pauseForRefusal, pauseSending, queueMail, resumeSending } from '@offprint/delivery';
import type { Queues } from '@offprint/queue';
import {
  addPapers,
  addSubscriber,
  onPostgres,
  running,
  scratchFolder,
  startRelay,
  startStandIn,
  type TestInstance,
  testInstance,
  testQueues,
  until,
} from '@offprint/testing';
import { HOUR, MINUTE } from '@offprint/time';
import { expect, test } from 'vitest';
import { reviewAlerts } from '../src/alert-causes.ts';
import { listAlerts, redact, syncAlerts } from '../src/alerts.ts';
import { renderMetrics } from '../src/metrics.ts';
import { notifyOperator, SETTLING_TIME } from '../src/notifications.ts';
import { startUpkeep } from '../src/upkeep.ts';
import { listWorkers, SERVICES, startHeartbeats } from '../src/workers.ts';

const withoutRedis = { isReachable: () => false } as Queues;

/** The messages on a subject after a review, with Redis away throughout. */
async function alertsOn(instance: TestInstance, subject: string): Promise<string[]> {
  await reviewAlerts(instance, withoutRedis);
  const alerts = await listAlerts(instance.db);
  return alerts.filter((alert) => alert.subject === subject).map(({ message }) => message);
}

/** A heartbeat from a process that the test can let die by not calling this again. */
async function beat(
  { db, clock }: TestInstance,
  pid: number,
  services: readonly string[],
): Promise<void> {
  const row = { process: String(pid), host: 'box', pid, startedAt: clock.now(), stopped: false };
  await db
    .insertInto('workers')
    .values(services.map((service) => ({ ...row, service, lastSeenAt: clock.now() })))
    .onConflict((conflict) =>
      conflict.columns(['process', 'service']).doUpdateSet({ lastSeenAt: clock.now() }),
    )
    .execute();
}

test('a death is an alert until a new worker starts, and a tidy stop only if it leaves none', async () => {
  const heartbeatFile = join(scratchFolder(), 'heartbeat');
  const instance = await testInstance({ OFFPRINT_HEARTBEAT_FILE: heartbeatFile });
  const { db, clock } = instance;
  await startHeartbeats(instance, withoutRedis, ['web']).stop();
  expect(existsSync(heartbeatFile)).toBe(false);
  await startHeartbeats(instance, await testQueues(instance), ['web', 'curator']).stop();
  expect(existsSync(heartbeatFile)).toBe(true);
  await beat(instance, 1, ['web', 'ingest', 'mailer']);
  clock.advance(MINUTE);
  await beat(instance, 2, ['mailer']);
  expect(await alertsOn(instance, 'worker')).toEqual([]);

  clock.advance(2 * MINUTE);
  await beat(instance, 1, ['web', 'ingest', 'mailer']);
  const workers = await listWorkers(db, clock.now());
  expect(workers.map(({ service, pid, alive }) => `${service} ${pid} ${alive}`)).toEqual([
    'ingest 1 true',
    'mailer 1 true',
    'mailer 2 false',
    'web 1 true',
  ]);
  expect((await alertsOn(instance, 'worker')).sort()).toEqual([
    'Nothing runs the curator service',
    'The mailer worker on box (process 2) is gone. It was last seen at 2026-07-31 06:01 UTC',
  ]);
  await beat(instance, 3, ['curator', 'mailer']);
  expect(await alertsOn(instance, 'worker')).toEqual([]);
});

test('a source that is silent or keeps failing is stale, and a pause is an alert while it lasts', async () => {
  const sources = await startStandIn(() => ({ status: 500 }));
  const instance = await testInstance(sources.sourceSettings);
  const { db, clock } = instance;
  const source = 'huggingface';
  await db.updateTable('sources').set({ enabled: false }).where('name', '<>', source).execute();
  expect(await alertsOn(instance, 'source')).toEqual([]);
  clock.advance(2 * HOUR);
  expect(await alertsOn(instance, 'source')).toEqual([
    'The source huggingface has never been read',
  ]);
  const reading = { source, entries: 0, attempts: 0, checkedAt: clock.now() };
  await db
    .insertInto('coverage')
    .values({ ...reading, day: '2026-07-30', state: 'empty' })
    .execute();
  expect(await alertsOn(instance, 'source')).toEqual([]);
  await db
    .insertInto('coverage')
    .values({
      ...reading,
      day: '2026-07-31',
      state: 'failed',
      attempts: 7,
      detail: 'It answered 403',
    })
    .execute();
  expect(await alertsOn(instance, 'source')).toEqual([
    'The source huggingface has failed 7 times in a row: It answered 403',
  ]);
  clock.advance(24 * HOUR);
  await db
    .insertInto('coverage')
    .values({ ...reading, day: '2026-08-01', state: 'empty' })
    .execute();
  expect((await alertsOn(instance, 'source'))[0]).toContain('has failed 7 times in a row');
  clock.advance(16 * HOUR);
  expect((await alertsOn(instance, 'source'))[0]).toContain('not been read since 2026-07-31 08:00');

  await pauseSending(db, 'Holiday');
  expect(await alertsOn(instance, 'sending')).toEqual(['Digests are held back: Holiday']);
  await resumeSending(db, clock.now());
  await pauseForRefusal(
    db,
    { reply: '554 <ada@example.org>: Relay denied', lasting: true },
    clock.now(),
  );
  expect(await alertsOn(instance, 'sending')).toEqual([
    'Sending is paused, as the relay failed: 554 <[address]>: Relay denied',
  ]);
  expect(await alertsOn(instance, 'queue')).toEqual([
    'Redis cannot be reached, so no work is being done',
  ]);
});

test('racing processes tell of an alert once on each channel, and retry only the one that failed', async (context) => {
  const [relay, posts] = [await startRelay(), [] as unknown[]];
  let status = 302;
  const hook = await startStandIn(async (_url, request) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    if (status === 200) posts.push({ ...body, authorization: request.headers.authorization });
    return { status, headers: { location: '/elsewhere' } };
  });
  const instance = await testInstance({
    ...(await onPostgres(context)),
    SMTP_URL: relay.url,
    OFFPRINT_ALERT_EMAIL: 'operator@example.org',
    OFFPRINT_ALERT_WEBHOOK_URL: `${hook.url.replace('//', '//ada:p%40ss@')}/hook`,
  });
  const { db, clock } = instance;
  const raise = (problems: Record<string, string>): Promise<unknown> =>
    syncAlerts(db, 'test', new Map(Object.entries(problems)), clock.now());
  async function toldAfter(wait: number): Promise<number[]> {
    clock.advance(wait);
    await Promise.all([1, 2, 3, 4].map(() => notifyOperator(instance)));
    return [relay.mails.length, hook.requests.length, posts.length];
  }
  await raise({ blip: 'Soon over' });
  expect(await toldAfter(MINUTE)).toEqual([0, 0, 0]);
  await raise({ one: 'It is <!channel> broken', two: 'So is this' });
  expect(await toldAfter(SETTLING_TIME)).toEqual([1, 1, 0]);
  expect(relay.mails[0]).toMatchObject({
    recipient: 'operator@example.org',
    subject: 'Offprint needs attention: 2 alerts',
  });
  status = 200;
  expect(await toldAfter(0)).toEqual([1, 1, 0]);
  expect(await toldAfter(MINUTE)).toEqual([1, 2, 1]);
  expect(posts[0]).toEqual({
    text: expect.stringContaining('- It is ‹!channel› broken\n- So is this'),
    authorization: `Basic ${btoa('ada:p@ss')}`,
  });
  await raise({ one: 'Broken in new words' });
  expect(await toldAfter(HOUR)).toEqual([1, 2, 1]);

  relay.refuse.sender = () => '421 Not now';
  await raise({ two: 'It is back' });
  expect(await toldAfter(SETTLING_TIME)).toEqual([1, 3, 2]);
  relay.refuse.sender = undefined;
  expect(await toldAfter(MINUTE)).toEqual([2, 3, 2]);
  expect(relay.mails[1]?.text).toContain('- It is back');
});

test('addresses and tokens are taken out of an alert, and other words stay', () => {
  expect(
    redact(`No such user zoë@exämple.org. See /unsubscribe/1-${'0a'.repeat(16)} and @media`),
  ).toBe('No such user [address]. See /unsubscribe/1-[token] and @media');
  expect(redact('a@'.repeat(500_000)).length).toBeLessThanOrEqual(1000);
});

test('metrics give the figures of the rows and queues, and still answer without Redis', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const queues = await testQueues(instance);
  await addPapers(instance, [{}]);
  const { id, email } = await addSubscriber(instance, 'ada@example.org');
  await queueMail(db, [{ kind: 'sign-in', recipient: email, subscriberId: id }], clock.now());
  await pauseSending(db, 'Holiday');
  await queues.add('send', 'mail');
  running(startUpkeep(instance, queues, SERVICES.slice(0, 1)));
  await until('a heartbeat', async () => (await listWorkers(db, clock.now())).length > 0);

  const text = await renderMetrics(instance, queues);
  for (const line of [
    'papers 1',
    'subscribers{status="active"} 1',
    'deliveries{state="queued"} 1',
    'queues_up 1',
    'queue_waiting_jobs{queue="send"} 1',
    'sending_paused{cause="operator"} 1',
    'workers{service="web"} 1',
    'workers{service="mailer"} 0',
    'source_last_success_timestamp_seconds{source="huggingface"} 0',
  ])
    expect(text.split('\n')).toContain(`offprint_${line}`);
  expect(text).toMatch(/^process_resident_memory_bytes \d+/m);
  expect(text).not.toContain(email);
  expect(await renderMetrics(instance, withoutRedis)).toContain('\noffprint_queues_up 0\n');
});
