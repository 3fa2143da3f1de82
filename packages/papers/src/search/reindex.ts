import type { Database } from '@offprint/database';
import { papersById } from '../find-papers.ts';
import { regrouping } from '../merging/save-groups.ts';
import { indexWords } from './index-words.ts';

/** As for merging, a batch holds the embedded database for a few tenths of a second. */
const BATCH_SIZE = 100;

async function waitingIds(db: Database, limit: number): Promise<number[]> {
  const waiting = db.selectFrom('papersToIndex').select('paperId').orderBy('paperId', 'desc');
  return (await waiting.limit(limit).execute()).map(({ paperId }) => paperId);
}

/** Until then such papers are found by their words, but not by authors' initials or through a slip. */
export async function hasPapersToIndex(db: Database): Promise<boolean> {
  return (await waitingIds(db, 1)).length > 0;
}

/** Indexes again one batch of the papers that an earlier release stored. Returns its size. */
export function reindexPapers(database: Database): Promise<number> {
  return regrouping(database, async (db) => {
    const papers = await papersById(db, await waitingIds(db, BATCH_SIZE));
    await indexWords(db, papers, papers);
    return papers.length;
  });
}
