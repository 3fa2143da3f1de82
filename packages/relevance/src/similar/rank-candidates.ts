import type { TermWeights } from '@offprint/words';
import { highest } from '../term-space.ts';

/** Below this, two texts share little more than the language of their field. */
const MIN_MATCH = 0.03;
/** How many of the best matches are read, how much they weigh beside the text, and how often. */
const FEEDBACK = { papers: 30, weight: 3, rounds: 2 };

type Sums = Map<number, number>;

function add(sums: Sums, { terms, weights }: TermWeights, factor: number): Sums {
  terms.forEach((term, i) => {
    sums.set(term, (sums.get(term) ?? 0) + factor * (weights[i] as number));
  });
  return sums;
}

function dot(sums: Sums, { terms, weights }: TermWeights): number {
  let sum = 0;
  for (let i = 0; i < terms.length; i++)
    sum += (sums.get(terms[i] as number) ?? 0) * (weights[i] as number);
  return sum;
}

/** By position, how far each of the best papers stands above the rest. */
function marginsOf(scores: Float32Array): Map<number, number> {
  const best = highest(scores, FEEDBACK.papers + 1).map(
    (at) => [at, scores[at] as number] as const,
  );
  const floor = best[FEEDBACK.papers]?.[1] ?? 0;
  // The best is often the text's own paper, which has nothing to add to it.
  const ceiling = best[1]?.[1] ?? Number.POSITIVE_INFINITY;
  return new Map(best.map(([at, score]) => [at, Math.min(score, ceiling) - floor]));
}

/** Each paper's likeness to the best papers. None vouches for itself. */
function supportOf(papers: TermWeights[], scores: Float32Array): number[] {
  const margins = marginsOf(scores);
  const sums: Sums = new Map();
  let total = 0;
  for (const [at, margin] of margins) {
    add(sums, papers[at] as TermWeights, margin);
    total += margin;
  }
  return papers.map((paper, at) => {
    const margin = margins.get(at) ?? 0;
    const own = margin && margin * paper.weights.reduce((sum, weight) => sum + weight * weight, 0);
    return (dot(sums, paper) - own) / (total || 1);
  });
}

/**
 * The papers that match the draft, closest first. Pseudo-relevance feedback lifts those that are on its
 * subject above those that only happen to share a rare word with it.
 */
export function rankCandidates<Paper extends TermWeights>(
  draft: TermWeights,
  candidates: Paper[],
): Paper[] {
  const sought = add(new Map(), draft, 1);
  const found = candidates
    .map((paper) => ({ paper, match: dot(sought, paper) }))
    .filter(({ match }) => match >= MIN_MATCH);
  const papers = found.map(({ paper }) => paper);
  const matches = Float32Array.from(found, ({ match }) => match);
  let scores = matches;
  for (let round = 0; round < FEEDBACK.rounds; round++) {
    const support = supportOf(papers, scores);
    // Papers that are very like each other, such as a series, must not pass one that is closer to the draft by far.
    scores = matches.map(
      (match, at) => match + FEEDBACK.weight * Math.min(support[at] as number, 1.5 * match),
    );
  }
  return highest(scores, papers.length).map((at) => papers[at] as Paper);
}
