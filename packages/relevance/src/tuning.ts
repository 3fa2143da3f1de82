/** The settings that `npm run relevance` cross-validates. Matches are cosines, more or less. */
export interface Tuning {
  /** The pool's best matches stand in for likes, and together weigh as this many. */
  feedback: number;
  /** The share of the dislikes' profile that is taken from a subject's. */
  dislikes: number;
  /** Likes that are less alike than this are separate subjects. */
  closeness: number;
  /** The match that makes a pick, and so a score of 1. */
  pick: number;
}

export const TUNING: Tuning = { feedback: 3, dislikes: 0.2, closeness: 0.04, pick: 0.165 };
export const X: any = { anchor: .08, floor: .07, need: .15, K: 150, loo: 0, rounds: 2, many: 99, fb: 20, qf: 10, out: .75, qw: 1, minG: 2, pi: .9, part: .85, AK: 40, refw: .3, fond: 1, UK: 40, ref: .1, dc: .06, ag: .13, agn: .6, likew: .33, bar: .9, cand: 150, cap: 1.3, pow: 1 };
