import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { describeError, UserError } from '@offprint/errors';
import { SECOND, withinTime } from '@offprint/time';
import type { Queue } from 'bullmq';
import type { Backend } from './backend.ts';

const PATIENCE = 20 * SECOND;
const TIDYING_PATIENCE = 2 * SECOND;
/** Anyone may ask for a probe, and each one writes. */
const PROBE_INTERVAL = 2 * SECOND;

/**
 * Has a worker do one job, on a queue made for the purpose, or throws with the remedy. A server can
 * answer every ping and still refuse all that BullMQ does.
 */
export async function proveRoundTrip(backend: Backend): Promise<void> {
  const name = `trial-${randomBytes(8).toString('hex')}`;
  const queue = backend.queue(name, {}).on('error', () => undefined);
  const worker = backend.worker(name, async () => undefined, { skipStalledCheck: true });
  worker.on('error', () => undefined);
  try {
    await withinTime(PATIENCE, Promise.all([once(worker, 'completed'), queue.add('trial', {})]));
  } catch (error) {
    const words = describeError(error).replace(/\.$/, '');
    throw new UserError(
      `No job can run through ${backend.name}: ${words}. ${backend.remedy(words)}`,
    );
  } finally {
    for (const tidy of [
      () => worker.close(true),
      () => queue.obliterate({ force: true }),
      () => queue.close(),
    ])
      await withinTime(TIDYING_PATIENCE, tidy()).catch(() => undefined);
  }
}

/** Adds a job and takes it back, which a server that has become read-only or full refuses. */
export function createProbe(queue: Queue): () => Promise<void> {
  let latest: { at: number; outcome: Promise<void> } | undefined;
  async function probe(): Promise<void> {
    try {
      await queue.add('probe', {});
      await queue.drain();
    } catch (error) {
      latest = undefined;
      throw error;
    }
  }
  return () => {
    if (!latest || performance.now() - latest.at > PROBE_INTERVAL)
      latest = { at: performance.now(), outcome: probe() };
    return latest.outcome;
  };
}
