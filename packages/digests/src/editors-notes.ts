import { among, type Database, type Tables } from '@offprint/database';
import { addDays, DAY, dayIn } from '@offprint/time';
import { type Selectable, sql } from 'kysely';
import type { Digest, NewDigest } from './selection/ledger.ts';
import type { ShownNote } from './views/editors-notes.ts';

export type EditorsNote = Selectable<Tables['editorsNotes']>;
export type NoteContent = Pick<EditorsNote, 'text' | 'listingId' | 'endsOn'>;

/** Digests say who has had a note, so it must end before the first that held it is pruned. */
export const LONGEST_NOTE_RUN = 60 * DAY;

export async function insertNote(
  db: Database,
  note: Omit<EditorsNote, 'id' | 'isWithdrawn'>,
): Promise<EditorsNote> {
  return db.insertInto('editorsNotes').values(note).returningAll().executeTakeFirstOrThrow();
}

export async function updateNote(
  db: Database,
  id: number,
  changes: NoteContent | { isWithdrawn: true },
): Promise<void> {
  await db.updateTable('editorsNotes').set(changes).where('id', '=', id).execute();
}

/** Newest first. A `groupId` of null asks for the operator's. */
export function findNotes(
  db: Database,
  filter: { groupId: number | null } | { authorId: number },
  since = new Date(0),
): Promise<EditorsNote[]> {
  const query = db.selectFrom('editorsNotes').selectAll().where('createdAt', '>=', since);
  return query
    .where((where) => where.and(filter))
    .orderBy('id', 'desc')
    .execute();
}

/** Whether any note has yet to end in some time zone. */
export async function hasRunningNotes(db: Database, now: Date): Promise<boolean> {
  const query = db.selectFrom('editorsNotes').select('id').where('isWithdrawn', '=', false);
  const yesterday = addDays(dayIn('UTC', now), -1);
  return (await query.where('endsOn', '>=', yesterday).limit(1).execute()).length > 0;
}

/**
 * Loads what the digests' notes say now, in one query if they hold any. A note is left out once it is
 * withdrawn or the reader has left its group, and its paper once another is pinned.
 */
export async function loadShownNotes(
  db: Database,
  digests: NewDigest[],
): Promise<(digest: NewDigest) => ShownNote[]> {
  const ids = digests.flatMap(({ extras }) => extras.editorsNotes?.map(({ id }) => id) ?? []);
  if (ids.length === 0) return () => [];
  const readers = digests.map(({ subscriberId }) => subscriberId);
  const notes = await db
    .selectFrom('editorsNotes')
    .leftJoin('groups', 'groups.id', 'editorsNotes.groupId')
    .select(['editorsNotes.id', 'text', 'groups.name as group'])
    .select(
      sql<number[]>`array(select id from listings
        where paper_id = (select paper_id from listings where id = listing_id))`.as('pinned'),
    )
    .select(
      sql<number[]>`array(select subscriber_id from group_members
        where group_id = groups.id and subscriber_id = any(${readers}))`.as('members'),
    )
    .where(among('editorsNotes.id', [...new Set(ids)]))
    .where('isWithdrawn', '=', false)
    .execute();
  return ({ subscriberId, extras }) =>
    (extras.editorsNotes ?? []).flatMap((held) => {
      const note = notes.find(({ id }) => id === held.id);
      if (!note || (note.group !== null && !note.members.includes(subscriberId))) return [];
      const { id, text, group, pinned } = note;
      return {
        text,
        group,
        held: !held.listingId || pinned.includes(held.listingId) ? held : { id },
      };
    });
}

/** For digests about to be mailed: what is left out of the mail must not count as had. */
export async function recordNotesShown(db: Database, digests: Digest[]): Promise<void> {
  const shownIn = await loadShownNotes(db, digests);
  for (const digest of digests) {
    const { id, extras } = digest;
    const shown = shownIn(digest).map(({ held }) => held);
    if (extras.editorsNotes?.every((held) => shown.includes(held)) ?? true) continue;
    await sql`update digests set extras = jsonb_set(extras, '{editorsNotes}', ${JSON.stringify(shown)})
      where id = ${id}`.execute(db);
  }
}
