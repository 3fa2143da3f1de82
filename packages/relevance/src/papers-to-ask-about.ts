import { similarities } from './group-examples.ts';
import type { PaperIndex } from './paper-index.ts';
import { PICK_SCORE, scorePapers } from './score-papers.ts';
import type { TasteModel } from './taste-model.ts';
import { highest, termSpace } from './term-space.ts';

export interface Asking {
  count?: number;
  /** Positions of papers that the reader has voted on, or must not be shown. */
  except?: ReadonlySet<number>;
}

/** A lower score is a chance match. A followed topic's papers score more than this. */
const MIN_SCORE = 0.15;
const CANDIDATES = 150;

/**
 * Positions of papers whose votes would teach most. Each stands for as many as possible of the likely
 * papers that no earlier one resembles (greedy facility location), so they are typical and varied.
 * There are fewer when few papers suit the reader.
 */
export function papersToAskAbout(
  model: TasteModel,
  index: PaperIndex,
  { count = 10, except = new Set() }: Asking = {},
): number[] {
  const { score, spokenAgainst } = scorePapers(model, index);
  // The golden ratio spreads ties, such as all of a topic's papers, evenly over the pool.
  const open = score.map((value, paper) =>
    spokenAgainst[paper] || except.has(paper) ? 0 : value + ((paper * 0.618034) % 1) / 1000,
  );
  const candidates = highest(open, CANDIDATES, MIN_SCORE);
  const { length } = candidates;
  const links = similarities(candidates.map(termSpace(index).paper));
  const likelihoods = candidates.map((paper) => Math.min(PICK_SCORE, score[paper] as number));
  const covered = new Float32Array(length);
  const gainOf = (at: number): number =>
    likelihoods.reduce((gain, likelihood, other) => {
      const closer = (links[at * length + other] as number) - (covered[other] as number);
      return gain + likelihood * Math.max(0, closer);
    }, 1e-9) * (likelihoods[at] as number);
  const chosen: number[] = [];
  while (chosen.length < Math.min(count, length)) {
    const gains = Float32Array.from(candidates, (_, at) => (chosen.includes(at) ? 0 : gainOf(at)));
    const [next = 0] = highest(gains, 1);
    chosen.push(next);
    covered.set(
      covered.map((link, other) => Math.max(link, links[next * length + other] as number)),
    );
    covered[next] = 1;
  }
  return chosen.map((at) => candidates[at] as number);
}
