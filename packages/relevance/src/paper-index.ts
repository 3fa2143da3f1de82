import type { TermWeights } from '@offprint/words';
import { type DescribedPaper, describePaper, type PaperFacts } from './describe-paper.ts';

/** A sparse matrix: line `i` has the entries from `starts[i]` up to `starts[i + 1]`. */
interface Lines {
  starts: Int32Array;
  places: Int32Array;
  weights: Float32Array;
}

/** Plain data, which `postMessage` can send. A paper is known by its position, and a term by its column. */
export interface PaperIndex {
  size: number;
  /** A hash table of columns plus one, with linear probing. */
  table: Int32Array;
  /** By column. */
  terms: Int32Array;
  /** By column, the term's weight summed over all papers. */
  totals: Float32Array;
  byPaper: Lines;
  byColumn: Lines;
  papersOfTopic: Map<string, Int32Array>;
}

// In shared memory, so that an index crosses threads without a copy.
const sharedInts = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(4 * length));
const sharedFloats = (length: number): Float32Array =>
  new Float32Array(new SharedArrayBuffer(4 * length));

function placeOf(table: Int32Array, terms: Int32Array, term: number): number {
  const mask = table.length - 1;
  let place = term & mask;
  while (table[place] !== 0 && terms[(table[place] as number) - 1] !== term)
    place = (place + 1) & mask;
  return place;
}

/** -1 when no paper has the term. */
export function columnOf({ table, terms }: PaperIndex, term: number): number {
  return (table[placeOf(table, terms, term)] as number) - 1;
}

function invert(byPaper: Lines, width: number): Pick<PaperIndex, 'byColumn' | 'totals'> {
  const { length } = byPaper.places;
  const starts = sharedInts(width + 1);
  for (let i = 0; i < length; i++) (starts[(byPaper.places[i] as number) + 1] as number)++;
  for (let i = 0; i < width; i++) (starts[i + 1] as number) += starts[i] as number;
  const [places, weights] = [sharedInts(length), sharedFloats(length)];
  const [next, totals] = [starts.slice(), sharedFloats(width)];
  let paper = 0;
  for (let i = 0; i < length; i++) {
    while (i >= (byPaper.starts[paper + 1] as number)) paper++;
    const [column, weight] = [byPaper.places[i] as number, byPaper.weights[i] as number];
    const entry = (next[column] as number)++;
    places[entry] = paper;
    weights[entry] = weight;
    (totals[column] as number) += weight;
  }
  return { byColumn: { starts, places, weights }, totals };
}

function groupByTopic(papers: DescribedPaper[]): PaperIndex['papersOfTopic'] {
  const members = new Map<string, number[]>();
  papers.forEach(({ topics }, paper) => {
    for (const topic of new Set(topics))
      if (!members.get(topic)?.push(paper)) members.set(topic, [paper]);
  });
  return new Map([...members].map(([topic, some]) => [topic, new Int32Array(some)]));
}

/** It takes seconds, so a service calls it in a thread. Papers may have been described already. */
export function indexPapers(given: readonly (PaperFacts | DescribedPaper)[]): PaperIndex {
  const size = given.length;
  const papers: DescribedPaper[] = [];
  const starts = sharedInts(size + 1);
  for (const paper of given) {
    const described = 'terms' in paper ? paper : describePaper(paper);
    const end = (starts[papers.length] as number) + described.terms.length;
    starts[papers.push(described)] = end;
  }

  const entries = starts[size] as number;
  const byPaper = { starts, places: sharedInts(entries), weights: sharedFloats(entries) };
  const table = sharedInts(2 ** Math.ceil(Math.log2(entries + 1)));
  const terms = new Int32Array(entries);
  let width = 0;
  for (let paper = 0; paper < size; paper++) {
    const [own, start] = [papers[paper] as DescribedPaper, starts[paper] as number];
    byPaper.weights.set(own.weights, start);
    own.terms.forEach((term, i) => {
      const place = placeOf(table, terms, term);
      if (table[place] === 0) {
        terms[width] = term;
        table[place] = ++width;
      }
      byPaper.places[start + i] = (table[place] as number) - 1;
    });
  }
  const kept = sharedInts(width);
  kept.set(terms.subarray(0, width));
  const inverse = invert(byPaper, width);
  const papersOfTopic = groupByTopic(papers);
  return { size, table, terms: kept, byPaper, ...inverse, papersOfTopic };
}

export function termsOfPaper({ byPaper, terms }: PaperIndex, paper: number): TermWeights {
  const [from, to] = [byPaper.starts[paper] ?? 0, byPaper.starts[paper + 1] ?? 0];
  return {
    terms: byPaper.places.slice(from, to).map((column) => terms[column] as number),
    weights: byPaper.weights.subarray(from, to),
  };
}

/** Adds `weight` times the column's entry to each paper's sum. A column that the index lacks adds nothing. */
export function addColumn(
  index: PaperIndex,
  sums: Float32Array,
  column: number,
  weight: number,
): void {
  if (column < 0 || column >= index.terms.length) return;
  const { starts, places, weights } = index.byColumn;
  const end = starts[column + 1] as number;
  for (let i = starts[column] as number; i < end; i++)
    (sums[places[i] as number] as number) += weight * (weights[i] as number);
}
