import {
  createListRanker,
  describePaper,
  indexPapers,
  scorePapers,
  trainTaste,
} from '@offprint/relevance';
import { DEFAULT_SHARED } from './duplicates-data.ts';
import { mean, pairedGain } from './paired.ts';
import { baselinesOver } from './ranking-baselines.ts';
import { readPapers } from './ranking-data.ts';
import { type StandIn, standInReaders } from './ranking-readers.ts';
import { markdownTable } from './table.ts';

// Usage: tsx bench/ranking.ts [SHARED_FOLDER]
// An author's earlier papers are likes, and their last is ranked among its day's papers of its category.

const CUTOFF = 10;
const NEGATIVES = 1_000;

/** With one relevant paper, nDCG is the discount at its rank. Ties count against it. */
function gainOf({ candidates, target }: StandIn, scoreOf: (paper: number) => number): number {
  const own = scoreOf(target);
  const rank = candidates.filter((paper) => !(scoreOf(paper) < own)).length;
  return rank <= CUTOFF ? 1 / Math.log2(rank + 1) : 0;
}

const papers = await readPapers(process.argv[2] ?? DEFAULT_SHARED);
const baselines = baselinesOver(papers);
const described = papers.map((paper) => ({ ...describePaper(paper), day: paper.day }));
const [ranker, everything] = [await createListRanker(described), await indexPapers(described)];

const rows = [];
for (const [half, readers] of Object.entries(standInReaders(papers))) {
  const [ours, svm]: [number[], number[]] = [[], []];
  for (const reader of readers.toSorted((a, b) => a.target - b.target)) {
    const day = papers[reader.target]?.day;
    const taste = ranker.tasteOf({ topics: [], interests: [], likes: reader.liked, dislikes: [] });
    const { score } = scorePapers(trainTaste(taste, (await ranker.poolOn(day)).index), everything);
    ours.push(gainOf(reader, (paper) => score[paper] as number));
    const earlier = papers.findIndex((paper) => paper.day === day);
    svm.push(gainOf(reader, baselines.svm(reader.liked, earlier, NEGATIVES)));
  }
  rows.push([
    half,
    readers.length,
    mean(svm).toFixed(3),
    mean(ours).toFixed(3),
    pairedGain(ours, svm),
  ]);
}
console.log(markdownTable(['nDCG@10', 'Readers', 'TF-IDF SVM', 'Offprint', 'Gain'], rows));
