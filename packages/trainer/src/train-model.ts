import {
  createPhraseFinder,
  decodeModel,
  dotRow,
  type Example,
  encodeModel,
  extractFeatures,
  featureRow,
  fitLogistic,
  LEAST_THRESHOLD,
  layoutOf,
  type Model,
  type PaperFeatures,
  PROFILE_WIDTH,
  passageOf,
  profileOf,
  profilePhrases,
  profileSignals,
  seededRandom,
  shuffled,
  sigmoid,
  type TopicDefinition,
  type TrainedTopic,
  type Vocabulary,
} from '@offprint/topics';
import { buildLexicon, type LexiconSize } from './build-lexicon.ts';
import { conceptsIn } from './concepts.ts';
import { type CorpusPaper, DEV_TOPICS, type LabelledCorpus, targetOf } from './labelled-corpus.ts';
import { trainTopic, UNSURE } from './train-topic.ts';

export type PaperWithFeatures = CorpusPaper & { features: PaperFeatures };

const MIN_POSITIVES = 20;
const PROFILE_SAMPLE = 5000;
/** Numbers of examples that simulated new topics are given. */
const EXAMPLE_COUNTS = [0, 0, 1, 3, 8, 25];

export function withFeatures(vocabulary: Vocabulary, papers: CorpusPaper[]): PaperWithFeatures[] {
  return papers.map((paper) => ({
    ...paper,
    features: extractFeatures(vocabulary, passageOf(paper)),
  }));
}

/** One example for each paper that was judged for the topic. */
function examplesOf(
  vocabulary: Vocabulary,
  { slug, phrases }: TopicDefinition,
  papers: PaperWithFeatures[],
): Example[] {
  const [layout, find] = [layoutOf(vocabulary), createPhraseFinder(phrases)];
  return papers.flatMap((paper) => {
    const target = targetOf(paper, slug);
    if (target === undefined) return [];
    return { row: featureRow(layout, paper.features, find(paper.features)), target };
  });
}

/** A topic with too few labelled papers gets no weights, and is then tagged as any new topic is. */
export function trainTopics(
  vocabulary: Vocabulary,
  topics: TopicDefinition[],
  labelled: PaperWithFeatures[],
): Map<string, TrainedTopic> {
  const trained = new Map<string, TrainedTopic>();
  for (const topic of topics) {
    const examples = examplesOf(vocabulary, topic, labelled);
    if (examples.filter(({ target }) => target === 1).length < MIN_POSITIVES) continue;
    const { slug, name, description, phrases } = topic;
    const { weights, threshold: chosen } = trainTopic(layoutOf(vocabulary), examples);
    // These topics are held to F1, which a raised threshold lowered in cross-validation.
    const threshold = DEV_TOPICS.includes(slug) ? LEAST_THRESHOLD : chosen;
    trained.set(slug, { wording: { name, description, phrases }, weights, threshold });
  }
  return trained;
}

/**
 * Treats a trained topic as a new one. The labels lean towards hard cases, so this runs on a uniform
 * sample, where the trained weights stand in for missing labels.
 */
function simulateNewTopic(
  vocabulary: Vocabulary,
  [slug, { wording, weights }]: [string, TrainedTopic],
  sample: PaperWithFeatures[],
): Example[] {
  const [layout, findTrained] = [layoutOf(vocabulary), createPhraseFinder(wording.phrases)];
  const guess = (features: PaperFeatures): number =>
    sigmoid(dotRow(featureRow(layout, features, findTrained(features)), weights));
  const cases = sample
    .map((paper) => ({ ...paper, target: targetOf(paper, slug) ?? guess(paper.features) }))
    .filter(({ target }) => target !== UNSURE);
  const find = createPhraseFinder(profilePhrases(wording));
  return EXAMPLE_COUNTS.flatMap((count, part) => {
    const isScored = (i: number): boolean => i % EXAMPLE_COUNTS.length === part;
    const positives = cases.filter(({ target }, i) => target > 0.8 && !isScored(i));
    const examples = shuffled(positives, seededRandom(part)).slice(0, count);
    const features = examples.map(({ features }) => features);
    const profile = profileOf(vocabulary, wording, features);
    return cases
      .filter((_, i) => isScored(i))
      .map(({ features, target }) => ({
        row: profileSignals(profile, features, find(features)),
        target,
      }));
  });
}

/** Simulated new topics by slug, for `fitProfileWeights`. */
export function simulateNewTopics(
  model: Vocabulary & Pick<Model, 'topics'>,
  training: CorpusPaper[],
): Map<string, Example[]> {
  const sample = withFeatures(model, shuffled(training, seededRandom(1)).slice(0, PROFILE_SAMPLE));
  return new Map(
    [...model.topics].map((topic) => [topic[0], simulateNewTopic(model, topic, sample)]),
  );
}

export function fitProfileWeights(simulations: Example[][]): Float32Array {
  return fitLogistic(simulations.flat(), { width: PROFILE_WIDTH, cost: 0.5, passes: 20 });
}

/** The model file for these topics and labels. The same inputs give the same model. */
export function trainModel(
  topics: TopicDefinition[],
  { training, dev }: Pick<LabelledCorpus, 'training' | 'dev'>,
  size?: LexiconSize,
): { file: Buffer; model: Model } {
  const lexicon = buildLexicon(training, size);
  const vocabulary = { lexicon, concepts: conceptsIn(lexicon) };
  const labelled = withFeatures(vocabulary, [...training.filter((paper) => paper.labels), ...dev]);
  const known = { ...vocabulary, topics: trainTopics(vocabulary, topics, labelled) };
  const profileWeights = fitProfileWeights([...simulateNewTopics(known, training).values()]);
  const file = encodeModel({ ...known, profileWeights });
  return { file, model: decodeModel(file) };
}
