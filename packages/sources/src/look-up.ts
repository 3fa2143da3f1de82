import { batches } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import { after, DAY, HOUR } from '@offprint/time';
import { fetchByIds, IDS_PER_REQUEST } from './adapters/arxiv-api.ts';
import { storeDocument } from './listings.ts';
import type { Ingest } from './read-day.ts';

/** The API can lag behind the listings by days, so an id that it lacks is asked for again. */
const RETRY_AFTER = 3 * HOUR;
const GIVE_UP_AFTER = 14 * DAY;

/** The arXiv ids of recent listings that came with no abstract and are due another try. */
export async function idsLackingAbstracts(db: Database, now: Date): Promise<string[]> {
  const rows = await db
    .selectFrom('listings')
    .select('arxivId')
    .where('abstract', 'is', null)
    .where('arxivId', 'is not', null)
    .where('firstSeenAt', '>', after(now, -GIVE_UP_AFTER))
    .where((where) =>
      where('abstractSoughtAt', 'is', null).or('abstractSoughtAt', '<', after(now, -RETRY_AFTER)),
    )
    .limit(20 * IDS_PER_REQUEST)
    .execute();
  return [...new Set(rows.flatMap((row) => row.arxivId ?? []))];
}

/** Returns how many were found. */
export async function fillAbstracts(ingest: Ingest): Promise<number> {
  const { db, clock } = ingest;
  const blank = db.updateTable('listings').where('abstract', 'is', null);
  let found = 0;
  for (const ids of batches(await idsLackingAbstracts(db, clock.now()), IDS_PER_REQUEST)) {
    // Marked first, so that a failing API is not asked again at every tick.
    await blank.set({ abstractSoughtAt: clock.now() }).where(among('arxivId', ids)).execute();
    for (const { arxivId, abstract } of (await fetchByIds(ingest, ids)).entries) {
      if (!abstract) continue;
      await blank.set({ abstract, pending: true }).where('arxivId', '=', arxivId).execute();
      found++;
    }
  }
  return found;
}

/** Stores the papers with these ids, without mailing them. */
export async function lookUpPapers(ingest: Ingest, arxivIds: string[]): Promise<void> {
  for (const ids of batches(arxivIds, IDS_PER_REQUEST)) {
    const document = await fetchByIds(ingest, ids);
    const arrival = { source: 'import:arxiv-id', backfill: true, day: null };
    await storeDocument(ingest.db, document, { ...arrival, now: ingest.clock.now() });
  }
}
