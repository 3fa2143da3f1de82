import type { CitedWork, Database, Tables } from '@offprint/database';
import {
  type Citation,
  citationOf,
  type Paper,
  papersOfListings,
  withOwnRecord,
} from '@offprint/papers';
import { type Selectable, type SelectQueryBuilder, sql } from 'kysely';
import { isOfPapers } from '../of-papers.ts';

export type LibraryRow = Selectable<Tables['libraryItems']>;

export interface LibraryItem extends LibraryRow {
  /** Undefined for a work that the archive lacks. */
  paper: Paper | undefined;
  /** Without the note and the labels. */
  citation: Citation;
}

export interface LibraryFilter {
  label?: string;
  isRead?: boolean;
  paperId?: number;
  id?: number;
  /** Only items with a higher id, and then the oldest first. */
  after?: number;
}

function itemsQuery(
  db: Database,
  subscriberId: number,
  { label, isRead, paperId, id, after }: LibraryFilter,
): SelectQueryBuilder<Tables, 'libraryItems', object> {
  let query = db.selectFrom('libraryItems').where('subscriberId', '=', subscriberId);
  if (label) query = query.where(sql<boolean>`lower(${label}) in (select lower(unnest(labels)))`);
  if (isRead !== undefined) query = query.where('isRead', '=', isRead);
  if (paperId) query = query.where(isOfPapers([paperId]));
  if (after) query = query.where('id', '>', after);
  return id ? query.where('id', '=', id) : query;
}

function citationIn({ work, citationKey: key }: LibraryRow, paper: Paper | undefined): Citation {
  return { ...(paper ? withOwnRecord(citationOf(paper), work) : (work as CitedWork)), key };
}

/** Newest first. Two items are of one paper if their papers have been merged, and each keeps its key and note. */
export async function libraryItems(
  db: Database,
  subscriberId: number,
  filter: LibraryFilter = {},
  page?: { offset: number; limit: number },
): Promise<LibraryItem[]> {
  const order = filter.after === undefined ? 'desc' : 'asc';
  const query = itemsQuery(db, subscriberId, filter).selectAll().orderBy('id', order);
  const rows = await (page ? query.offset(page.offset).limit(page.limit) : query).execute();
  const papers = await papersOfListings(
    db,
    rows.flatMap(({ listingId }) => listingId ?? []),
  );
  return rows.map((row) => {
    const paper = papers.get(row.listingId ?? 0);
    return { ...row, paper, citation: citationIn(row, paper) };
  });
}

const BATCH_SIZE = 500;

/** All of them, oldest first, so that a file only ever grows at its end. Other requests get their turn between batches. */
export async function* libraryBatches(
  db: Database,
  subscriberId: number,
  filter: LibraryFilter = {},
): AsyncGenerator<LibraryItem[]> {
  let after: number | undefined = 0;
  do {
    const batch: LibraryItem[] = await libraryItems(
      db,
      subscriberId,
      { ...filter, after },
      { offset: 0, limit: BATCH_SIZE },
    );
    yield batch;
    after = batch[BATCH_SIZE - 1]?.id;
  } while (after);
}

export async function countLibraryItems(
  db: Database,
  subscriberId: number,
  filter: LibraryFilter = {},
): Promise<number> {
  const query = itemsQuery(db, subscriberId, filter).select(sql<number>`count(*)`.as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

export interface LabelCount {
  label: string;
  paperCount: number;
}

/** The most used first. */
export async function labelsOf(db: Database, subscriberId: number): Promise<LabelCount[]> {
  const { rows } = await sql<LabelCount>`
    select mode() within group (order by label) as label, count(*) as paper_count
    from library_items, unnest(labels) as label where subscriber_id = ${subscriberId}
    group by lower(label) order by count(*) desc, lower(label)`.execute(db);
  return rows;
}

/** `annotated` if removing the paper would also lose a note, a label or an imported record. */
export type SavedAs = 'bare' | 'annotated';

/** By paper id. */
export async function savedPapers(
  db: Database,
  subscriberId: number,
): Promise<Record<number, SavedAs>> {
  const { rows } = await sql<{ paperId: number; isAnnotated: boolean }>`
    select paper_id, bool_or(note <> '' or labels <> '{}' or work is not null) as is_annotated
    from library_items join listings on listings.id = listing_id
    where subscriber_id = ${subscriberId} group by paper_id`.execute(db);
  return Object.fromEntries(
    rows.map(({ paperId, isAnnotated }) => [paperId, isAnnotated ? 'annotated' : 'bare']),
  );
}
