import { DateTime } from 'luxon';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** As milliseconds this is 1973, and as seconds the year 5138. */
const SECONDS_BELOW = 1e11;

const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})(?!\d)/;
const DAY_THEN_MONTH = /\b(\d\d?)(?:st|nd|rd|th)?[ -]([a-z]{3,9})\.?,?[ -](\d{4}|\d\d)\b/i;
const MONTH_THEN_DAY = /\b([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})\b/i;

/**
 * The calendar day as it is written, whatever time and zone follow. Null for an impossible day, a
 * bare month or year, and a form such as 01/02/2024 that can be read in two ways.
 */
export function readDay(text: string | null | undefined): string | null {
  const date = (text ?? '').trim().slice(0, 100).replace(/\s+/g, ' ');
  const iso = YEAR_FIRST.exec(date);
  if (iso && (iso[2] || iso[0].length === 8)) return toDay(iso[1], Number(iso[3]), iso[4]);

  const [, first, separator, second, year] = YEAR_LAST.exec(date) ?? [];
  if (separator === '.') return toDay(year, Number(second), first);
  if (year) {
    const readings = [toDay(year, Number(first), second), toDay(year, Number(second), first)];
    const days = new Set(readings.filter((day) => day !== null));
    return days.size === 1 ? ([...days][0] ?? null) : null;
  }

  const british = DAY_THEN_MONTH.exec(date);
  if (british) return toDay(british[3], monthNumber(british[2]), british[1]);
  const american = MONTH_THEN_DAY.exec(date);
  return american && toDay(american[3], monthNumber(american[1]), american[2]);
}

/** The day in UTC of an ISO 8601 time, or of Unix time in milliseconds or seconds. */
export function readUtcDay(time: unknown): string | null {
  if (typeof time === 'string') {
    const instant = /^\d{4}-.{5}T/.test(time) ? DateTime.fromISO(time, { zone: 'utc' }) : null;
    return readDay(instant?.toISODate() ?? time);
  }
  if (typeof time !== 'number' || time <= 0) return null;
  return dayAt(time < SECONDS_BELOW ? time * 1000 : time, 'utc');
}

/** The day on which an instant, in Unix milliseconds, falls in a time zone. */
export function dayAt(milliseconds: number, zone: string): string | null {
  return readDay(DateTime.fromMillis(milliseconds, { zone }).toISODate());
}

function monthNumber(name = ''): number {
  return MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}

/** RFC 5322, section 4.3, gives the century of a two-digit year. */
function readYear(digits: string): number {
  const year = Number(digits);
  if (digits.length > 2) return year;
  return year + (year < 50 ? 2000 : 1900);
}

function toDay(year = '', month: number, day = ''): string | null {
  const fullYear = readYear(year);
  const date = new Date(Date.UTC(fullYear, month - 1, Number(day)));
  if (fullYear < 1000 || date.getUTCMonth() !== month - 1) return null;
  return date.toISOString().slice(0, 10);
}
