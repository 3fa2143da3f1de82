import { similarity, toUnitLength } from '@offprint/embeddings';
import { shippedModel } from './model.ts';

/** An embedding without what all papers share, so that unrelated papers have a cosine near 0. */
export interface SignedVector {
  vector: Float32Array;
  /** One bit per dimension. The share that two embeddings disagree on estimates their angle. */
  signs: Int32Array;
}

/**
 * A cosine of about 0.2. Comparing signs is ten times cheaper than multiplying vectors, and nearly
 * all pairs stop there.
 */
const MAX_DISAGREEMENT = 0.44;
const BITS = 32;

/** `vector` has unit length. */
export function withSigns(vector: Float32Array): SignedVector {
  const signs = new Int32Array(Math.ceil(vector.length / BITS));
  vector.forEach((value, i) => {
    if (value > 0) signs[i >> 5] = (signs[i >> 5] as number) | (1 << i);
  });
  return { vector, signs };
}

/** Null for a vector that cannot be from the embedding model the ranking was fitted to. */
export function centredEmbedding(embedding: Float32Array): SignedVector | null {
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

/** The embeddings of a pool's papers, with all their signs side by side for a quick scan. */
export interface VectorIndex {
  vectors: (Float32Array | null)[];
  signs: Int32Array;
}

export function indexVectors(embeddings: readonly (SignedVector | null)[]): VectorIndex {
  const width = embeddings.find((embedding) => embedding !== null)?.signs.length ?? 0;
  const signs = new Int32Array(embeddings.length * width);
  embeddings.forEach((embedding, paper) => {
    if (embedding) signs.set(embedding.signs, paper * width);
  });
  return { vectors: embeddings.map((embedding) => embedding?.vector ?? null), signs };
}

/** The cosine of a embedding to a paper's, or 0 when they are far apart. */
export function closeness(
  index: VectorIndex,
  paper: number,
  { vector, signs }: SignedVector,
): number {
  const own = index.vectors[paper];
  let disagreements = 0;
  for (let i = 0, at = paper * signs.length; i < signs.length; i++, at++)
    disagreements += countBits((signs[i] as number) ^ (index.signs[at] as number));
  if (!own || disagreements > MAX_DISAGREEMENT * vector.length) return 0;
  return Math.max(0, similarity(own, vector));
}
