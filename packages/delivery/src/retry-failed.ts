import { batches } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import { after, DAY } from '@offprint/time';
import { type RawBuilder, sql } from 'kysely';
import { retryChannels } from './chat/channel-pauses.ts';
import { TERMS } from './deliveries.ts';
import { isOvertaken } from './overtaken.ts';
import { mayBeSent } from './sending/claims.ts';

/** Long enough to reach back over a weekend. Older mail is resent one at a time. */
export const RETRY_DAYS = 3;
const BATCH_SIZE = 1000;

function isRetryable(now: Date): RawBuilder<boolean> {
  return sql`state = 'failed' and created_at > ${after(now, -RETRY_DAYS * DAY)} and ${mayBeSent}
    and not ${isOvertaken}`;
}

function expiry(now: Date): RawBuilder<Date> {
  const cases = Object.entries(TERMS).map(
    ([kind, { lifetime }]) => sql`when ${kind} then ${after(now, lifetime)}::timestamptz`,
  );
  return sql`case kind ${sql.join(cases, sql` `)} end`;
}

/** Queues again the recent failures that may still be sent, or one channel's, and returns how many. */
export async function retryFailed(
  database: Database,
  now: Date,
  channelId?: number,
): Promise<number> {
  const failed = await database
    .selectFrom('deliveries')
    .select(['id', 'subscriberId', 'channelId'])
    .where(isRetryable(now))
    .$if(channelId !== undefined, (query) => query.where('channelId', '=', channelId ?? 0))
    .execute();
  let queued = 0;
  for (const batch of batches(failed, BATCH_SIZE))
    queued += await database.transaction().execute(async (db) => {
      const [ids, readers] = [batch.map(({ id }) => id), batch.map((row) => row.subscriberId)];
      // The same lock as for choosing a digest, so that the two cannot cross.
      await sql`select from subscribers where id = any(${readers}) order by id for no key update`.execute(
        db,
      );
      const channels = batch.flatMap((row) => row.channelId ?? []).sort((a, b) => a - b);
      for (const id of new Set(channels)) {
        await sql`select from channels where id = ${id} for no key update`.execute(db);
        await retryChannels(db, now, id);
      }
      const { numUpdatedRows } = await db
        .updateTable('deliveries')
        .set({ state: 'queued', attempts: sql`attempts + 1`, nextAttemptAt: now })
        .set({ expiresAt: expiry(now), claimedUntil: null, sentAt: null, setbacks: 0 })
        .where(among('id', ids))
        .where(isRetryable(now))
        .executeTakeFirstOrThrow();
      return Number(numUpdatedRows);
    });
  return queued;
}
