import { setTimeout } from 'node:timers/promises';
import type { Clock } from '@offprint/time';

export interface TestClock extends Clock {
  /** A later time is reached by waiting, and an earlier one by setting the clock back. */
  set(time: string | Date): void;
  advance(milliseconds: number): void;
}

/** Stands still unless it is moved. A sleep moves it, and takes next to no real time. */
export function testClock(start: string | Date = '2026-07-31T06:00:00Z'): TestClock {
  let time = new Date(start).getTime();
  let setBack = 0;
  return {
    now: () => new Date(time),
    elapsed: () => time + setBack,
    set(to): void {
      setBack += Math.max(0, time - new Date(to).getTime());
      time = new Date(to).getTime();
    },
    advance(milliseconds): void {
      time += milliseconds;
    },
    async sleep(milliseconds, signal): Promise<void> {
      const until = time + milliseconds;
      await setTimeout(1, undefined, { signal });
      time = Math.max(time, until);
    },
  };
}
