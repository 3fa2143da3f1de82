import { type DescribedPaper, describePaper, type PaperFacts } from './describe-paper.ts';
import { indexPapers, type PaperIndex } from './paper-index.ts';
import type { Taste } from './taste.ts';
import { packTaste } from './taste-model.ts';
import { trainTaste } from './train-taste.ts';

// What off-thread.ts runs. The thread keeps no state, so it can end whenever it is idle.

export function index(papers: PaperFacts[]): PaperIndex {
  return indexPapers(papers);
}

export function describe(papers: PaperFacts[]): DescribedPaper[] {
  return papers.map(describePaper);
}

export function train({
  tastes,
  background,
}: {
  tastes: Taste[];
  background: PaperIndex;
}): Uint8Array[] {
  return tastes.map((taste) => new Uint8Array(packTaste(trainTaste(taste, background))));
}
