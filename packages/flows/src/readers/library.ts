import { inTransaction } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { bibtexEntry, citationOf, fullName, type Paper } from '@offprint/papers';
import {
  type Annotations,
  annotateItem,
  checkAnnotations,
  countLibraryItems,
  type LibraryFilter,
  type LibraryItem,
  libraryBatches,
  libraryItems,
  removeFromLibrary,
  type Subscriber,
  savedPapers,
  savePaper,
} from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import { fold } from '@offprint/words';
import type { SignedIn } from '../actors.ts';
import { paperKnownAs } from '../browsing/papers.ts';
import type { Needs } from '../needs.ts';
import { enforceRate, type RateNeeds } from '../rates.ts';

export type LibraryQuery = Pick<LibraryFilter, 'label' | 'isRead'> & { q?: string; page: number };

const SAVE_RATE = { most: 20_000, window: DAY };

function searchedText({ citation, paper, note, labels }: LibraryItem): string {
  const { title, authors, venue, year, abstract, key, arxivId, doi } = citation;
  const names = authors.map(fullName);
  return fold(
    [title, paper?.title, ...names, venue, year, key, arxivId, doi, note, ...labels, abstract].join(
      '\n',
    ),
  );
}

/** Newest first. Each word or quoted phrase of `q` must stand somewhere in an item, whatever its case and accents. */
export async function findInLibrary(
  { db }: Needs<'db'>,
  reader: Subscriber,
  { q = '', page, ...filter }: LibraryQuery,
  limit: number,
): Promise<{ items: LibraryItem[]; total: number }> {
  const offset = (page - 1) * limit;
  const terms = [...fold(q).matchAll(/["“]([^"”]+)["”]|[^\s,;、"“”]+/g)].map(
    ([word, phrase]) => phrase ?? word,
  );
  if (terms.length === 0)
    return {
      items: await libraryItems(db, reader.id, filter, { offset, limit }),
      total: await countLibraryItems(db, reader.id, filter),
    };
  const newest: LibraryItem[] = [];
  let total = 0;
  for await (const batch of libraryBatches(db, reader.id, filter))
    for (const item of batch) {
      const text = searchedText(item);
      if (!terms.every((term) => text.includes(term))) continue;
      total++;
      if (newest.push(item) > offset + limit) newest.shift();
    }
  return { items: newest.reverse().slice(offset), total };
}

async function requireLibraryItem(
  { db }: Needs<'db'>,
  reader: Subscriber,
  id: number,
): Promise<LibraryItem> {
  const [item] = await libraryItems(db, reader.id, { id });
  if (item) return item;
  throw new UserError(say('That paper is no longer in your library'), { code: 'not-found' });
}

/** Saving a paper again changes only the annotations that are given. */
export async function saveToLibrary(
  needs: RateNeeds,
  { reader }: SignedIn,
  paperId: number,
  annotations: Annotations = {},
): Promise<LibraryItem> {
  const changes = checkAnnotations(annotations);
  const paper = await paperKnownAs(needs, paperId);
  await enforceRate(needs, { key: `saves ${reader.id}`, ...SAVE_RATE }, say('saved papers'));
  return inTransaction(needs.db, async (db) => {
    const id = await savePaper(db, reader.id, paper, needs.clock.now());
    await annotateItem(db, reader.id, id, changes);
    return requireLibraryItem({ db }, reader, id);
  });
}

export async function changeLibraryItem(
  needs: Needs<'db'>,
  { reader }: SignedIn,
  id: number,
  annotations: Annotations,
): Promise<LibraryItem> {
  await annotateItem(needs.db, reader.id, id, checkAnnotations(annotations));
  return requireLibraryItem(needs, reader, id);
}

/** With `isBareOnly`, a paper stays if it has a note, a label or an imported record. */
export async function unsavePaper(
  needs: Needs<'db'>,
  { reader }: SignedIn,
  reference: number,
  { isBareOnly = false } = {},
): Promise<void> {
  const { id: paperId } = await paperKnownAs(needs, reference);
  // The button may be on a page that was loaded before the note was written.
  if (isBareOnly && (await savedPapers(needs.db, reader.id))[paperId] === 'annotated')
    throw new UserError(
      say('This paper has a note or labels now, so it was kept. You can remove it in your library'),
      { code: 'conflict' },
    );
  await removeFromLibrary(needs.db, reader.id, { paperId });
}

/** A reader who has saved the paper is shown the entry that their own .bib address gives. */
export async function citationFor(
  { db }: Needs<'db'>,
  reader: Subscriber | undefined,
  paper: Paper,
): Promise<{ saved: LibraryItem[]; bibtex: string }> {
  const saved = reader ? await libraryItems(db, reader.id, { paperId: paper.id }) : [];
  return { saved, bibtex: bibtexEntry(saved.at(-1)?.citation ?? citationOf(paper)) };
}
