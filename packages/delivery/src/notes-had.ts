import { groupBy } from '@offprint/collections';
import type { Database } from '@offprint/database';
import { type HeldNote, mailedListings } from '@offprint/digests';
import { localDate, type Subscriber } from '@offprint/subscribers';
import { type RawBuilder, sql } from 'kysely';
import { wentOrMay } from './deliveries.ts';

// A reader has had an editor's note when a digest that holds it went. Nothing else records it, so a
// digest that fails, expires or is sent again takes its note along.

/** How many readers a note has come to, each counted once. */
export interface NoteReach {
  had: number;
  /** The relay may have taken the mail. */
  unknown: number;
  waiting: number;
  inOutbox: number;
}

/** A condition on `digests`. Its first half lets the partial index serve. */
function holds(noteId: RawBuilder<unknown> | number): RawBuilder<boolean> {
  return sql`extras ? 'editorsNotes' and extras->'editorsNotes'
    @> jsonb_build_array(jsonb_build_object('id', ${noteId}::integer))`;
}

/** The notes that each reader's next digest is to hold, by subscriber id and oldest first. */
export async function owedNotes(
  db: Database,
  readers: Pick<Subscriber, 'id' | 'timeZone'>[],
  { now, hasRelay }: { now: Date; hasRelay: boolean },
): Promise<Map<number, HeldNote[]>> {
  // Subqueries of one value, so that each is an index probe however stale the planner's figures.
  const wentWith = (condition: RawBuilder<boolean>): RawBuilder<boolean> => sql`(
    select true from digests where subscriber_id = reader.id and ${condition}
      and (select ${wentOrMay(hasRelay)}
        from deliveries where digest_id = digests.id)
    limit 1) is not null`;
  const hasPaper = sql<boolean>`${mailedListings} && array(select id from listings where paper_id = papers.id)`;
  const { rows } = await sql<{
    reader: number;
    id: number;
    listingId: number | null;
    isSeen: boolean;
  }>`
    select reader.id as reader, note.id, papers.lead_listing_id as listing_id,
      note.listing_id is not null and ${wentWith(hasPaper)} as is_seen
    from unnest(${readers.map(({ id }) => id)}::integer[],
      ${readers.map(({ timeZone }) => localDate(timeZone, now))}::date[]) as reader (id, today)
    join editors_notes note on not is_withdrawn and ends_on >= today
    left join papers on papers.id = (select paper_id from listings where id = note.listing_id)
    where (note.group_id is null or (select true from group_members
        where subscriber_id = reader.id and group_id = note.group_id))
      and not ${wentWith(holds(sql`note.id`))}
    order by note.id`.execute(db);
  return new Map(
    [...groupBy(rows, ({ reader }) => reader)].map(([reader, own]) => [
      reader,
      own.map(({ id, listingId, isSeen }) => (listingId ? { id, listingId, isSeen } : { id })),
    ]),
  );
}

export async function reachOfNote(db: Database, noteId: number): Promise<NoteReach> {
  const { rows } = await sql<NoteReach>`
    select count(*) filter (where furthest = 1) as had, count(*) filter (where furthest = 2) as unknown,
      count(*) filter (where furthest = 3) as waiting, count(*) filter (where furthest = 4) as in_outbox
    from (
      select min(case when state = 'submitted' and in_outbox then 4 when state = 'submitted' then 1
        when state = 'unknown' then 2 when state in ('queued', 'sending') then 3 end) as furthest
      from digests join deliveries on digest_id = digests.id
      where ${holds(noteId)} group by digests.subscriber_id
    ) as readers`.execute(db);
  return rows[0] as NoteReach;
}
