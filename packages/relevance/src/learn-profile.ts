import {
  highest,
  strongest,
  type TermSpace,
  toUnit,
  type Vector,
  type Weighted,
} from './term-space.ts';

export interface Lesson {
  /** The reader's own words for the subject. */
  words?: Vector;
  examples: Vector[];
  /** Added to the profile in every round, so their weights are negative. */
  against: Weighted[];
  /** How many examples the pool's best matches are worth together, besides half of those given. */
  feedback: number;
}

const PROFILE_TERMS = 100;
/** How many of the pool's best matches are read, from which match up, and what margin over it they need in all. */
const FEEDBACK = { papers: 50, floor: 0.08, margin: 0.35 };

/** The reader's own words count for less as examples show what they meant. */
export function weightOfWords(examples: number): number {
  return 0.6 / (1 + examples / 10);
}

export function meanOf(space: TermSpace, vectors: Vector[]): Vector {
  return space.sum(vectors.map((vector) => [vector, 1 / vectors.length]));
}

/** What the parts have more of than the pool has, at unit length. */
export function excessOf(space: TermSpace, parts: Weighted[], terms: number): Vector {
  const total = parts.reduce((sum, [, weight]) => sum + weight, 0);
  const excess = space.sum(parts, (sum, column) => sum - total * space.usual(column));
  return toUnit(strongest(excess, terms));
}

export function usualMatch(space: TermSpace, { columns, weights }: Vector): number {
  return columns.reduce((sum, column, i) => sum + space.usual(column) * (weights[i] as number), 0);
}

/** The mean of the pool's best matches, and how far to trust it, from 0 to 1. */
function feedbackFor(space: TermSpace, profile: Vector): Weighted {
  const matches = space.match(profile);
  const floor = FEEDBACK.floor + usualMatch(space, profile);
  const best = highest(matches, FEEDBACK.papers, floor);
  const margins = best.map((paper) => (matches[paper] as number) - floor);
  const total = margins.reduce((sum, margin) => sum + margin, 0);
  const parts = best.map(
    (paper, i): Weighted => [space.paper(paper), (margins[i] as number) / total],
  );
  // The best match does not count, or a lone chance match would vouch for itself and become a pick.
  return [space.sum(parts), Math.min(1, (total - (margins[0] ?? 0)) / FEEDBACK.margin)];
}

/** Rocchio's method with pseudo-relevance feedback. The profile has unit length. */
export function learnProfile(
  space: TermSpace,
  { words, examples, against, feedback }: Lesson,
): Vector {
  const given: Weighted = [meanOf(space, examples), examples.length];
  const stated: Weighted[] = words ? [[words, weightOfWords(examples.length)]] : [];
  const profileOf = (parts: Weighted[], trust: number): Vector => {
    const learned: Weighted = [
      excessOf(space, parts, PROFILE_TERMS),
      examples.length > 0 ? 1 : trust,
    ];
    return toUnit(space.sum([learned, ...stated, ...against]));
  };
  let profile = profileOf([given], 0);
  // Only a profile that starts from words alone gains from a second round.
  for (let round = 0; round < (examples.length > 0 ? 1 : 2); round++) {
    const [found, trust] = feedbackFor(space, profile);
    if (trust === 0) break;
    profile = profileOf([given, [found, trust * (feedback + examples.length / 2)]], trust);
  }
  return profile;
}
