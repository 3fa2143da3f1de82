import type { Database } from '@offprint/database';
import { type Message, say } from '@offprint/language';
import { matchWorks } from '@offprint/papers';
import { changingTaste } from '../taste-items.ts';
import { recordUpload } from '../uploads.ts';
import { checkRoom } from './annotations.ts';
import { annotateItem, heldItems, insertItems, linkItem } from './change-items.ts';
import { type Matched, planImport } from './plan-import.ts';
import { type LibraryEntry, readLibrary } from './read-library.ts';

export interface LibraryImport {
  addedCount: number;
  /** How many of those added are not in the archive. */
  unmatchedCount: number;
  /** How many were in the library already. */
  heldCount: number;
  /** A sentence on each entry that was left out, cut short or given another key. */
  remarks: Message[];
  /** Null if nothing was added. */
  uploadId: number | null;
}

const BATCH_SIZE = 200;

/** Reading is long work, and leaves the event loop free while each batch is looked up. */
async function readAndMatch(
  db: Database,
  input: string | Uint8Array,
  remarks: LibraryImport['remarks'],
): Promise<Matched[]> {
  const matched: Matched[] = [];
  let batch: LibraryEntry[] = [];
  async function match(): Promise<void> {
    const papers = await matchWorks(
      db,
      batch.map(({ work }) => work),
    );
    for (const [place, entry] of batch.entries()) {
      const paper = papers[place];
      if (paper || entry.work.title) matched.push({ ...entry, paper });
      else
        remarks.push(
          say('arXiv:{id} has no title, and is not in the archive.', { id: entry.work.arxivId }),
        );
    }
    batch = [];
  }
  for (const entry of readLibrary(input, remarks))
    if (batch.push(entry) === BATCH_SIZE) await match();
  await match();
  return matched;
}

/** Adds what the library lacks. A paper that it holds keeps its key, and gains the entry's note and labels. */
export async function importIntoLibrary(
  database: Database,
  subscriberId: number,
  { input, fileName }: { input: string | Uint8Array; fileName?: string },
  createdAt: Date,
): Promise<LibraryImport> {
  const remarks: LibraryImport['remarks'] = [];
  const entries = await readAndMatch(database, input, remarks);
  return changingTaste(database, subscriberId, async (db) => {
    const held = await heldItems(db, subscriberId);
    const { added, annotated, linked, heldCount } = planImport(held, entries, remarks);
    checkRoom(held.length + added.length);
    for (const [id, paper] of linked) await linkItem(db, id, paper.leadListingId);
    for (const { id, note, labels } of annotated)
      await annotateItem(db, subscriberId, id, { note, labels });
    const uploadId =
      added.length > 0
        ? await recordUpload(db, { subscriberId, kind: 'library', fileName, createdAt })
        : null;
    await insertItems(db, { subscriberId, uploadId, createdAt }, added);
    const unmatchedCount = added.filter(({ paper }) => !paper).length;
    return { addedCount: added.length, unmatchedCount, heldCount, remarks, uploadId };
  });
}
