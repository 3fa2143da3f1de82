import { batches } from '@offprint/collections';
import type { Coverage, SourceHealth } from '@offprint/sources';
import { addDays, daysBetween, mondayOf } from '@offprint/time';

type DayState = Coverage['state'] | 'unread';

/** Each state has a sign and a word as well as a colour. */
export type StateLook = Record<'sign' | 'word' | 'tone', string>;

export const DAY_STATES: Record<DayState, StateLook> = {
  complete: { sign: '✓', word: 'Complete', tone: 'good' },
  empty: { sign: '–', word: 'Empty', tone: 'calm' },
  partial: { sign: '!', word: 'Partial', tone: 'warn' },
  failed: { sign: '×', word: 'Failed', tone: 'bad' },
  unread: { sign: '?', word: 'Not read yet', tone: 'calm' },
};

export interface Calendar {
  from: string;
  to: string;
  /** Monday first. A day that the source does not cover has no state. */
  weeks: { day: string; state?: DayState; entries?: number }[][];
}

export const DAYS_PER_PAGE = 5 * 7;

/** Page 1 ends with this week. `health` must reach back `page` times `DAYS_PER_PAGE` days. */
export function calendarOf({ source, days }: SourceHealth, page: number): Calendar {
  const today = days.at(-1)?.day ?? source.coversFrom;
  const sunday = addDays(mondayOf(today), 6);
  const to = addDays(sunday, (1 - page) * DAYS_PER_PAGE);
  const from = addDays(to, 1 - DAYS_PER_PAGE);
  const known = new Map(days.map(({ day, coverage }) => [day, coverage]));
  const cells = daysBetween(from, to).map((day) => {
    const coverage = known.get(day);
    if (coverage) return { day, state: coverage.state, entries: coverage.entries };
    const isWanted = source.enabled && source.coversFrom <= day && day <= today;
    return isWanted ? { day, state: 'unread' as const } : { day };
  });
  return { from, to, weeks: [...batches(cells, 7)] };
}
