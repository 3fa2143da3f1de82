import { among, type Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';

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
