import { similarity } from '@offprint/embeddings';
import type { PaperText } from '../tagger/passage.ts';
import { timeSliced } from '../time-sliced.ts';
import { closeness } from './closeness.ts';
import { type PaperProfile, profilePapers } from './profiles.ts';
import { tokenize } from './tokens.ts';

export interface ComparablePaper extends PaperText {
  id: string;
  vector: Float32Array | null;
}

/** Below this, two papers share little more than the language of their field. */
const MIN_CLOSENESS = 0.05;

/** Reads the pool once, for finding the neighbours of many of its papers. Papers go by index. */
export async function createNeighbourFinder(
  pool: readonly ComparablePaper[],
): Promise<(paper: number, count: number) => Promise<number[]>> {
  const { tokenized } = await tokenize(pool);
  const profiles = await profilePapers(tokenized, pool);
  return async (paper, count) => {
    const own = profiles[paper] as PaperProfile;
    const ownWeights = new Map(Array.from(own.terms, (term, i) => [term, own.weights[i]]));
    const found: { other: number; close: number }[] = [];
    for await (const [other, { terms, weights, vector }] of timeSliced(profiles.entries())) {
      const byWords = terms.reduce(
        (sum, term, i) => sum + (ownWeights.get(term) ?? 0) * (weights[i] as number),
        0,
      );
      const close = closeness(byWords, own.vector && vector && similarity(own.vector, vector));
      if (other !== paper && close >= MIN_CLOSENESS) found.push({ other, close });
    }
    return found
      .sort((a, b) => b.close - a.close)
      .slice(0, count)
      .map(({ other }) => other);
  };
}

/**
 * Up to `count` papers of `pool` that are close to `paper`, closest first. The whole pool is read
 * on each call, so a page should pass a shortlist of a few hundred.
 */
export async function relatedPapers<Paper extends ComparablePaper>(
  paper: ComparablePaper,
  pool: readonly Paper[],
  count: number,
): Promise<Paper[]> {
  const others = pool.filter(({ id }) => id !== paper.id);
  const neighboursOf = await createNeighbourFinder([...others, paper]);
  return (await neighboursOf(others.length, count)).map((index) => others[index] as Paper);
}
