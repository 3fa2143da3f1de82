import { markdownTable } from '../table.ts';
import type { Evidence, Violation } from './checker/evidence.ts';
import { digestIn, kindOf } from './checker/reader.ts';
import type { GaugeSample } from './gauges.ts';
import { WEEK } from './run.ts';

/** Tables that never reach this size share a row. */
const LEAST_BYTES = 200_000;

function megabytes(bytes: number, digits = 0): string {
  return (bytes / 1e6).toFixed(digits);
}

function tableRows(readings: GaugeSample[]): (string | number)[][] {
  const names = [...new Set(readings.flatMap(({ tables }) => [...tables.keys()]))];
  const large = names.filter((name) =>
    readings.some(({ tables }) => (tables.get(name)?.bytes ?? 0) >= LEAST_BYTES),
  );
  const row = (label: string, members: string[]): string[] => [
    `${label}: rows, MB`,
    ...readings.map(({ tables }) => {
      const total = (what: 'rows' | 'bytes'): number =>
        members.reduce((sum, name) => sum + (tables.get(name)?.[what] ?? 0), 0);
      return tables.size > 0 ? `${total('rows')}, ${megabytes(total('bytes'), 1)}` : '';
    }),
  ];
  const small = names.filter((name) => !large.includes(name));
  return [
    ...large.map((name) => row(`\`${name}\``, [name])),
    row(`${small.length} small tables`, small),
    row('All tables', names),
  ];
}

/** One column for each reading, by its number of weeks since the start. */
export function weeklyTable(
  { span, mails, posts }: Evidence,
  violations: Violation[],
  byWeek: Map<number, GaugeSample>,
): string {
  const [weeks, readings] = [[...byWeek.keys()], [...byWeek.values()]];
  const isIdle = (week: number): boolean => span.from + week * WEEK > span.until;
  const counts = (events: { at: number }[]): (number | string)[] =>
    weeks.map((week) => {
      const within = events.filter(({ at }) => Math.floor((at - span.from) / WEEK) + 1 === week);
      return week === 0 || isIdle(week) ? '' : within.length;
    });
  const digests = mails.filter((mail) => kindOf(mail) === 'digest').map(digestIn);
  const labels = weeks.map((week) => (isIdle(week) ? `${week}, idle` : week || 'Before'));
  const rows = [
    ['Mails', ...counts(mails)],
    ['Papers in them', ...counts(digests.flatMap((digest) => digest.linked.map(() => digest)))],
    ['Posts', ...counts(posts)],
    ['Violations', ...counts(violations)],
    ['Peak memory, MB', ...readings.map(({ peak }) => megabytes(peak))],
    ['Final memory, MB', ...readings.map(({ resident }) => megabytes(resident))],
    ['Final heap, MB', ...readings.map(({ heap }) => megabytes(heap))],
    ['Reserved for it, MB', ...readings.map(({ reserved }) => megabytes(reserved))],
    ['Buffers, MB', ...readings.map(({ buffers }) => megabytes(buffers))],
    ...tableRows(readings),
  ];
  return markdownTable(['Week', ...labels], rows);
}
