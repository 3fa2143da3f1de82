import type { Database, Tables } from '@offprint/database';
import { type Selectable, sql } from 'kysely';

type Row = Selectable<Tables['meetings']>;

/** `presenter` is null when none is named, or they have left the group. */
export type Meeting = Row & {
  paperId: number;
  title: string;
  presenter: { id: number; name: string } | null;
};

export type MeetingPlan = Pick<Row, 'listingId' | 'presenterId' | 'startsAt' | 'place'>;

/** Earliest first, with those that were cancelled. */
export function findMeetings(
  db: Database,
  which: Partial<Pick<Row, 'id' | 'groupId'>> | { presenterId: number },
): Promise<Meeting[]> {
  const presenter = sql<Meeting['presenter']>`(
    select json_build_object('id', id, 'name', name) from group_members
    where group_id = meeting.group_id and subscriber_id = presenter_id)`;
  const meetings = db
    .selectFrom('meetings')
    .selectAll()
    .where((where) => where.and(which));
  return db
    .selectFrom(meetings.as('meeting'))
    .innerJoin('listings', 'listings.id', 'listingId')
    .innerJoin('papers', 'papers.id', 'paperId')
    .selectAll('meeting')
    .select(['papers.id as paperId', 'papers.title', presenter.as('presenter')])
    .orderBy('startsAt')
    .orderBy('meeting.id')
    .execute();
}

export async function insertMeeting(
  db: Database,
  groupId: number,
  plan: MeetingPlan,
  now: Date,
): Promise<number> {
  const inserting = db.insertInto('meetings').values({ ...plan, groupId, changedAt: now });
  return (await inserting.returning('id').executeTakeFirstOrThrow()).id;
}

/** Call it with the group locked. Only a move or a cancellation makes members' reminders wrong. */
export async function updateMeeting(
  db: Database,
  meeting: Meeting,
  changes: MeetingPlan | { isCancelled: true },
  now: Date,
): Promise<void> {
  const { startsAt, isCancelled } = { ...meeting, ...changes };
  const isOutdated = +startsAt !== +meeting.startsAt || isCancelled !== meeting.isCancelled;
  await db
    .updateTable('meetings')
    .set({ ...changes, revision: meeting.revision + Number(isOutdated), changedAt: now })
    .where('id', '=', meeting.id)
    .execute();
}
