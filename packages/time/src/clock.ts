import { setTimeout } from 'node:timers/promises';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Every stored time comes from here, never from the database, so that tests can move it. */
export interface Clock {
  now(): Date;
  /** Milliseconds on a count that setting the clock does not move, for intervals within a process. */
  elapsed(): number;
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => new Date(),
  elapsed: () => performance.now(),
  sleep: (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }),
};

export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}

/** Gives up on `work` after a real time. The work itself goes on, and its outcome is ignored. */
export async function withinTime<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  const settled = new AbortController();
  const lateness = setTimeout(milliseconds, undefined, { signal: settled.signal }).then(() => {
    throw new Error(`no answer within ${milliseconds / SECOND} seconds`);
  });
  try {
    return await Promise.race([work, lateness]);
  } finally {
    settled.abort();
  }
}

/** A wait that doubles with each failure in a row, counted from 1. */
export function growingWait(failures: number, first: number, longest: number): number {
  return Math.min(longest, first * 2 ** Math.max(0, failures - 1));
}
