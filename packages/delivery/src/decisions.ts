import type { Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { after } from '@offprint/time';
import { sql } from 'kysely';
import { retryChannels } from './chat/channel-pauses.ts';
import { TERMS } from './deliveries.ts';
import { isOvertaken } from './overtaken.ts';
import { mayBeSent } from './sending/claims.ts';

/** How the reply ends when the state is an operator's word and not the relay's. */
export const DECIDED = '. Decided by an operator';

/**
 * Queues a failed or unknown delivery again, on an operator's word. A digest or a post is refused once
 * there is a later one that may hold its papers, or one that is still on its way.
 */
export function resend(database: Database, id: number, now: Date): Promise<void> {
  return database.transaction().execute(async (db) => {
    const row = await db
      .selectFrom('deliveries')
      .selectAll()
      .select(mayBeSent.as('mayBeSent'))
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) throw new UserError(`There is no delivery ${id}`);
    if (!row.mayBeSent)
      throw new UserError(`Delivery ${id} is no longer wanted, or its address is suppressed`);
    // The same lock as for choosing a digest, so that the two cannot cross.
    await sql`select from subscribers where id = ${row.subscriberId} for no key update`.execute(db);
    await sql`select from channels where id = ${row.channelId} for no key update`.execute(db);
    const queued = await db
      .updateTable('deliveries')
      .set({ state: 'queued', attempts: sql`attempts + 1`, nextAttemptAt: now, claimedUntil: null })
      .set({ expiresAt: after(now, TERMS[row.kind].lifetime), sentAt: null, setbacks: 0 })
      .set({ inOutbox: false })
      .where('id', '=', id)
      .where('state', 'in', ['failed', 'unknown'])
      .where((where) => where.not(isOvertaken))
      .returning('id')
      .executeTakeFirst();
    if (queued && row.channelId) await retryChannels(db, now, row.channelId);
    if (queued) return;
    const later = row.channelId
      ? 'its channel has a later post'
      : 'its reader has a later digest or conference mail';
    if (['failed', 'unknown'].includes(row.state))
      throw new UserError(`Delivery ${id} cannot be resent: ${later}`);
    throw new UserError(`Delivery ${id} is ${row.state}. Only failed or unknown ones are resent`);
  });
}

/** An operator's finding, from the relay's own log, on a mail that may or may not have gone. */
export async function decideUnknown(
  db: Database,
  id: number,
  state: 'submitted' | 'failed',
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('deliveries')
    .set({ state, reply: sql`concat(reply, ${DECIDED}::text)` })
    .$if(state === 'failed', (query) => query.set({ sentAt: null, inOutbox: false }))
    .where('id', '=', id)
    .where('state', '=', 'unknown')
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new UserError(`There is no unknown delivery ${id}`);
}
