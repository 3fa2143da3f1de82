import type { TermWeights } from '@offprint/words';
import { addColumn, columnOf, type PaperIndex } from '../paper-index.ts';

/**
 * The match at which a watched draft's owner is told. On arXiv's AI categories the median draft then brings
 * a paper in ten weeks, and one in a crowded field two a week. `npm run similar` shows other bars.
 */
export const CLOSE_MATCH = 0.2;

/** The draft's match with each paper of the index. It does not depend on the other papers. */
export function matchesOfDraft({ terms, weights }: TermWeights, index: PaperIndex): Float32Array {
  const matches = new Float32Array(index.size);
  terms.forEach((term, i) => {
    addColumn(index, matches, columnOf(index, term), weights[i] as number);
  });
  return matches;
}

/** The positions of the papers that are close to one of the drafts, each with how close: 1 or more. */
export function closeWork(drafts: TermWeights[], index: PaperIndex): Map<number, number> {
  const close = new Map<number, number>();
  for (const draft of drafts)
    matchesOfDraft(draft, index).forEach((match, paper) => {
      if (match >= CLOSE_MATCH)
        close.set(paper, Math.max(match / CLOSE_MATCH, close.get(paper) ?? 0));
    });
  return close;
}
