import type { Database, Tables } from '@offprint/database';
import { after, DAY } from '@offprint/time';
import { type Insertable, type Selectable, sql } from 'kysely';
import { sameAddress } from '../address.ts';

export type GroupInvitation = Selectable<Tables['groupInvitations']>;

export const INVITATION_LIFETIME = 21 * DAY;

/** Takes the place of any earlier one to the same address, whose link then stops working. */
export async function insertInvitation(
  db: Database,
  invitation: Insertable<Tables['groupInvitations']>,
): Promise<GroupInvitation> {
  await db
    .deleteFrom('groupInvitations')
    .where('groupId', '=', invitation.groupId)
    .where(sameAddress('email', invitation.email))
    .execute();
  const inserting = db.insertInto('groupInvitations').values(invitation);
  return inserting.returningAll().executeTakeFirstOrThrow();
}

/** Those that have not lapsed, oldest first. */
export function openInvitations(
  db: Database,
  which: { id: number } | { groupId: number },
  now: Date,
): Promise<GroupInvitation[]> {
  return db
    .selectFrom('groupInvitations')
    .selectAll()
    .where((where) => where.and(which))
    .where('createdAt', '>', after(now, -INVITATION_LIFETIME))
    .orderBy('id')
    .execute();
}

/** All that are kept, lapsed or not. */
export function invitationsTo(
  db: Database,
  email: string,
): Promise<{ group: string; role: string; createdAt: Date }[]> {
  return db
    .selectFrom('groupInvitations')
    .innerJoin('groups', 'groups.id', 'groupId')
    .select(['name as group', 'role', 'groupInvitations.createdAt'])
    .where(sameAddress('email', email))
    .execute();
}

/** Returns whether it was there, so that of two who act on it at once only one does. */
export async function deleteInvitation(
  db: Database,
  groupId: number,
  id: number,
): Promise<boolean> {
  const query = db.deleteFrom('groupInvitations').where((where) => where.and({ groupId, id }));
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

/** Returns whether there were any. */
export async function deleteInvitationsTo(db: Database, email: string): Promise<boolean> {
  const query = db.deleteFrom('groupInvitations').where(sameAddress('email', email));
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

export async function purgeInvitations(db: Database, now: Date): Promise<void> {
  await sql`delete from group_invitations where created_at <= ${after(now, -INVITATION_LIFETIME)}`.execute(
    db,
  );
}
