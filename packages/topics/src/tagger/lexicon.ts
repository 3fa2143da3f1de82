import { toUnitLength } from '@offprint/embeddings';
import type { Passage } from './passage.ts';
import { addScaled, type Row, rowOf } from './rows.ts';

/** What a corpus taught about words, without labels. A term is a stem or a pair of adjacent stems. */
export interface Lexicon {
  ids: Map<string, number>;
  /** Each term's inverse document frequency. */
  rarity: Float32Array;
  /** `centre.length` numbers for each term, to be multiplied by its entry in `vectorScales`. */
  vectors: Int8Array;
  vectorScales: Float32Array;
  /** The position of the average paper. */
  centre: Float32Array;
}

const TITLE_WEIGHT = 2;

/** Calls `visit` with each term and the positions of its first and last word. */
export function forEachTerm(
  { words }: Pick<Passage, 'words'>,
  visit: (term: string, first: number, last: number) => void,
): void {
  let previous = '';
  words.forEach(({ stem, startsClause }, position) => {
    visit(stem, position, position);
    if (position > 0 && !startsClause) visit(`${previous} ${stem}`, position - 1, position);
    previous = stem;
  });
}

export function countTerms(ids: Lexicon['ids'], passage: Passage): Map<number, number> {
  const counts = new Map<number, number>();
  forEachTerm(passage, (term, first) => {
    const id = ids.get(term);
    if (id === undefined) return;
    counts.set(id, (counts.get(id) ?? 0) + (first < passage.titleWords ? TITLE_WEIGHT : 1));
  });
  return counts;
}

/** TF-IDF, of unit length. */
export function weighTerms(rarity: Float32Array, counts: Map<number, number>): Row {
  const { indices, values } = rowOf(counts);
  const weighed = values.map((count, i) => (1 + Math.log(count)) * (rarity[indices[i] ?? 0] ?? 0));
  return { indices, values: toUnitLength(weighed) };
}

/** The weighted sum of the terms' vectors. */
export function sumVectors(lexicon: Lexicon, { indices, values }: Row): Float32Array {
  const { vectors, vectorScales } = lexicon;
  const sum = new Float32Array(lexicon.centre.length);
  indices.forEach((id, i) => {
    const scale = (values[i] ?? 0) * (vectorScales[id] ?? 0);
    const start = id * sum.length;
    for (let d = 0; d < sum.length; d++) sum[d] = (sum[d] ?? 0) + scale * (vectors[start + d] ?? 0);
  });
  return sum;
}

/** A unit vector for the subject of a text. It is centred, so unrelated texts have a cosine near 0. */
export function positionOf(lexicon: Lexicon, terms: Row): Float32Array {
  const position = toUnitLength(sumVectors(lexicon, terms));
  if (terms.indices.length > 0) addScaled(position, lexicon.centre, -1);
  return toUnitLength(position);
}
