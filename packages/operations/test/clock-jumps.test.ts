import { awaitSlot, hasMailWork, pauseForRefusal, queueMail } from '@offprint/delivery';
import { dueSources } from '@offprint/sources';
import { countUse } from '@offprint/subscribers';
import { addSubscriber, testInstance } from '@offprint/testing';
import { after, DAY, HOUR, MINUTE, SECOND } from '@offprint/time';
import { expect, test } from 'vitest';
import { watchClock } from '../src/upkeep.ts';
import { absentServices, listWorkers, SERVICES } from '../src/workers.ts';

test('with the clock set back an hour, stored waits last as long as they would have', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const watch = watchClock(instance, SERVICES);
  const { id, email } = await addSubscriber(instance, 'ada@example.org');
  await queueMail(db, [{ kind: 'sign-in', recipient: email, subscriberId: id }], clock.now());
  await pauseForRefusal(db, { reply: '421 Later', lasting: true }, clock.now());
  const due = await dueSources(db, clock.now());
  expect(due).not.toEqual([]);

  clock.set(after(clock.now(), -HOUR));
  await watch.look();
  await watch.look();
  expect(await dueSources(db, clock.now())).toHaveLength(due.length);
  clock.advance(4 * MINUTE);
  expect(await hasMailWork(db, undefined, clock.now())).toBe(false);
  clock.advance(MINUTE);
  expect(await hasMailWork(db, undefined, clock.now())).toBe(true);
});

test.each(['commits after the waits were rewound', 'was queued while no mailer ran'])(
  'mail from before the clock was set back does not wait out the jump if it %s',
  async (when) => {
    const instance = await testInstance();
    const { db, clock } = instance;
    const { id, email } = await addSubscriber(instance, 'ada@example.org');
    const [running, chosenAt] = [watchClock(instance, SERVICES), clock.now()];
    clock.set(after(chosenAt, -HOUR));
    const watch = when.includes('no mailer') ? watchClock(instance, SERVICES) : running;
    await watch.look();
    await queueMail(db, [{ kind: 'sign-in', recipient: email, subscriberId: id }], chosenAt);
    expect(await hasMailWork(db, undefined, clock.now())).toBe(false);
    await watch.look();
    expect(await hasMailWork(db, undefined, clock.now())).toBe(true);
  },
);

test('rates and heartbeats from before the clock was set back hold nothing up', async () => {
  const { db, clock } = await testInstance();
  const rate = { key: 'searches', most: 1, window: MINUTE };
  await countUse(db, rate, clock.now());
  await awaitSlot(db, clock, 10);
  const seen = { startedAt: clock.now(), lastSeenAt: clock.now(), stopped: false };
  const worker = { process: crypto.randomUUID(), service: 'mailer', host: 'a', pid: 1, ...seen };
  await db.insertInto('workers').values(worker).execute();

  clock.set(after(clock.now(), -HOUR));
  const before = clock.elapsed();
  await awaitSlot(db, clock, 10);
  expect(clock.elapsed() - before).toBeLessThan(SECOND);
  expect(await countUse(db, rate, clock.now())).toBe(0);
  expect(await listWorkers(db, clock.now())).toMatchObject([{ alive: false }]);
  expect(await absentServices(db, clock.now())).toContain('mailer');
});

test('after a sleep, alerts wait for the services to catch up', async () => {
  const instance = await testInstance();
  let slept = 0;
  const clock = { ...instance.clock, now: () => after(instance.clock.now(), slept) };
  const watch = watchClock({ ...instance, clock }, SERVICES);
  clock.advance(2 * MINUTE);
  expect(watch.isSettled()).toBe(true);
  slept = 3 * DAY;
  expect(watch.isSettled()).toBe(false);
  await watch.look();
  expect(watch.isSettled()).toBe(false);
  clock.advance(2 * MINUTE);
  expect(watch.isSettled()).toBe(true);
});
