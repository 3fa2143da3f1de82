import { hashText } from '@offprint/words';
import { type Author, parseAuthors } from './authors.ts';
import { type Comparable, identifiersOf } from './comparable.ts';
import { contentWords, phrasesOf, wordsOf } from './words.ts';

/** A key held by more records than this says little and costs much, so it is ignored. */
export const CROWDED_KEY = 50;

/** How many of the records that share most keys with a paper are compared with it. */
export const MAX_CANDIDATES = 10;

/**
 * At most 16 signed 32-bit keys, of which two records of one paper nearly always share some. Each
 * joins several facts, so that few other papers hold it however large the store grows. Keys get
 * stored: they depend on nothing that is trained.
 */
export function candidateKeys(paper: Comparable): number[] {
  const { arxivId, doi } = identifiersOf(paper);
  const title = wordsOf(paper.title);
  const abstract = contentWords(wordsOf(paper.abstract ?? ''));
  const authors = parseAuthors(paper.authors);
  const lead = authors[0]?.family;
  const keys = [
    ...hashAll('arxiv', arxivId ? [arxivId] : []),
    ...hashAll('doi', doi ? [doi] : []),
    ...[wholeTitleKey(paper.title) ?? []].flat(),
    ...lowest(4, hashAll('abstract', phrasesOf(abstract, 4))),
    ...lowest(2, hashAll('phrase', phrasesOf(contentWords(title), 3))),
    ...hashAll('team', teamsOf(authors)),
    ...lowest(3, hashAll(`lead ${lead}`, lead ? phrasesOf(contentWords(title), 2) : [])),
  ];
  return [...new Set(keys)];
}

export function wholeTitleKey(title: string): number | undefined {
  const words = wordsOf(title);
  return hashAll('title', words.length > 0 ? [words.join('')] : [])[0];
}

/** Pairs of authors at the ends of the list, where revisions change it least. */
function teamsOf(authors: Author[]): string[] {
  const names = authors.map(({ family, given }) => `${given[0]?.[0] ?? ''} ${family}`);
  if (names.length < 2) return names;
  const pairs = [
    [0, 1],
    [0, 2],
    [0, names.length - 1],
    [names.length - 2, names.length - 1],
  ];
  return pairs
    .map((places) => places.flatMap((place) => names[place] ?? []))
    .filter((pair) => pair.length === 2)
    .map((pair) => pair.sort().join(','));
}

/** A min-hash sample: texts that share many phrases tend to keep the same ones. */
function lowest(count: number, hashes: number[]): number[] {
  return [...new Set(Int32Array.from(hashes).sort())].slice(0, count);
}

function hashAll(kind: string, texts: string[]): number[] {
  const seed = hash(kind, 0x811c9dc5);
  return texts.map((text) => hash(text, seed));
}

/** FNV-1a, then MurmurHash3's finaliser, as sampling by order needs well-mixed high bits. */
function hash(text: string, seed: number): number {
  let state = hashText(text, seed);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return state ^ (state >>> 16);
}
