import type { CitedWork, Database } from '@offprint/database';
import { citationOf, claimKey, isSameWork, type Paper } from '@offprint/papers';
import { sql } from 'kysely';
import { isOfPapers } from '../of-papers.ts';
import { changingTaste, hashed } from '../taste-items.ts';
import { type Annotations, checkRoom } from './annotations.ts';
import type { LibraryRow } from './read-items.ts';

export type NewItem = Pick<LibraryRow, 'work' | 'citationKey' | 'note' | 'labels'> & {
  paper: Paper | undefined;
};
export type HeldItem = Pick<LibraryRow, 'id' | 'work' | 'citationKey' | 'note' | 'labels'> & {
  paperId: number | null;
};

const ROWS_PER_INSERT = 500;
/** The database takes about 1 kB for each name in a statement, and the embedded one never gives it back. */
const NAMES_PER_INSERT = 20_000;

function* insertBatches(items: NewItem[]): Generator<NewItem[]> {
  let batch: NewItem[] = [];
  let names = 0;
  for (const item of items) {
    names += (item.work?.authors.length ?? 0) + (item.work?.editors?.length ?? 0);
    if (batch.push(item) < ROWS_PER_INSERT && names < NAMES_PER_INSERT) continue;
    yield batch;
    [batch, names] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Oldest first, and without abstracts. */
export function heldItems(db: Database, subscriberId: number): Promise<HeldItem[]> {
  return db
    .selectFrom('libraryItems as item')
    .leftJoin('listings', 'listings.id', 'item.listingId')
    .select(['item.id', 'citationKey', 'note', 'labels', 'paperId'])
    .select(sql<CitedWork | null>`work - 'abstract'`.as('work'))
    .where('subscriberId', '=', subscriberId)
    .orderBy('item.id')
    .execute();
}

export function keysOf(held: HeldItem[]): Set<string> {
  return new Set(held.map(({ citationKey }) => citationKey.toLowerCase()));
}

/** Each with the taste item through which it teaches, and which is deleted with it. */
export async function insertItems(
  db: Database,
  shared: Pick<LibraryRow, 'subscriberId' | 'uploadId' | 'createdAt'>,
  items: NewItem[],
): Promise<number[]> {
  const inserted: number[] = [];
  const { subscriberId, createdAt } = shared;
  for (const batch of insertBatches(items)) {
    const rows = await db
      .insertInto('libraryItems')
      .values(
        batch.map(({ paper, ...own }) => ({ ...own, ...shared, listingId: paper?.leadListingId })),
      )
      .returning(['id', 'citationKey'])
      .execute();
    const ids = new Map(rows.map(({ id, citationKey }) => [citationKey, id]));
    const lessons = batch.map(({ paper, work, citationKey }) => ({
      ...hashed(paper?.title ?? work?.title ?? '', paper?.abstract ?? work?.abstract ?? null),
      subscriberId,
      kind: 'saved' as const,
      libraryItemId: ids.get(citationKey),
      listingId: paper?.leadListingId,
      arxivId: paper?.arxivId ?? work?.arxivId,
      categories: paper?.categories,
      createdAt,
    }));
    await db.insertInto('tasteItems').values(lessons).execute();
    inserted.push(...ids.values());
  }
  return inserted;
}

/** For an imported work that has since come into the archive. */
export async function linkItem(db: Database, id: number, listingId: number): Promise<void> {
  await db.updateTable('libraryItems').set({ listingId }).where('id', '=', id).execute();
  await db.updateTable('tasteItems').set({ listingId }).where('libraryItemId', '=', id).execute();
}

/** Links the imported works whose arXiv id or DOI is now that of a stored paper. */
export async function linkArrivedWorks(database: Database): Promise<void> {
  const { rows } = await sql<{ id: number; subscriberId: number; listingId: number }>`
    select item.id, subscriber_id, listings.id as listing_id from library_items item
      join listings on arxiv_id = work ->> 'arxivId' where listing_id is null and paper_id is not null
    union all
    select item.id, subscriber_id, listings.id from library_items item
      join listings on doi is not null and lower(doi) = lower(work ->> 'doi')
      where listing_id is null and paper_id is not null`.execute(database);
  for (const { id, subscriberId, listingId } of rows)
    await changingTaste(database, subscriberId, (db) => linkItem(db, id, listingId));
}

/** Returns the id of the paper's item, which may have been there already. */
export function savePaper(
  database: Database,
  subscriberId: number,
  paper: Paper,
  now: Date,
): Promise<number> {
  return changingTaste(database, subscriberId, async (db) => {
    const held = await heldItems(db, subscriberId);
    const saved = held.find(({ paperId }) => paperId === paper.id);
    if (saved) return saved.id;
    const citation = citationOf(paper);
    const imported = held.find(
      ({ paperId, work }) => !paperId && work && isSameWork(work, citation),
    );
    if (imported) {
      await linkItem(db, imported.id, paper.leadListingId);
      return imported.id;
    }
    checkRoom(held.length + 1);
    const citationKey = claimKey(citation.key, keysOf(held));
    const item = { paper, citationKey, work: null, note: '', labels: [] };
    const [id = 0] = await insertItems(db, { subscriberId, uploadId: null, createdAt: now }, [
      item,
    ]);
    return id;
  });
}

export async function annotateItem(
  db: Database,
  subscriberId: number,
  id: number,
  changes: Annotations,
): Promise<void> {
  const isWritten = changes.note !== undefined || changes.labels !== undefined;
  if (!isWritten && changes.isRead === undefined) return;
  await db
    .updateTable('libraryItems')
    .set(isWritten ? { ...changes, uploadId: null } : changes)
    .where('subscriberId', '=', subscriberId)
    .where('id', '=', id)
    .execute();
}

export function removeFromLibrary(
  database: Database,
  subscriberId: number,
  which: { id: number } | { paperId: number },
): Promise<void> {
  return changingTaste(database, subscriberId, async (db) => {
    await db
      .deleteFrom('libraryItems')
      .where('subscriberId', '=', subscriberId)
      .where('id' in which ? sql<boolean>`id = ${which.id}` : isOfPapers([which.paperId]))
      .execute();
  });
}
