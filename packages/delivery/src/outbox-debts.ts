import type { Database } from '@offprint/database';
import { isUnsuppressed } from '@offprint/subscribers';
import { type RawBuilder, sql } from 'kysely';

// What readers are still owed because it was handed to the outbox. `digestOutcomes` frees the papers.

/** A condition on `deliveries`: a digest in the outbox, whose reader has had none queued since. */
export function isLeftInOutbox(since: Date): RawBuilder<boolean> {
  return sql`kind = 'digest' and state = 'submitted' and in_outbox and sent_at >= ${since}
    and (select true from deliveries later
      where later.subscriber_id = deliveries.subscriber_id and later.kind = 'digest'
        and later.id > deliveries.id limit 1) is null
    and (select status = 'active' and not awaits_first_digest and ${isUnsuppressed('subscribers.email')}
      from subscribers where id = deliveries.subscriber_id)`;
}

/** The readers whose last digest went to the outbox at `since` or later. */
export async function readersLeftInOutbox(db: Database, since: Date): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select subscriber_id as id from deliveries where ${isLeftInOutbox(since)}`.execute(db);
  return rows.map(({ id }) => id);
}

/** The readers who signed up themselves, and whose every digest went to the outbox. */
export async function readersOwedFirstDigest(db: Database): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select id from subscribers where status = 'active' and added_by is null
      and (select in_outbox from deliveries
        where subscriber_id = subscribers.id and kind = 'digest' order by created_at desc limit 1)
      and (select true from deliveries where subscriber_id = subscribers.id and kind = 'digest'
        and state in ('submitted', 'unknown') and not in_outbox limit 1) is null`.execute(db);
  return rows.map(({ id }) => id);
}

/** The ids of the sign-ups whose invitation, to one of these addresses, is in the outbox. */
export async function invitationsInOutbox(db: Database, emails: string[]): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select signup_id as id from deliveries
    where subscriber_id is null and lower(recipient) = any(${emails.map((email) => email.toLowerCase())})
      and kind = 'invitation' and in_outbox and signup_id is not null`.execute(db);
  return rows.map(({ id }) => id);
}
