import type { TopicDefinition } from '../../packages/topics/src/definitions/topic-file.ts';
import { fitLogistic, sigmoid } from '../../packages/topics/src/tagger/logistic.ts';
import type { Model } from '../../packages/topics/src/tagger/model-file.ts';
import { passageOf } from '../../packages/topics/src/tagger/passage.ts';
import { createPhraseFinder } from '../../packages/topics/src/tagger/phrases.ts';
import { dotRow, joinRows, type Row, rowAt } from '../../packages/topics/src/tagger/rows.ts';
import { type CorpusPaper, targetOf } from '../../packages/trainer/src/labelled-corpus.ts';
import { type Tally, tallyTopic } from '../../packages/trainer/src/tally.ts';
import { type PaperWithFeatures, withFeatures } from '../../packages/trainer/src/train-model.ts';
import { UNSURE } from '../../packages/trainer/src/train-topic.ts';
import { sumTallies, without } from './estimates.ts';

/** Tags a paper that contains any phrase of the topic's file and none of its exclusions. */
export function keywordBaseline(topic: TopicDefinition, papers: CorpusPaper[]): Tally {
  const findPhrases = createPhraseFinder(topic.phrases);
  const findExclusions = createPhraseFinder(topic.exclusions);
  return tallyTopic(topic.slug, papers, (paper) => {
    const passage = passageOf(paper);
    return findPhrases(passage).length > 0 && findExclusions(passage).length === 0;
  });
}

/** Logistic regression on TF-IDF, cut at the topic's base rate, with the tagger's labels and folds. */
export function tfIdfBaseline(
  model: Model,
  slug: string,
  labelled: CorpusPaper[],
  folds: CorpusPaper[][],
): Tally {
  const bias = model.lexicon.ids.size;
  const rowOf = ({ features }: PaperWithFeatures): Row =>
    joinRows(features.terms, rowAt(bias, [1]));
  const read = withFeatures(model, labelled);
  const tallies = folds.map((fold) => {
    const examples = without(read, fold)
      .map((paper) => ({ row: rowOf(paper), target: targetOf(paper, slug) ?? UNSURE }))
      .filter(({ target }) => target !== UNSURE);
    const weights = fitLogistic(examples, { width: bias + 1, cost: 100, passes: 30 });
    const rate = examples.filter(({ target }) => target === 1).length / examples.length;
    const isTagged = (paper: PaperWithFeatures): boolean =>
      sigmoid(dotRow(rowOf(paper), weights)) > rate;
    return tallyTopic(slug, withFeatures(model, fold), isTagged);
  });
  return sumTallies(tallies);
}
