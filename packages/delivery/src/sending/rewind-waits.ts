import type { Database } from '@offprint/database';
import { after, SECOND } from '@offprint/time';
import { sql } from 'kysely';
import { CLAIM_TIME } from './claims.ts';

/** After the clock was set back by `jump` milliseconds, gives mail's waits the lengths that they had. */
export async function rewindMailWaits(db: Database, jump: number, now: Date): Promise<void> {
  const back = sql`make_interval(secs => ${jump / SECOND})`;
  await sql`update relay_state
    set retry_at = retry_at - ${back}, last_slot_at = last_slot_at - ${back}`.execute(db);
  await sql`update channels
    set retry_at = retry_at - ${back}, ready_at = ready_at - ${back}`.execute(db);
  // A claim may have been renewed since the jump, and must not lapse under a living mailer.
  const claimEnd = after(now, CLAIM_TIME);
  await sql`update deliveries set claimed_until = ${claimEnd}
    where (state = 'queued' or state = 'sending') and claimed_until > ${claimEnd}`.execute(db);
  await sql`update deliveries set next_attempt_at = next_attempt_at - ${back}
    where state = 'queued' and next_attempt_at > ${now}`.execute(db);
}

/**
 * New mail has no wait. If it seems to, it was timed before the clock was set back, and either committed
 * after the waits were rewound, or no mailer was running to see the jump.
 */
export async function freeUntriedMail(db: Database, now: Date): Promise<void> {
  await sql`update deliveries set next_attempt_at = ${now} where id = any(array(
    select id from deliveries where state = 'queued' and next_attempt_at > ${now}
      and attempts = 0 and next_attempt_at <= created_at
    for no key update skip locked))`.execute(db);
}
