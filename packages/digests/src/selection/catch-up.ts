import { among, type Database } from '@offprint/database';
import type { Subscriber } from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import { sql } from 'kysely';
import { isRegular } from './announcements.ts';
import { LONGEST_SEND } from './choose.ts';
import { LOOK_BACK } from './pool.ts';

/** Digests are kept for as long. */
const LONGEST_PAUSE = 90 * DAY;
/** A reader's next day may come a week after their pause ends. */
export const LONGEST_CATCH_UP = LONGEST_PAUSE + 7 * DAY;

/**
 * For each reader who has had no digest since they paused, by id, the time that their next one must
 * reach back to. One that did not go counts for nothing, so a catch-up that fails is made again.
 */
export async function catchUpStarts(
  db: Database,
  readers: Subscriber[],
  unsent: number[],
  now: Date,
): Promise<Map<number, Date>> {
  const paused = readers.filter(({ pausedAt }) => pausedAt !== null);
  if (paused.length === 0) return new Map();
  const rows = await db
    .selectFrom('digests')
    .select(['subscriberId', sql<Date>`max(created_at)`.as('at')])
    .where(
      among(
        'subscriberId',
        paused.map(({ id }) => id),
      ),
    )
    .where(sql<boolean>`not ${among('id', unsent)}`)
    .where(isRegular())
    .groupBy('subscriberId')
    .execute();
  const latest = new Map(rows.map(({ subscriberId, at }) => [subscriberId, at]));
  const starts = new Map<number, Date>();
  for (const { id, pausedAt, createdAt } of paused) {
    const last = latest.get(id);
    if (!pausedAt || (last && last > pausedAt)) continue;
    // Once digests may have been pruned, only what came since the pause is surely new to the reader.
    const withNoDigest = +now - +createdAt < LONGEST_PAUSE ? +pausedAt - LOOK_BACK : +pausedAt;
    const start = last ? +last - LONGEST_SEND : withNoDigest;
    starts.set(id, new Date(Math.max(start, +now - LONGEST_CATCH_UP)));
  }
  return starts;
}
