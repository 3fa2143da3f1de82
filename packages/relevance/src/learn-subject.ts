import {
  highest,
  lengthOf,
  strongest,
  type TermSpace,
  toUnit,
  type Vector,
  type Weighted,
} from './term-space.ts';
import { X } from './tuning.ts';

export interface Evidence {
  /** The reader's own words for the subject. */
  words?: Vector;
  liked: Vector[];
  /** Added to the profile in every round. Its weight is negative. */
  against: Weighted[];
  /** Papers of the pool that must not stand in for likes. */
  isRuledOut(paper: number): boolean;
}

/** What `vectors` have more of than the pool has, at unit length. */
export function profileOf(space: TermSpace, parts: Weighted[], terms: number): Vector {
  const total = parts.reduce((sum, [, weight]) => sum + weight, 0);
  const excess = space.sum(parts, (sum, column) => sum - total * space.usual(column));
  return toUnit(strongest(excess, terms));
}

export function usualMatch(space: TermSpace, { columns, weights }: Vector): number {
  return columns.reduce((sum, column, i) => sum + space.usual(column) * (weights[i] as number), 0);
}

/** The mean of the pool's best matches, and how far to trust it, from 0 to 1. */
function feedbackFor(space: TermSpace, profile: Vector, evidence: Evidence): Weighted {
  const matches = space.match(profile);
  const floor = X.floor + usualMatch(space, profile);
  const best = highest(matches, 4 * X.fb, floor)
    .filter((paper) => !evidence.isRuledOut(paper))
    .slice(0, X.fb);
  const margins = best.map((paper) => (matches[paper] as number) - floor);
  const total = margins.reduce((sum, margin) => sum + margin, 0);
  const parts = best.map(
    (paper, i): Weighted => [space.paper(paper), (margins[i] as number) / total],
  );
  // A term must recur, or a lone chance match would vouch for itself and become a pick.
  const shared = space.sum(parts, (sum, _, largest) => sum - X.loo * largest);
  return [shared, Math.min(1, (total - (margins[0] ?? 0)) / X.need)];
}

/** Rocchio's method with pseudo-relevance feedback. The profile has unit length. */
export function learnSubject(space: TermSpace, evidence: Evidence, feedbackWeight: number): Vector {
  const { words, liked, against } = evidence;
  const likes = space.sum(liked.map((like) => [like, 1 / liked.length]));
  const stated: Weighted[] = words ? [[words, X.qw / (1 + liked.length / X.qf)]] : [];
  const profileWith = (feedback: Weighted[]): Vector => {
    const examples: Weighted[] = [[likes, liked.length], ...feedback];
    const trust = Math.min(1, liked.length + (feedback[0]?.[1] ?? 0) / feedbackWeight);
    const wanted = space.sum([[profileOf(space, examples, X.K), trust], ...stated]);
    const profile = space.sum([[wanted, 1], ...against]);
    return lengthOf(wanted) > 0 ? toUnit(profile) : wanted;
  };
  let profile = profileWith([]);
  for (let round = 0; round < X.rounds; round++) {
    const [shared, trust] = feedbackFor(space, profile, evidence);
    if (trust === 0) break;
    profile = profileWith([[shared, trust * feedbackWeight]]);
  }
  return profile;
}
