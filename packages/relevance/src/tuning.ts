/** The settings that `npm run relevance` cross-validates. Matches are cosines, more or less. */
export interface Tuning {
  /** The pool's best matches stand in for likes, and together weigh as this many, plus half the likes. */
  feedback: number;
  /** The share of the dislikes' profile that is taken from a subject's. */
  dislikes: number;
  /** Likes that are less alike than this are separate subjects. */
  closeness: number;
  /** The match that makes a pick, and so a score of 1. */
  pick: number;
}

export const TUNING: Tuning = { feedback: 3, dislikes: 0.2, closeness: 0.05, pick: 0.17 };
