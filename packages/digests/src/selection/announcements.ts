import {
  type AnnouncedPapersTable,
  type AnnouncementsTable,
  among,
  type Database,
  fromExcluded,
} from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';

export type Announcement = AnnouncementsTable;

interface AnnouncedListing {
  subscriberId: number;
  conference: string;
  listingId: number;
  paperId: number;
}

/** A condition on `digests`, or on its alias: it is not a conference's mail. */
export function isRegular(table = 'digests'): RawBuilder<boolean> {
  return sql`not ${sql.table(table)}.extras ? 'conference'`;
}

/** From here on a mailer sees it through, whatever becomes of this process. */
export function openAnnouncement(
  db: Database,
  conference: string,
  now: Date,
): Promise<Announcement> {
  const state = { announcedAt: now, isFinished: false };
  return db
    .insertInto('announcements')
    .values({ conference, ...state })
    .onConflict((conflict) => conflict.column('conference').doUpdateSet(state))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** It stays open if an operator has asked again meanwhile. */
export async function finishAnnouncement(
  db: Database,
  { conference, announcedAt }: Announcement,
): Promise<void> {
  await db
    .updateTable('announcements')
    .set({ isFinished: true })
    .where((where) => where.and({ conference, announcedAt }))
    .execute();
}

export function listAnnouncements(db: Database): Promise<Announcement[]> {
  return db.selectFrom('announcements').selectAll().orderBy('announcedAt').execute();
}

/** Each takes the place of an earlier mail that never went. */
export async function recordAnnounced(db: Database, rows: AnnouncedPapersTable[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto('announcedPapers')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['subscriberId', 'conference'])
        .doUpdateSet(fromExcluded(['digestId', 'listingIds'])),
    )
    .execute();
}

/** Every paper that a conference's mail has shown these readers, by its listing and by its own id. */
export async function announcedListings(
  db: Database,
  subscriberIds: number[],
  unsent: number[] = [],
): Promise<AnnouncedListing[]> {
  const { rows } = await sql<AnnouncedListing>`
    select subscriber_id, conference, listing_id, (select paper_id from listings where id = listing_id)
    from announced_papers, unnest(listing_ids) as listing_id
    where ${among('subscriberId', subscriberIds)} and (${among('digestId', unsent)}) is not true`.execute(
    db,
  );
  return rows;
}
