import { among, type Database } from '@offprint/database';
import { isUnsuppressed } from '@offprint/subscribers';
import { after } from '@offprint/time';
import { type RawBuilder, sql } from 'kysely';
import { TERMS } from './deliveries.ts';

/** A condition on `deliveries`. Sending a mail again moves `next_attempt_at`, so none goes after its meeting. */
export const isGroupMailWanted: RawBuilder<boolean> = sql`(invitation_id is not null or (
  select revision = meeting_revision and starts_at > next_attempt_at
    and email = recipient and status = 'active'
  from meetings join group_members using (group_id)
    join subscribers on subscribers.id = group_members.subscriber_id
  where meetings.id = meeting_id and subscribers.id = deliveries.subscriber_id))`;

/** Those of the invitations whose mail went or still may. Once there is a relay, the outbox does not count. */
export async function invitationsMailed(
  db: Database,
  ids: number[],
  hasRelay: boolean,
): Promise<Set<number | null>> {
  const rows = await db
    .selectFrom('deliveries')
    .select('invitationId')
    .where(among('invitationId', ids))
    .where('state', 'not in', ['failed', 'expired', 'cancelled'])
    .where(sql<boolean>`not (in_outbox and ${hasRelay})`)
    .execute();
  return new Set(rows.map(({ invitationId }) => invitationId));
}

/**
 * Queues each member's reminder from a day before a meeting until it begins. Someone who has had it is
 * told at once if the meeting is moved or cancelled, and that mail is then their reminder. The unique
 * index is what makes it one.
 */
export async function queueReminders(db: Database, now: Date): Promise<void> {
  const { priority, lifetime } = TERMS.reminder;
  const theirs = sql`select from deliveries
    where meeting_id = meetings.id and deliveries.subscriber_id = subscribers.id`;
  await sql`
    insert into deliveries (kind, recipient, subscriber_id, meeting_id, meeting_revision, priority,
      expires_at, next_attempt_at, created_at)
    select 'reminder', email, subscribers.id, meetings.id, revision, ${priority}, starts_at, ${now}, ${now}
    from meetings join group_members using (group_id)
      join subscribers on subscribers.id = group_members.subscriber_id
    where starts_at > ${now} and status = 'active' and ${isUnsuppressed('subscribers.email')}
      and not exists (${theirs} and meeting_revision = revision)
      and (starts_at <= ${after(now, lifetime)} and not is_cancelled
        or exists (${theirs} and state in ('sending', 'submitted', 'unknown')))
    on conflict do nothing`.execute(db);
}
