import { among, type Database } from '@offprint/database';
import { after, DAY, HOUR } from '@offprint/time';
import { sql } from 'kysely';
import { changingTaste, hashed } from './taste-items.ts';

// Readers' pages never wait for arXiv. The workers complete taste items afterwards.

const BATCH_SIZE = 100;

/** The ids of seed papers that have no text yet, and have not been asked for lately. */
export async function seedPapersToLookUp(db: Database, now: Date): Promise<string[]> {
  const rows = await db
    .selectFrom('tasteItems')
    .select('arxivId')
    .where('title', 'is', null)
    .where('createdAt', '>', after(now, -7 * DAY))
    .where(sql<boolean>`coalesce(sought_at < ${after(now, -6 * HOUR)}, true)`)
    .limit(BATCH_SIZE)
    .execute();
  return [...new Set(rows.flatMap((row) => row.arxivId ?? []))];
}

export async function markSeedPapersSought(
  db: Database,
  arxivIds: string[],
  now: Date,
): Promise<void> {
  const query = db.updateTable('tasteItems').set({ soughtAt: now }).where('title', 'is', null);
  await query.where(among('arxivId', arxivIds)).execute();
}

/** Gives seed papers their text, wherever a paper with their id is stored. */
export async function resolveSeedPapers(database: Database): Promise<void> {
  const rows = await database
    .selectFrom('tasteItems')
    .innerJoin('papers', 'papers.arxivId', 'tasteItems.arxivId')
    .select([
      'tasteItems.id',
      'subscriberId',
      'papers.title',
      'papers.abstract',
      'papers.categories',
    ])
    .where('tasteItems.title', 'is', null)
    .execute();
  for (const { id, subscriberId, title, abstract, categories } of rows)
    await changingTaste(database, subscriberId, async (db) => {
      await db
        .updateTable('tasteItems')
        .set({ ...hashed(title, abstract), categories })
        .where('id', '=', id)
        .execute();
    });
}

/** Records that readers have been told of the code or the venue of papers that they liked. */
export async function stopAwaiting(
  db: Database,
  told: { subscriberId: number; listingId: number; code: boolean; venue: boolean }[],
): Promise<void> {
  if (told.length === 0) return;
  await sql`
    update taste_items
    set awaits_code = awaits_code and not code, awaits_venue = awaits_venue and not venue
    from json_to_recordset(${JSON.stringify(told)})
      as told ("subscriberId" integer, "listingId" integer, code boolean, venue boolean)
    where subscriber_id = "subscriberId" and listing_id = "listingId"`.execute(db);
}
