import type { SourceSettings } from '@offprint/config';
import { type CoverageTable, type Database, fromExcluded } from '@offprint/database';
import { addDays, dayIn, daysBetween } from '@offprint/time';
import { sql } from 'kysely';
import { adapterOf } from './adapters/kinds.ts';
import { listSources, type Source } from './sources.ts';

export type Coverage = CoverageTable;

export interface SourceHealth {
  source: Source;
  /** Oldest first. A day that has not been read yet has no record. */
  days: { day: string; coverage: Coverage | undefined }[];
  /** Those that are partial or failed, newest first. */
  gaps: Coverage[];
  /** When a reading last ended well. */
  lastSuccessAt: Date | undefined;
}

export function isGap({ state }: Coverage): boolean {
  return state === 'partial' || state === 'failed';
}

export async function coverageOf(db: Database, source: string): Promise<Map<string, Coverage>> {
  const rows = await db.selectFrom('coverage').selectAll().where('source', '=', source).execute();
  return new Map(rows.map((row) => [row.day, row]));
}

export async function recordCoverage(db: Database, coverage: Coverage): Promise<void> {
  const { source: _source, day: _day, ...findings } = coverage;
  await db
    .insertInto('coverage')
    .values(coverage)
    .onConflict((conflict) =>
      conflict.columns(['source', 'day']).doUpdateSet(fromExcluded(Object.keys(findings))),
    )
    .execute();
}

/** Each source with its last `dayCount` days. */
export async function sourceHealth(
  db: Database,
  now: Date,
  dayCount: number,
): Promise<SourceHealth[]> {
  const health: SourceHealth[] = [];
  for (const source of await listSources(db)) {
    const known = await coverageOf(db, source.name);
    const today = dayIn(adapterOf(source.kind).zone, now);
    const days = daysBetween(addDays(today, 1 - dayCount), today).map((day) => ({
      day,
      coverage: known.get(day),
    }));
    const gaps = days.flatMap(({ coverage }) => (coverage && isGap(coverage) ? [coverage] : []));
    const goodTimes = [...known.values()].filter((day) => !isGap(day)).map((day) => +day.checkedAt);
    const lastSuccessAt = goodTimes.length > 0 ? new Date(Math.max(...goodTimes)) : undefined;
    health.push({ source, days, gaps: gaps.reverse(), lastSuccessAt });
  }
  return health;
}

/** Whether some daily source should have given us today's listing, or its growth, and has not. */
export async function isIngestOverdue(db: Database, now: Date): Promise<boolean> {
  const isWanting = (today: Coverage | undefined): boolean =>
    !today || isGap(today) || (today.recheckAt !== null && today.recheckAt <= now);
  return (await sourceHealth(db, now, 1)).some(
    ({ source, days }) =>
      source.enabled && adapterOf(source.kind).hasHistory && isWanting(days[0]?.coverage),
  );
}

/** The end of any refusal by the source's servers that keeps this day from being read now. */
export async function blockedUntil(
  db: Database,
  settings: SourceSettings,
  { source, day }: { source: Source; day: string },
  now: Date,
): Promise<Date | undefined> {
  const { gateNames, zone } = adapterOf(source.kind);
  const names = gateNames({ settings, target: source.target, day, today: dayIn(zone, now) });
  const gate = await db
    .selectFrom('requestGates')
    .select('refusedUntil')
    .where('name', 'in', names)
    .where('refusedUntil', '>', now)
    .orderBy('refusedUntil', 'desc')
    .executeTakeFirst();
  return gate?.refusedUntil ?? undefined;
}

/** Has the day read again at `time`, and brings the next poll forward to then. */
export async function requestRefetch(
  db: Database,
  source: string,
  day: string,
  time: Date,
): Promise<void> {
  const isWhole = sql`state in ('complete', 'empty')`;
  await db
    .updateTable('coverage')
    .set({
      refetchAt: sql`case when ${isWhole} then ${time}::timestamptz end`,
      recheckAt: sql`case when ${isWhole} then recheck_at else ${time} end`,
    })
    .where('source', '=', source)
    .where('day', '=', day)
    .execute();
  await db
    .updateTable('sources')
    .set({ nextPollAt: sql`least(next_poll_at, ${time})`, validators: null })
    .where('name', '=', source)
    .execute();
}

/** When a day that has a record is read next. Undefined if never. */
export function nextReading({ recheckAt, refetchAt }: Coverage): Date | undefined {
  return [recheckAt, refetchAt].flatMap((time) => time ?? []).sort((a, b) => +a - +b)[0];
}
