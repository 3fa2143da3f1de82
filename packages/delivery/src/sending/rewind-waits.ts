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
