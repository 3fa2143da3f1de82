import type { Database } from '@offprint/database';
import { after, growingWait, HOUR, MINUTE, SECOND } from '@offprint/time';
import { type RawBuilder, sql } from 'kysely';
import type { PostResult } from './replies.ts';

// A channel has two waits. `ready_at` is the service's, by its rate limit or its Retry-After, and
// nothing shortens it. `retry_at` is our own after a failure, and an operator can end it.

/** So a dead address is tried once a day, with that day's post. */
const AFTER_LASTING_REFUSAL = 12 * HOUR;

/** A condition on `channels`. A refusal with no time to retry at lasts until it is lifted. */
export function isOpenBy(time: Date): RawBuilder<boolean> {
  return sql`url is not null and ready_at <= ${time} and (refusal is null or retry_at <= ${time})`;
}

/** Takes the channel's turn for one request. It succeeds for one process alone. */
export async function takeSlot(db: Database, id: number, gap: number, now: Date): Promise<boolean> {
  const query = db.updateTable('channels').set({ readyAt: after(now, gap) });
  const taken = await query.where('id', '=', id).where(isOpenBy(now)).returning('id').execute();
  return taken.length > 0;
}

/** Keeps the next request at least `wait` milliseconds away. */
export async function keepDistance(
  db: Database,
  id: number,
  wait: number,
  now: Date,
): Promise<void> {
  await db
    .updateTable('channels')
    .set({ readyAt: sql`greatest(ready_at, ${after(now, wait)})` })
    .where('id', '=', id)
    .execute();
}

/** A post that went ends the channel's pause. Any other result begins one, longer each time in a row. */
export async function recordResult(
  db: Database,
  id: number,
  { result, reply }: PostResult,
  now: Date,
): Promise<void> {
  if (result === 'taken') return resumeChannels(db, id);
  const row = await db
    .selectFrom('channels')
    .select('refusals')
    .where('id', '=', id)
    .executeTakeFirst();
  const refusals = (row?.refusals ?? 0) + 1;
  const wait =
    result === 'for good' ? AFTER_LASTING_REFUSAL : growingWait(refusals, SECOND, 30 * MINUTE);
  await db
    .updateTable('channels')
    .set({ refusal: reply, retryAt: after(now, wait), refusals })
    .where('id', '=', id)
    .execute();
}

/** Ends the wait after a failure, for when its cause may have been fixed. The alert stays until a post goes. */
export async function retryChannels(db: Database, now: Date, id?: number): Promise<void> {
  await db
    .updateTable('channels')
    .set({ retryAt: now, refusals: 0 })
    .where('retryAt', '>', now)
    .$if(id !== undefined, (query) => query.where('id', '=', id ?? 0))
    .execute();
}

/** Ends one channel's pause, or every channel's. */
export async function resumeChannels(db: Database, id?: number): Promise<void> {
  await db
    .updateTable('channels')
    .set({ refusal: null, retryAt: null, refusals: 0 })
    .where('refusal', 'is not', null)
    .$if(id !== undefined, (query) => query.where('id', '=', id ?? 0))
    .execute();
}

/** Pauses every channel until an operator resumes it. */
export async function pauseChannels(db: Database, reason: string): Promise<void> {
  const query = db.updateTable('channels').set({ refusal: reason, retryAt: null });
  await query.where('url', 'is not', null).execute();
}
