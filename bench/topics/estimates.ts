import {
  createTagger,
  type Model,
  seededRandom,
  shuffled,
  type Tagger,
  type TopicDefinition,
} from '@offprint/topics';
import type { CorpusPaper, LabelledCorpus } from '../../packages/trainer/src/labelled-corpus.ts';
import { type Tally, tallyTagger } from '../../packages/trainer/src/tally.ts';
import { trainTopics, withFeatures } from '../../packages/trainer/src/train-model.ts';

const DEV_FOLDS = 5;
const JUDGED_PER_TOPIC = 30;

export function sumTallies(tallies: Iterable<Tally>): Tally {
  const sum = { right: 0, wrong: 0, missed: 0, unsure: 0 };
  for (const { right, wrong, missed, unsure } of tallies) {
    sum.right += right;
    sum.wrong += wrong;
    sum.missed += missed;
    sum.unsure += unsure;
  }
  return sum;
}

export function devFolds(dev: CorpusPaper[]): CorpusPaper[][] {
  const order = shuffled(dev, seededRandom(1));
  return Array.from({ length: DEV_FOLDS }, (_, fold) =>
    order.filter((_, i) => i % DEV_FOLDS === fold),
  );
}

export function labelledPapers({ training, dev }: LabelledCorpus): CorpusPaper[] {
  return [...training.filter((paper) => paper.labels), ...dev];
}

export function without<Paper extends CorpusPaper>(papers: Paper[], left: CorpusPaper[]): Paper[] {
  const ids = new Set(left.map(({ id }) => id));
  return papers.filter(({ id }) => !ids.has(id));
}

/** Tags each fold with weights, and a calibration, that were trained on every other label. */
export function estimateQuality(
  model: Model,
  topics: TopicDefinition[],
  labelled: CorpusPaper[],
  folds: CorpusPaper[][],
): Map<string, Tally> {
  const papers = withFeatures(model, labelled);
  const results = folds.map((fold) => {
    const retrained = { ...model, topics: trainTopics(model, topics, without(papers, fold)) };
    return tallyTagger(createTagger(topics, new Map(), retrained), fold);
  });
  return new Map(
    topics.map(({ slug }) => [slug, sumTallies(results.flatMap((fold) => fold.get(slug) ?? []))]),
  );
}

/**
 * By slug, how many papers the tagger chose and a random few of them for judging. Papers are ranked
 * before they are tagged, so a slightly changed model draws mostly the same ones.
 */
export function drawForJudging(
  tagger: Tagger,
  papers: CorpusPaper[],
): Map<string, { tagged: number; drawn: CorpusPaper[] }> {
  const order = shuffled(papers, seededRandom(1));
  const tagged = order.map((paper) => ({ paper, tags: tagger.tag(paper) }));
  return new Map(
    [...tagger.versions.keys()].map((slug) => {
      const chosen = tagged.filter(({ tags }) => tags.some(({ topic }) => topic === slug));
      const drawn = chosen.slice(0, JUDGED_PER_TOPIC).map(({ paper }) => paper);
      return [slug, { tagged: chosen.length, drawn }];
    }),
  );
}
