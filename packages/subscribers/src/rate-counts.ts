import type { Database } from '@offprint/database';
import { after, MINUTE } from '@offprint/time';
import { sql } from 'kysely';

export interface Rate {
  /** Stored, so it should hold no address in the clear. */
  key: string;
  most: number;
  /** In milliseconds, counted from the first use. */
  window: number;
}

/** Counts one use, across all processes. Returns 0 within the rate, or else the milliseconds to wait. */
export async function countUse(db: Database, rate: Rate, now: Date): Promise<number> {
  const resetsAt = after(now, rate.window);
  // A window that ends well after a new one would was opened before the clock was set back.
  const isOver = sql`rate_counts.resets_at <= ${now} or rate_counts.resets_at > ${after(resetsAt, MINUTE)}`;
  const row = await db
    .insertInto('rateCounts')
    .values({ key: rate.key, count: 1, resetsAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else rate_counts.count + 1 end`,
        resetsAt: sql`case when ${isOver} then ${resetsAt} else rate_counts.resets_at end`,
      }),
    )
    .returning(['count', 'resetsAt'])
    .executeTakeFirstOrThrow();
  return row.count <= rate.most ? 0 : row.resetsAt.getTime() - now.getTime();
}

export async function uncountUse(db: Database, key: string): Promise<void> {
  await db
    .updateTable('rateCounts')
    .set({ count: sql`count - 1` })
    .where('key', '=', key)
    .execute();
}

export async function resetRate(db: Database, key: string): Promise<void> {
  await db.deleteFrom('rateCounts').where('key', '=', key).execute();
}

export async function purgeRateCounts(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('rateCounts').where('resetsAt', '<=', now).execute();
}
