import type { Instance } from '@offprint/instance';
import { type Entry, storeDocument } from '@offprint/sources';
import { inventEntry } from '@offprint/testing';

function inventWord(seed: number): string {
  const digits = String(Math.imul(seed + 1, 2_654_435_761) >>> 8);
  return [...digits].map((digit, at) => (at % 2 ? 'aeiouaeiou' : 'bdfgklmnpr')[+digit]).join('');
}

function inventWords(seed: number, length: number): string {
  return Array.from({ length }, (_, at) => inventWord(seed * 100 + at)).join(' ');
}

/** The text of invented work number `n`, which shares no word with any other. */
export function work(n: number): Pick<Entry, 'title' | 'abstract' | 'authors'> {
  return {
    title: inventWords(4 * n, 7),
    abstract: `${inventWords(4 * n + 1, 50)}.`,
    authors: [inventWords(4 * n + 2, 2), inventWords(4 * n + 3, 2)],
  };
}

export function arxivIdOf(n: number): string {
  return `2607.${50_000 + n}`;
}

/** Stores entries as pending listings. */
export async function arrive(
  { db, clock }: Pick<Instance, 'db' | 'clock'>,
  source: string,
  given: Partial<Entry>[],
): Promise<void> {
  const entries = given.map(inventEntry);
  const document = { format: 'feed' as const, entries, setAside: [], day: null, total: null };
  await storeDocument(db, document, { source, backfill: false, day: null, now: clock.now() });
}

/** The external ids of each paper's listings, sorted. */
export async function storedGroups({ db }: Pick<Instance, 'db'>): Promise<string[]> {
  const listings = await db.selectFrom('listings').select(['externalId', 'paperId']).execute();
  const papers = await db.selectFrom('papers').select('id').execute();
  const members = (id: number): string[] =>
    listings.filter(({ paperId }) => paperId === id).map(({ externalId }) => externalId);
  return papers.map(({ id }) => members(id).sort().join(' ')).sort();
}
