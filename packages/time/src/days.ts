import { DateTime } from 'luxon';
import { DAY } from './clock.ts';

// A day is the text YYYY-MM-DD, so days compare and sort as strings.

export function isDay(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && DateTime.fromISO(text).isValid;
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);
}

/** Both ends included. */
export function daysBetween(first: string, last: string): string[] {
  const days: string[] = [];
  for (let day = first; day <= last; day = addDays(day, 1)) days.push(day);
  return days;
}

/** 1 is Monday. */
export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

export function mondayOf(day: string): string {
  return addDays(day, 1 - weekdayOf(day));
}

export function isWeekend(day: string): boolean {
  return weekdayOf(day) > 5;
}

export function dayIn(zone: string, time: Date): string {
  return DateTime.fromJSDate(time, { zone }).toFormat('yyyy-MM-dd');
}

/** "14:05". */
export function clockTimeIn(zone: string, time: Date): string {
  return DateTime.fromJSDate(time, { zone }).toFormat('HH:mm');
}

/** The inverse of `dayIn` and `clockTimeIn`. A time that daylight saving skips moves on. */
export function momentIn(zone: string, day: string, clockTime: string): Date {
  return DateTime.fromISO(`${day}T${clockTime}`, { zone }).toJSDate();
}

/** When the clocks of `zone` show `hour` on `day`. An hour that daylight saving skips moves on. */
export function timeOn(day: string, hour: number, zone: string): Date {
  return DateTime.fromISO(day, { zone }).set({ hour }).toJSDate();
}

/** Intl takes some of these, but for one place among several: BST is Bangladesh, and EST is Panama. */
export const ZONE_ABBREVIATION = /^(?!utc|gmt)[a-z]{2}t$/i;

/** The IANA name of a time zone in its proper letter case, or undefined when there is none. */
export function findTimeZone(name: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    return timeZone;
  } catch {
    return undefined;
  }
}

/** "Friday 31 July 2026", or whatever parts a Luxon `format` asks for. */
export function spellDay(day: string, format = 'cccc d LLLL yyyy'): string {
  return DateTime.fromISO(day, { zone: 'utc', locale: 'en-GB' }).toFormat(format);
}
