import type { Message } from '@offprint/language';
import { daysBetween } from '@offprint/time';
import type { DaySpan } from '@offprint/topics';

/** A bar for each day, for the `chart` partial. Heights are percentages of the tallest. */
export interface Chart {
  title: Message | string;
  total: number;
  most: number;
  from: string;
  to: string;
  /** As a share of a day's width. */
  barWidth: number;
  bars: { day: string; value: number; left: number; height: number }[];
}

/** A share of the chart, so that a new instance's first day is a bar and not a block. */
const WIDEST_BAR = 0.1;

export function dailyChart(
  title: Message | string,
  { from, to }: DaySpan,
  values: Map<string, number>,
): Chart {
  const days = daysBetween(from, to).map((day) => ({ day, value: values.get(day) ?? 0 }));
  const most = Math.max(0, ...days.map(({ value }) => value));
  const barWidth = Math.min(0.8, WIDEST_BAR * days.length);
  const bars = days.map(({ day, value }, index) => ({
    day,
    value,
    left: index + (1 - barWidth) / 2,
    height: value === 0 ? 0 : Math.max(2, Math.round((100 * value) / most)),
  }));
  const total = days.reduce((sum, { value }) => sum + value, 0);
  return { title, from, to, most, barWidth, bars, total };
}
