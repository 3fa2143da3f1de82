import { addDays, after, dayIn, HOUR, timeOn, weekdayOf } from '@offprint/time';
import { LRUCache } from 'lru-cache';

export interface Schedule {
  hour: number;
  timeZone: string;
  /** 1 is Monday. Never empty. */
  weekdays: number[];
  pausedUntil: string | null;
  lastScheduledAt: Date | null;
  lastScheduledOn: string | null;
}

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
/** Between one scheduled digest and the next. */
export const LEAST_GAP = 12 * HOUR;

// Time-zone arithmetic costs more than choosing a digest's papers, and most readers share answers.
const times = new LRUCache<string, Date>({ max: 50_000 });
const days = new LRUCache<string, string>({ max: 5000 });

function slotOn(day: string, { hour, timeZone }: Schedule): Date {
  const key = `${day} ${hour} ${timeZone}`;
  let time = times.get(key) ?? timeOn(day, hour, timeZone);
  // Where daylight saving skips the day's last hour, as in Nuuk, moving on would take the next day's turn.
  if (hour === 23 && localDate(timeZone, time) > day) time = after(time, -HOUR);
  times.set(key, time);
  return time;
}

/** `dayIn`, remembered. */
export function localDate(timeZone: string, time: Date): string {
  const key = `${timeZone} ${time.getTime()}`;
  const day = days.get(key) ?? dayIn(timeZone, time);
  days.set(key, day);
  return day;
}

export function isPaused(
  { pausedUntil, timeZone }: Pick<Schedule, 'pausedUntil' | 'timeZone'>,
  now: Date,
): boolean {
  return pausedUntil !== null && localDate(timeZone, now) < pausedUntil;
}

/**
 * The first of the reader's hours after `now` on a local date that has had no scheduled digest. One
 * that comes within 12 hours of the last, as after a change of time zone, is put back and not dropped.
 */
export function nextDigestTime(schedule: Schedule, now: Date): Date {
  const { lastScheduledAt, lastScheduledOn, pausedUntil, timeZone, weekdays } = schedule;
  const earliest = lastScheduledAt ? after(lastScheduledAt, LEAST_GAP) : now;
  const starts = [
    localDate(timeZone, now),
    pausedUntil,
    lastScheduledOn && addDays(lastScheduledOn, 1),
  ];
  for (let day = starts.filter(Boolean).sort().at(-1) ?? ''; ; day = addDays(day, 1)) {
    if (!weekdays.includes(weekdayOf(day))) continue;
    const slot = slotOn(day, schedule);
    if (slot > now && slot >= earliest) return slot;
    if (slot < earliest && earliest > now && localDate(timeZone, earliest) === day) return earliest;
  }
}
