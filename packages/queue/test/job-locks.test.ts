import { need, running, startRedis } from '@offprint/testing';
import { Queue, Worker } from 'bullmq';
import { test, vi } from 'vitest';
import { holdLock, LOCK_TIME } from '../src/job-locks.ts';

test('a job that outlives an emptied Redis neither complains nor vouches for the heir to its id', async (context) => {
  const redis = need(context, await startRedis(), 'Redis');
  const connection = { url: redis.url };
  const [queue, worker] = [
    new Queue('send', { connection }),
    new Worker('send', null, { connection }),
  ];
  running({ stop: async () => void (await Promise.all([queue.close(), worker.close()])) });
  await queue.add('old', {});
  const job = await worker.getNextJob('token');
  await redis.empty();

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  context.onTestFinished(() => void vi.useRealTimers());
  const errors = [];
  const release = holdLock(job, 'token', (error) => errors.push(error));
  async function renewOnce() {
    vi.advanceTimersByTime(LOCK_TIME / 4);
    // One connection answers in order, so the renewal's two steps are over after these.
    for (let step = 0; step < 2; step++) await job.getState();
  }
  await renewOnce();
  context.expect(errors).toEqual([]);
  context.expect((await queue.add('new', {})).id).toBe(job.id);
  await renewOnce();
  release();
  context.expect((await queue.getJob(job.id)).data).toEqual({});
});
