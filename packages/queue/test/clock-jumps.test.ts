import { once } from 'node:events';
import { running, silentLog, testInstance, testQueues, until } from '@offprint/testing';
import { DAY, HOUR, MINUTE, SECOND } from '@offprint/time';
import { afterEach, expect, test, vi } from 'vitest';
import { LOCK_TIME, watchForAbandoned } from '../src/job-locks.ts';
import { EVERY_FEW_SECONDS, startTicks } from '../src/ticks.ts';

afterEach(() => void vi.useRealTimers());

async function ticksAfterJump(when: number | string, jump: number, wait: number): Promise<number> {
  vi.useFakeTimers({ now: new Date('2026-07-31T06:00:10Z') });
  let runs = 0;
  const ticks = startTicks(when, silentLog, async () => void runs++);
  vi.setSystemTime(Date.now() + jump);
  await vi.advanceTimersByTimeAsync(wait);
  await ticks.stop();
  return runs - 1;
}

test.each([-HOUR, 0, 3 * DAY])(
  'short ticks keep their pace after a jump of %d ms',
  async (jump) => {
    expect(await ticksAfterJump(EVERY_FEW_SECONDS, jump, 30 * SECOND)).toBe(10);
  },
);

test.each([
  [0, 4],
  [-HOUR, 5],
  [3 * DAY, 5],
  [50 * 365 * DAY, 5],
])('a schedule goes on after a jump of %d ms, with one run for the jump', async (jump, runs) => {
  expect(await ticksAfterJump('*/5 * * * *', jump, 20 * MINUTE)).toBe(runs);
});

test('a running job keeps its lock, and its key, when the clock is set back', async () => {
  const queues = await testQueues(await testInstance());
  const queue = queues.queue('send');
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  let hasBegun = false;
  running(
    queues.work('send', 1, async (_key, signal) => {
      hasBegun = true;
      await once(signal, 'abort');
    }),
  );
  await queues.add('send', 'long');
  await until('the job', () => hasBegun);
  const check = watchForAbandoned(queue);
  vi.setSystemTime(Date.now() - HOUR);
  await check();
  vi.advanceTimersByTime(LOCK_TIME / 2);
  await until('a renewal', async () => (await queue.getActive())[0]?.data.aliveAt === Date.now());
  await check();
  await queues.add('send', 'long');
  expect(await queue.getWaitingCount()).toBe(0);
});

test('a job that a worker left behind before the clock was set back does not hold its key', async () => {
  const queues = await testQueues(await testInstance());
  const queue = queues.queue('digest');
  await queues.add('digest', 'due');
  // With its timers still, the worker renews nothing, like one that has died.
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  running(
    queues.work('digest', 1, async (_key, signal) => signal.aborted || once(signal, 'abort')),
  );
  await until('the job', () => queue.getActiveCount());
  vi.setSystemTime(Date.now() - HOUR);
  const check = watchForAbandoned(queue);
  await check();
  await check();
  await queues.add('digest', 'due');
  expect(await queue.getWaitingCount()).toBe(1);
});
