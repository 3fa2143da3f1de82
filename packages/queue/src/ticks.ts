import { describeError } from '@offprint/errors';
import { schedule } from 'node-cron';
import type { Logger } from 'pino';
import type { Stoppable } from './queues.ts';

export const EVERY_FEW_SECONDS = '*/3 * * * * *';

/**
 * Calls `tick` now and then on a cron pattern. A tick looks at the rows and adds jobs for the work it
 * finds, so it also rebuilds lost jobs, and a missed or doubled tick does no harm.
 */
export function startTicks(pattern: string, log: Logger, tick: () => Promise<void>): Stoppable {
  let running: Promise<void> | undefined;
  let lastFailure: string | undefined;
  async function attempt(): Promise<void> {
    try {
      await tick();
      lastFailure = undefined;
    } catch (error) {
      const failure = describeError(error);
      if (failure !== lastFailure) log.warn(`Cannot look for work, and will try again: ${failure}`);
      lastFailure = failure;
    }
  }
  function run(): void {
    running ??= attempt().finally(() => {
      running = undefined;
    });
  }
  const task = schedule(pattern, run, { suppressMissedWarning: true });
  run();
  return {
    async stop(): Promise<void> {
      await task.destroy();
      await running;
    },
  };
}

/** Stops the parts together. */
export function together(...parts: Stoppable[]): Stoppable {
  return { stop: async () => void (await Promise.all(parts.map((part) => part.stop()))) };
}
