import { indexTerms, type TermIndex } from '@offprint/words';
import { LRUCache } from 'lru-cache';
import type { Described } from './describe-sample.ts';
import { closeness, indexVectors, type VectorIndex } from './signed-vectors.ts';

/** How a paper's likeness to several samples becomes one number. */
export interface Weighing {
  /** The weight of the squared cosine of embeddings, beside a weight of 1 for the cosine of terms. */
  embedding: number;
  /** The same, for subjects. */
  subject: number;
  /** What terms and subjects are multiplied by to make up for a missing embedding. */
  wordsAlone: number;
  /** The weight of each sample relative to the next nearer one. */
  decay: number;
  /** The evidence from a single sample at which a paper is clearly related. */
  clear: number;
  /** More samples give more chance resemblances: `clear` grows by this share as they double. */
  crowding: number;
}

export interface Evidence {
  /** For each paper; 1 is clearly related. */
  strength: Float32Array;
  /** For each paper, the sample most like it. */
  nearest: Int32Array;
}

export interface PoolIndex {
  terms: TermIndex;
  embeddings: VectorIndex;
  subjects: VectorIndex;
  /** Readers of one topic like the same papers, so a send meets the same samples again and again. */
  likenesses: LRUCache<Described, { weighing: Weighing; row: Float32Array }>;
}

const CACHED_BYTES = 16_000_000;
/** Lighter terms of an abstract are words like "model": most of the work, and none of the answer. */
const MIN_WEIGHT = 0.025;

export function indexPool(papers: readonly Described[]): PoolIndex {
  const max = Math.ceil(Math.min(2000, CACHED_BYTES / (4 * papers.length)));
  return {
    terms: indexTerms(papers),
    embeddings: indexVectors(papers.map((it) => it.embedding)),
    subjects: indexVectors(papers.map((it) => it.subject)),
    likenesses: new LRUCache({ max }),
  };
}

/** How like the sample each paper of the pool is. */
function likenessesTo(index: PoolIndex, sample: Described, weighing: Weighing): Float32Array {
  const { terms, embeddings, subjects, likenesses } = index;
  const known = likenesses.get(sample);
  if (known?.weighing === weighing) return known.row;
  const query = Array.from(sample.terms, (term, i): [number, number] => [
    term,
    sample.weights[i] ?? 0,
  ]);
  const row = terms(query.filter(([, weight]) => weight >= MIN_WEIGHT));
  for (let paper = 0; paper < row.length; paper++) {
    const subject = weighing.subject > 0 ? closeness(subjects, paper, sample.subject) : 0;
    const words = (row[paper] as number) + weighing.subject * subject ** 2;
    row[paper] =
      sample.embedding && embeddings.vectors[paper]
        ? words + weighing.embedding * closeness(embeddings, paper, sample.embedding) ** 2
        : words * weighing.wordsAlone;
  }
  likenesses.set(sample, { weighing, row });
  return row;
}

/** Only a paper's nearest samples count, so a reader's other interests do not dilute it. */
const NEIGHBOURS = 4;

/** Keeps the paper's best likenesses in falling order, and says whether this one is the best. */
function keepBest(best: Float32Array, paper: number, likeness: number): boolean {
  const first = paper * NEIGHBOURS;
  let at = first + NEIGHBOURS - 1;
  if (likeness <= (best[at] as number)) return false;
  for (; at > first && likeness > (best[at - 1] as number); at--) best[at] = best[at - 1] as number;
  best[at] = likeness;
  return at === first;
}

export function gatherEvidence(
  index: PoolIndex,
  samples: readonly Described[],
  weighing: Weighing,
): Evidence {
  const size = index.embeddings.vectors.length;
  const strength = new Float32Array(size);
  const nearest = new Int32Array(size);
  if (samples.length === 0) return { strength, nearest };

  const best = new Float32Array(size * NEIGHBOURS);
  samples.forEach((sample, at) => {
    const row = likenessesTo(index, sample, weighing);
    for (let paper = 0; paper < size; paper++)
      if (keepBest(best, paper, row[paper] as number)) nearest[paper] = at;
  });

  const clear = weighing.clear * (1 + weighing.crowding * Math.log2(samples.length));
  for (let paper = 0; paper < size; paper++) {
    let sum = 0;
    for (let rank = NEIGHBOURS - 1; rank >= 0; rank--)
      sum = sum * weighing.decay + (best[paper * NEIGHBOURS + rank] as number);
    strength[paper] = sum / clear;
  }
  return { strength, nearest };
}
