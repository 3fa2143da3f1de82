import { daysBetween, spellDay } from '@offprint/config';
import type { DaySpan } from '@offprint/topics';

/** A bar for each day, for the `chart` partial. Heights are percentages of the tallest. */
export interface Chart {
  title: string;
  total: number;
  most: number;
  from: string;
  to: string;
  bars: { label: string; value: number; height: number }[];
}

export function dailyChart(
  title: string,
  { from, to }: DaySpan,
  values: Map<string, number>,
): Chart {
  const days = daysBetween(from, to).map((day) => ({ day, value: values.get(day) ?? 0 }));
  const most = Math.max(0, ...days.map(({ value }) => value));
  const bars = days.map(({ day, value }) => ({
    label: spellDay(day, 'ccc d LLL'),
    value,
    height: value === 0 ? 0 : Math.max(2, Math.round((100 * value) / most)),
  }));
  return { title, from, to, most, bars, total: days.reduce((sum, { value }) => sum + value, 0) };
}
