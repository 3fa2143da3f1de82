import type { Described } from './describe-sample.ts';
import { gatherEvidence, indexPool, type Weighing } from './evidence.ts';

export interface Taste {
  liked: readonly Described[];
  disliked: readonly Described[];
  interests: readonly Described[];
}

export interface Reason {
  kind: 'liked' | 'interest';
  index: number;
}

export interface TasteScores {
  /** For each paper of the pool, from -1 to 1. The other papers of the pool have no effect on it. */
  affinity: Float32Array;
  /** The like or interest behind a paper's affinity, or null when that is too faint to be a reason. */
  because(paperIndex: number): Reason | null;
}

export interface TastePool {
  score(taste: Taste): TasteScores;
}

/** From here on a paper is clearly related to a reader's likes or interests, whatever its topics. */
export const STRONG_AFFINITY = 0.5;
const MIN_AFFINITY_OF_REASON = 0.25;

/** `embedding`, `subject` and `decay` are tuned by bench/ranking.ts, which also reports what the others select. */
export const VOTE_WEIGHING: Weighing = {
  embedding: 0.1,
  subject: 0.1,
  wordsAlone: 1.1,
  decay: 0.7,
  clear: 0.14,
  crowding: 0.25,
};

/** A few words match a paper more easily than a whole abstract does, and often only by meaning. */
const INTEREST_WEIGHING: Weighing = {
  embedding: 0.7,
  subject: 0,
  wordsAlone: 1.7,
  decay: 0.2,
  clear: 0.18,
  crowding: 0.05,
};

/** Flat near 0, where resemblance is chance, and `STRONG_AFFINITY` at a strength of 1. */
function saturate(strength: number): number {
  const cube = strength * strength * strength;
  return cube / (1 + cube);
}

/** Scoring takes time in proportion to the pool's size times the reader's number of samples. */
export function createTastePool(
  papers: readonly Described[],
  voteWeighing: Weighing = VOTE_WEIGHING,
): TastePool {
  const index = indexPool(papers);
  return {
    score(taste): TasteScores {
      const liked = gatherEvidence(index, taste.liked, voteWeighing);
      const disliked = gatherEvidence(index, taste.disliked, voteWeighing);
      const interest = gatherEvidence(index, taste.interests, INTEREST_WEIGHING);
      const affinity = new Float32Array(papers.length);
      for (let paper = 0; paper < papers.length; paper++) {
        const wanted = Math.max(
          liked.strength[paper] as number,
          interest.strength[paper] as number,
        );
        // Within one topic a paper resembles both likes and dislikes, so it is the gap that counts.
        const lead = wanted - (disliked.strength[paper] as number);
        affinity[paper] = Math.sign(lead) * saturate(Math.abs(lead));
      }
      return {
        affinity,
        because(paper): Reason | null {
          if ((affinity[paper] ?? 0) < MIN_AFFINITY_OF_REASON) return null;
          return (liked.strength[paper] as number) > (interest.strength[paper] as number)
            ? { kind: 'liked', index: liked.nearest[paper] as number }
            : { kind: 'interest', index: interest.nearest[paper] as number };
        },
      };
    },
  };
}
