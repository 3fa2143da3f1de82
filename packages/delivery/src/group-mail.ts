import { among, type Database } from '@offprint/database';
import { INVITATION_LIFETIME, isUnsuppressed } from '@offprint/subscribers';
import { after } from '@offprint/time';
import { type RawBuilder, sql } from 'kysely';
import { type Delivery, TERMS, wentOrMay } from './deliveries.ts';

/** A condition on `deliveries`. Sending a mail again moves `next_attempt_at`, so none goes after its meeting. */
export const isGroupMailWanted: RawBuilder<boolean> = sql`(invitation_id is not null or (
  select revision = meeting_revision and starts_at > next_attempt_at
    and email = recipient and status = 'active'
  from meetings join group_members using (group_id)
    join subscribers on subscribers.id = group_members.subscriber_id
  where meetings.id = meeting_id and subscribers.id = deliveries.subscriber_id))`;

const MAY_HAVE_COME = sql<boolean>`state in ('sending', 'submitted', 'unknown')`;

/** Those of the invitations whose mail went or still may. */
export async function invitationsMailed(
  db: Database,
  ids: number[],
  hasRelay: boolean,
): Promise<Set<number | null>> {
  const rows = await db
    .selectFrom('deliveries')
    .select('invitationId')
    .where(among('invitationId', ids))
    .where(wentOrMay(hasRelay))
    .execute();
  return new Set(rows.map(({ invitationId }) => invitationId));
}

/** Those of the addresses, in small letters, that were mailed a group's invitation which is still open. */
export async function invitedIntoGroups(
  db: Database,
  emails: string[],
  { now, hasRelay }: { now: Date; hasRelay: boolean },
): Promise<Set<string>> {
  const { rows } = await sql<{ email: string }>`
    select lower(email) as email from group_invitations own
    where lower(email) = any(${emails.map((email) => email.toLowerCase())})
      and created_at > ${after(now, -INVITATION_LIFETIME)}
      and exists (select from deliveries where invitation_id = own.id and ${wentOrMay(hasRelay)})
  `.execute(db);
  return new Set(rows.map(({ email }) => email));
}

/** For a reader who has just unsubscribed. Such mail names no subscriber, as it may be to a stranger. */
export async function cancelGroupInvitations(db: Database, subscriberId: number): Promise<void> {
  await sql`
    update deliveries
    set state = 'cancelled', reply = 'The reader left before it was sent', claimed_until = null
    where state = 'queued' and invitation_id in (select id from group_invitations
      where lower(email) = (select lower(email) from subscribers where id = ${subscriberId}))
  `.execute(db);
}

/** Whether the reader of a reminder may have been told another time for its meeting. */
export async function followsReminder(db: Database, reminder: Delivery): Promise<boolean> {
  const { rows } = await sql`
    select from deliveries
    where meeting_id = ${reminder.meetingId} and subscriber_id = ${reminder.subscriberId}
      and meeting_revision < ${reminder.meetingRevision} and ${MAY_HAVE_COME}`.execute(db);
  return rows.length > 0;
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
        or exists (${theirs} and ${MAY_HAVE_COME}))
    on conflict do nothing`.execute(db);
}
