import { type Database, inTransaction, type Tables } from '@offprint/database';
import { type Insertable, type Selectable, sql } from 'kysely';
import type { Subscriber } from '../subscribers.ts';
import type { Group } from './groups.ts';

export type Member = Selectable<Tables['groupMembers']>;
export type Role = Member['role'];
export type ListedMember = Member & Pick<Subscriber, 'email' | 'status'>;

export interface Membership {
  group: Group;
  member: Member;
}

export const ROLES = ['member', 'organiser'] as const satisfies Role[];

/** Someone who is a member already stays as they are. */
export async function insertMember(
  db: Database,
  member: Insertable<Tables['groupMembers']>,
): Promise<void> {
  const inserting = db.insertInto('groupMembers').values(member);
  await inserting.onConflict((conflict) => conflict.doNothing()).execute();
}

/** In the order of joining. */
export async function membershipsOf(db: Database, subscriberId: number): Promise<Membership[]> {
  const rows = await db
    .selectFrom('groupMembers')
    .innerJoin('groups', 'groups.id', 'groupId')
    .selectAll('groups')
    .select(['groupMembers.id as memberId', 'groupMembers.name as memberName'])
    .select(['role', 'calendarEpoch', 'joinedAt'])
    .where('subscriberId', '=', subscriberId)
    .orderBy('groupMembers.id')
    .execute();
  return rows.map(
    ({ memberId: id, memberName: name, role, calendarEpoch, joinedAt, ...group }) => ({
      group,
      member: { id, groupId: group.id, subscriberId, name, role, calendarEpoch, joinedAt },
    }),
  );
}

/** By name. */
export function membersOf(db: Database, groupId: number): Promise<ListedMember[]> {
  return db
    .selectFrom('groupMembers')
    .innerJoin('subscribers', 'subscribers.id', 'subscriberId')
    .selectAll('groupMembers')
    .select(['email', 'status'])
    .where('groupId', '=', groupId)
    .orderBy(sql`lower(name)`)
    .orderBy('groupMembers.id')
    .execute();
}

export async function updateMember(
  db: Database,
  id: number,
  changes: Pick<Member, 'name'> | Pick<Member, 'role'>,
): Promise<void> {
  await db.updateTable('groupMembers').set(changes).where('id', '=', id).execute();
}

export async function revokeCalendarLink(db: Database, id: number): Promise<void> {
  const query = db.updateTable('groupMembers').set({ calendarEpoch: sql`calendar_epoch + 1` });
  await query.where('id', '=', id).execute();
}

/** Their name and their words go. The papers that they recommended stay part of the group's taste. */
export function deleteMember(
  database: Database,
  { id, groupId, subscriberId }: Member,
  now: Date,
): Promise<void> {
  return inTransaction(database, async (db) => {
    await db.deleteFrom('groupMembers').where('id', '=', id).execute();
    await sql`
      with theirs as (
        update recommendations set comment = ''
        where group_id = ${groupId} and subscriber_id = ${subscriberId} returning id)
      delete from recommendation_copies where recommendation_id in (select id from theirs)
    `.execute(db);
    await db
      .updateTable('meetings')
      .set({ presenterId: null, changedAt: now })
      .where((where) => where.and({ groupId, presenterId: subscriberId }))
      .where('startsAt', '>', now)
      .execute();
  });
}
