import {
  createTagger,
  type Model,
  seededRandom,
  shuffled,
  type TopicDefinition,
  type TopicLabel,
} from '@offprint/topics';
import {
  type CorpusPaper,
  type LabelledCorpus,
  targetOf,
} from '../../packages/trainer/src/labelled-corpus.ts';
import { type Tally, tallyTagger } from '../../packages/trainer/src/tally.ts';
import { fitProfileWeights, simulateNewTopics } from '../../packages/trainer/src/train-model.ts';
import { UNSURE } from '../../packages/trainer/src/train-topic.ts';
import { without } from './estimates.ts';

/** What the author of a new topic has supplied. */
export interface Effort {
  /** Keeps only the first few phrases of the topic's file. */
  phrases?: number;
  examples: number;
  corrections: number;
}

const TOPIC_FOLDS = 3;

/** Random papers of the topic, and then random mistakes of the tagger that has those examples. */
function labelsFor(
  model: Model,
  topic: TopicDefinition,
  pool: CorpusPaper[],
  effort: Effort,
): TopicLabel[] {
  const sure = pool.flatMap((paper) => {
    const target = targetOf(paper, topic.slug) ?? UNSURE;
    return target === UNSURE ? [] : { paper, applies: target === 1 };
  });
  const examples = sure.filter(({ applies }) => applies).slice(0, effort.examples);
  const tagger = createTagger([topic], new Map([[topic.slug, examples]]), model);
  const corrections: TopicLabel[] = [];
  for (const label of sure) {
    if (corrections.length === effort.corrections) break;
    if (tagger.tag(label.paper).length > 0 !== label.applies) corrections.push(label);
  }
  return [...examples, ...corrections];
}

/**
 * Tags trained topics as if they were new: without their weights, and with profile weights fitted
 * to other topics only. Labels never come from the papers that are scored.
 */
export function estimateColdStart(
  model: Model,
  topics: TopicDefinition[],
  { training, uniform, dev }: LabelledCorpus,
  efforts: Effort[],
): { uniform: Map<string, Tally>; dev: Map<string, Tally> }[] {
  const unscored = without(training, uniform);
  const pool = shuffled(unscored, seededRandom(1));
  const simulations = simulateNewTopics(model, unscored);
  const folds = Array.from({ length: TOPIC_FOLDS }, (_, fold) => {
    const others = topics.filter((_, i) => i % TOPIC_FOLDS !== fold);
    const profileWeights = fitProfileWeights(others.map(({ slug }) => simulations.get(slug) ?? []));
    const unknown = topics.filter((topic) => !others.includes(topic));
    return { unknown, untrained: { ...model, topics: new Map(), profileWeights } };
  });
  return efforts.map((effort) => {
    const taggers = folds.map(({ unknown, untrained }) => {
      const drafts = unknown.map((topic) => {
        return { ...topic, phrases: topic.phrases.slice(0, effort.phrases) };
      });
      const labels = new Map(
        drafts.map((draft) => [draft.slug, labelsFor(untrained, draft, pool, effort)]),
      );
      return createTagger(drafts, labels, untrained);
    });
    const tally = (papers: CorpusPaper[]): Map<string, Tally> =>
      new Map(taggers.flatMap((tagger) => [...tallyTagger(tagger, papers)]));
    return { uniform: tally(uniform), dev: tally(dev) };
  });
}
