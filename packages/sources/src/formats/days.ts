import { DateTime, Info } from 'luxon';

/** Feeds often write their dates in the server's language. */
const LANGUAGES = ['en', 'fr', 'de', 'es', 'pt', 'it', 'nl', 'tr', 'id', 'pl', 'ru'];

/** As milliseconds this is 1973, and as seconds the year 5138. */
const SECONDS_BELOW = 1e11;

const YEAR_FIRST = /^(\d{4})([-/.]?)(\d\d?)\2(\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})(?!\d)/;
const EAST_ASIAN = /^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?)/;
const WEEKDAY = /^\p{L}{2,10}\.?,? (?=\d{4}\D\d|\d\d?[-/.]\d)/u;
/** Forms that name the month, tried in order. The third is C's, with the time before the year. */
const NAMED_MONTH = [
  /^(?<year>\d{4})[ -](?<month>\p{L}{3,12})\.?[ -](?<day>\d\d?)\b/u,
  /(?<![\d:])(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?[ /-](?:de |of )?(?<month>\p{L}{3,12})\.?,?[ /-](?:de )?(?<year>\d{4}|\d\d)\b/iu,
  /(?<month>\p{L}{3,12}) (?<day>\d\d?) \d\d:[\d:]+ (?:\S+ )?(?<year>\d{4})\b/u,
  /(?<month>\p{L}{3,12})\.? (?<day>\d\d?)(?:st|nd|rd|th)?(?:, ?| )(?<year>\d{4})\b/iu,
];

/**
 * The calendar day as it is written, whatever time and zone follow. Null for an impossible day, a
 * bare month or year, and a form such as 01/02/2024 that can be read in two ways.
 */
export function readDay(text: string | null | undefined): string | null {
  const date = (text ?? '')
    .trim()
    .slice(0, 100)
    .replace(/\s+/g, ' ')
    .replace(WEEKDAY, '')
    .replace(EAST_ASIAN, '$1-$2-$3');
  const iso = YEAR_FIRST.exec(date);
  if (iso && (iso[2] || iso[0].length === 8)) return toDay(iso[1], Number(iso[3]), iso[4]);

  const [, first, separator, second, year] = YEAR_LAST.exec(date) ?? [];
  if (separator === '.') return toDay(year, Number(second), first);
  if (year) {
    const readings = [toDay(year, Number(first), second), toDay(year, Number(second), first)];
    const days = new Set(readings.filter((day) => day !== null));
    return days.size === 1 ? ([...days][0] ?? null) : null;
  }

  const days = NAMED_MONTH.map((form) => {
    const { year, month, day } = form.exec(date)?.groups ?? {};
    return month && toDay(year, monthNumber(month), day);
  });
  return days.find(Boolean) ?? null;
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

/** Of a name in full or cut short. 0 if no language has it. */
function monthNumber(name: string): number {
  const start = name.toLowerCase();
  for (const locale of LANGUAGES) {
    const months = Info.monthsFormat('long', { locale });
    const index = months.findIndex((month) => month.toLowerCase().startsWith(start));
    if (index >= 0) return index + 1;
  }
  return 0;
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
