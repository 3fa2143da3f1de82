import { isDeepStrictEqual } from 'node:util';
import {
  among,
  type Database,
  fromExcluded,
  indexedTransaction,
  takeLock,
} from '@offprint/database';
import { type Listing, moveListings } from '@offprint/sources';
import { sql } from 'kysely';
import { type Paper, paperOf } from '../paper.ts';
import { indexWords } from '../search/index-words.ts';

/** Listings that are to be one paper. Each still has the `paperId` that is stored for it. */
export interface Regrouping {
  id: number;
  listings: Listing[];
}

/** A transaction during which no other merges, splits or deletes a paper. */
export function regrouping<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T> {
  return indexedTransaction(db, async (transaction) => {
    await takeLock(transaction, 'regrouping');
    return work(transaction);
  });
}

function nextPaper(group: Regrouping, stored: Map<number, Paper>): Paper {
  const facts = paperOf(group.listings);
  const before = stored.get(group.id);
  // The earliest time counts, so that a merge never brings a sent paper back into the look-back.
  const times = group.listings.flatMap(({ paperId }) => stored.get(paperId ?? 0)?.eligibleAt ?? []);
  const eligibleAt = facts.isNews ? (times.sort((a, b) => +a - +b)[0] ?? null) : null;
  const needsTags =
    before?.textHash !== facts.textHash || before.needsTags || (facts.isNews && !before.eligibleAt);
  return { ...facts, id: group.id, eligibleAt, needsTags };
}

function attach(db: Database, groups: Regrouping[]): Promise<void> {
  const moves = groups.flatMap(({ id, listings }) =>
    listings
      .filter(({ paperId }) => paperId !== id)
      .map((listing) => ({ ...listing, paperId: id })),
  );
  return moveListings(db, moves);
}

/** Writes each group's paper, moves its listings to it, and deletes the papers left with none. */
export async function saveGroups(db: Database, groups: Regrouping[]): Promise<void> {
  const formerIds = groups.flatMap(({ listings }) =>
    listings.flatMap((each) => each.paperId ?? []),
  );
  const rows = await db
    .selectFrom('papers')
    .selectAll()
    .where(among('id', formerIds))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const stored = new Map(rows.map((paper) => [paper.id, paper]));
  const papers = groups
    .map((group) => nextPaper(group, stored))
    .filter((paper) => !isDeepStrictEqual(paper, stored.get(paper.id)));
  if (papers[0]) {
    const columns = Object.keys(papers[0]).filter((column) => column !== 'id');
    await db
      .insertInto('papers')
      .values(papers)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(fromExcluded(columns)))
      .execute();
  }
  const emptied = formerIds.filter((id) => !groups.some((group) => group.id === id));
  const reworded = papers.filter((paper) => paper.textHash !== stored.get(paper.id)?.textHash);
  const replaced = new Set([...reworded.map(({ id }) => id), ...emptied]);
  await indexWords(
    db,
    reworded,
    rows.filter(({ id }) => replaced.has(id)),
  );
  await attach(db, groups);
  if (emptied.length > 0) await db.deleteFrom('papers').where(among('id', emptied)).execute();
}

/** Tagging is the last step of curation: from here on, those that are news can be mailed. */
export async function markTagged(db: Database, ids: number[], now: Date): Promise<void> {
  const eligibleAt = sql<Date>`case when is_news then coalesce(eligible_at, ${now}) end`;
  await db
    .updateTable('papers')
    .set({ needsTags: false, eligibleAt })
    .where(among('id', ids))
    .execute();
}
