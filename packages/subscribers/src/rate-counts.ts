import { after } from '@offprint/config';
import type { Database } from '@offprint/database';
import { sql } from 'kysely';

export interface Rate {
  /** Stored, so it should hold no address in the clear. */
  key: string;
  most: number;
  /** In milliseconds, counted from the first use. */
  window: number;
}

/** Counts one use, across all processes, and says whether it is within the rate. */
export async function withinRate(db: Database, rate: Rate, now: Date): Promise<boolean> {
  const resetsAt = after(now, rate.window);
  const isOver = sql`rate_counts.resets_at <= ${now}`;
  const { count } = await db
    .insertInto('rateCounts')
    .values({ key: rate.key, count: 1, resetsAt })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${isOver} then 1 else rate_counts.count + 1 end`,
        resetsAt: sql`case when ${isOver} then ${resetsAt} else rate_counts.resets_at end`,
      }),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  return count <= rate.most;
}

export async function resetRate(db: Database, key: string): Promise<void> {
  await db.deleteFrom('rateCounts').where('key', '=', key).execute();
}

export async function purgeRateCounts(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('rateCounts').where('resetsAt', '<=', now).execute();
}
