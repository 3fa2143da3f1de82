import type { Database } from '@offprint/database';
import { addDays, dayIn, timeOn, weekdayOf } from '@offprint/time';
import { sql } from 'kysely';
import { isUnsuppressed } from './suppressions.ts';

export interface DueCounts {
  /** Subscribers who can be mailed. */
  readers: number;
  /** Those whose hour has come, or who await a first mail, and whose digest is not built yet. */
  due: number;
  nextAt: Date | null;
}

const IS_MAILABLE = sql<boolean>`status = 'active' and ${isUnsuppressed('subscribers.email')}`;

export function countDueReaders(db: Database, now: Date): Promise<DueCounts> {
  return db
    .selectFrom('subscribers')
    .select([
      sql<number>`count(*)`.as('readers'),
      sql<number>`count(*) filter (where next_digest_at <= ${now} or awaits_first_digest)`.as(
        'due',
      ),
      sql<Date | null>`min(next_digest_at) filter (where next_digest_at > ${now})`.as('nextAt'),
    ])
    .where(IS_MAILABLE)
    .executeTakeFirstOrThrow();
}

/**
 * Whether any reader's hour came between two times, at most a day apart. A turn with nothing to send
 * leaves no row, so this is worked out from the schedules.
 */
export async function wasAnyoneDue(db: Database, since: Date, now: Date): Promise<boolean> {
  const schedules = await db
    .selectFrom('subscribers')
    .select(['hour', 'timeZone', 'weekdays', 'pausedUntil'])
    .select(sql<Date>`min(created_at)`.as('joinedAt'))
    .where(IS_MAILABLE)
    .groupBy(['hour', 'timeZone', 'weekdays', 'pausedUntil'])
    .execute();
  return schedules.some(({ hour, timeZone, weekdays, pausedUntil, joinedAt }) => {
    const today = dayIn(timeZone, now);
    return [today, addDays(today, -1)].some((day) => {
      if (!weekdays.includes(weekdayOf(day)) || day < (pausedUntil ?? '')) return false;
      const time = timeOn(day, hour, timeZone);
      return since <= time && time <= now && joinedAt < time;
    });
  });
}
