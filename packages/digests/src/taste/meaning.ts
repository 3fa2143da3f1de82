import { similarity, toUnitLength } from '@offprint/topics';
import { shippedModel } from './model.ts';

/** An embedding without what all papers share, so that unrelated papers have a cosine near 0. */
export interface Meaning {
  vector: Float32Array;
  /** One bit per dimension. The share that two meanings disagree on estimates their angle. */
  signs: Int32Array;
}

/**
 * A cosine of about 0.2. Comparing signs is ten times cheaper than multiplying vectors, and nearly
 * all pairs stop there.
 */
const MAX_DISAGREEMENT = 0.44;
const BITS = 32;

/** `vector` has unit length. */
export function withSigns(vector: Float32Array): Meaning {
  const signs = new Int32Array(Math.ceil(vector.length / BITS));
  vector.forEach((value, i) => {
    if (value > 0) signs[i >> 5] = (signs[i >> 5] as number) | (1 << i);
  });
  return { vector, signs };
}

/** Null for a vector that cannot be from the embedding model the ranking was fitted to. */
export function meaningOf(embedding: Float32Array): Meaning | null {
  const { centre, components } = shippedModel();
  if (embedding.length !== centre.length || !(similarity(embedding, embedding) > 0)) return null;
  const vector = embedding.map((value, i) => value - (centre[i] as number));
  for (const { damping, direction } of components) {
    const excess = damping * similarity(vector, direction);
    for (let i = 0; i < vector.length; i++)
      vector[i] = (vector[i] as number) - excess * (direction[i] as number);
  }
  return withSigns(toUnitLength(vector));
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The meanings of a pool's papers, with all their signs side by side for a quick scan. */
export interface MeaningIndex {
  vectors: (Float32Array | null)[];
  signs: Int32Array;
}

export function indexMeanings(meanings: readonly (Meaning | null)[]): MeaningIndex {
  const width = meanings.find((meaning) => meaning !== null)?.signs.length ?? 0;
  const signs = new Int32Array(meanings.length * width);
  meanings.forEach((meaning, paper) => {
    if (meaning) signs.set(meaning.signs, paper * width);
  });
  return { vectors: meanings.map((meaning) => meaning?.vector ?? null), signs };
}

/** The cosine of a meaning to a paper's, or 0 when they are far apart. */
export function closeness(index: MeaningIndex, paper: number, { vector, signs }: Meaning): number {
  const own = index.vectors[paper];
  let disagreements = 0;
  for (let i = 0, at = paper * signs.length; i < signs.length; i++, at++)
    disagreements += countBits((signs[i] as number) ^ (index.signs[at] as number));
  if (!own || disagreements > MAX_DISAGREEMENT * vector.length) return 0;
  return Math.max(0, similarity(own, vector));
}
