import { describeError } from '@offprint/errors';
import { MINUTE, SECOND } from '@offprint/time';
import { createTask } from 'node-cron';
import type { Logger } from 'pino';
import type { Stoppable } from './queues.ts';

export const EVERY_FEW_SECONDS = 3 * SECOND;

/** Node's timers are monotonic, so setting the clock neither stops nor hurries them. */
function onInterval(milliseconds: number, run: () => void): () => void {
  const timer = setInterval(run, milliseconds);
  return () => clearInterval(timer);
}

/**
 * Runs whenever the pattern's next time changes: it has passed, or the clock was set. The task is only
 * asked and never started, since node-cron's own timer waits out a jump back, and after a jump forward
 * visits every missed time without yielding.
 */
function onSchedule(pattern: string, run: () => void): () => void {
  const task = createTask(pattern, run);
  const nextTime = (): number => Number(task.getNextRuns(1)[0]);
  let timer: NodeJS.Timeout;
  function waitFor(time: number): void {
    const wait = Math.min(MINUTE, Math.max(1, time - Date.now()));
    timer = setTimeout(() => {
      const next = nextTime();
      waitFor(next);
      if (next !== time) run();
    }, wait);
  }
  waitFor(nextTime());
  return () => {
    clearTimeout(timer);
    void task.destroy();
  };
}

/**
 * Calls `tick` now, and then every so many milliseconds or on a cron pattern. A tick looks at the rows
 * and adds jobs for the work it finds, so it also rebuilds lost jobs, and a missed or doubled tick does
 * no harm.
 */
export function startTicks(
  when: number | string,
  log: Logger,
  tick: () => Promise<void>,
): Stoppable {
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
  const cancel = typeof when === 'number' ? onInterval(when, run) : onSchedule(when, run);
  run();
  return {
    async stop(): Promise<void> {
      cancel();
      await running;
    },
  };
}

/** Stops the parts together. */
export function together(...parts: Stoppable[]): Stoppable {
  return { stop: async () => void (await Promise.all(parts.map((part) => part.stop()))) };
}
