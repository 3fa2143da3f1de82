import { candidateKeys } from '../../packages/papers/src/matching/candidate-keys.ts';
import type { Comparable } from '../../packages/papers/src/matching/comparable.ts';
import { measure } from '../../packages/papers/src/matching/features.ts';
import {
  addKeys,
  findCandidates,
  type KeyIndex,
} from '../../packages/papers/src/matching/key-index.ts';
import {
  FEATURES,
  type Features,
  type Model,
  type ModelFile,
  predict,
  type Vocabulary,
} from '../../packages/papers/src/matching/model.ts';
import { judgeByHeadings, judgeByRules } from '../../packages/papers/src/matching/rules.ts';
import { wordsOf } from '../../packages/papers/src/matching/words.ts';
import type { Pair } from './data.ts';

/** Words in fewer papers are all taken to be equally rare, which keeps the model file small. */
const MIN_PAPERS = 25;

/** Corpus negatives outnumber the labelled pairs, and some are resubmissions under a new id. */
const CORPUS_WEIGHT = 0.05;

/** Two ids with abstracts this close are a resubmission, which is no example of difference. */
const RESUBMITTED = 0.9;

const L2_PENALTY = 0.1;
const STEPS = 500;
const STEP_SIZE = 0.01;
const MOMENTUM = 0.95;

export interface Example {
  same: boolean;
  weight: number;
  features: Features;
}

export function countWords(corpus: Comparable[]): Pick<ModelFile, 'words' | 'rarest'> {
  const counts = new Map<string, number>();
  for (const { title, abstract } of corpus) {
    for (const word of new Set(wordsOf(`${title} ${abstract}`))) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  const rarityOf = (papers: number): number => Math.round(2 * Math.log(corpus.length / papers)) / 2;
  const steps = new Map<number, string[]>();
  for (const [word, papers] of counts) {
    if (papers < MIN_PAPERS) continue;
    const rarity = rarityOf(papers);
    steps.set(rarity, [...(steps.get(rarity) ?? []), word]);
  }
  const words = [...steps]
    .sort((a, b) => a[0] - b[0])
    .map(([rarity, list]): [number, string] => [rarity, list.sort().join(' ')]);
  return { rarest: rarityOf(MIN_PAPERS), words };
}

/** The model learns only from pairs that it would be asked about: those the rules leave open. */
export function examplesOf(pairs: Pair[], vocabulary: Vocabulary, weight = 1): Example[] {
  return pairs.flatMap(({ same, a, b }) => {
    if (judgeByHeadings(a, b)) return [];
    const features = measure(a, b, vocabulary);
    return judgeByRules(a, b, features) ? [] : [{ same, weight, features }];
  });
}

/** Different papers that the index offers as each other's candidates. */
export function hardNegatives(corpus: Comparable[], vocabulary: Vocabulary): Example[] {
  const index: KeyIndex<Comparable> = new Map();
  const pairs = corpus.flatMap((a) => {
    const keys = candidateKeys(a);
    const candidates = findCandidates(index, keys);
    addKeys(index, keys, a);
    return candidates.map((b) => ({ same: false, a, b }));
  });
  return examplesOf(pairs, vocabulary, CORPUS_WEIGHT).filter(
    ({ features }) => features.abstractWords < RESUBMITTED,
  );
}

/** Logistic regression by gradient descent with momentum, from zero, so always to one result. */
export function fit(examples: Example[]): Omit<Model, 'vocabulary'> {
  const zeros = (): Features => Object.fromEntries(FEATURES.map((name) => [name, 0])) as Features;
  const model = { bias: 0, weights: zeros() };
  const velocity = { bias: 0, weights: zeros() };
  for (let step = 0; step < STEPS; step++) {
    velocity.bias *= MOMENTUM;
    for (const name of FEATURES) {
      velocity.weights[name] = MOMENTUM * velocity.weights[name] + L2_PENALTY * model.weights[name];
    }
    for (const { same, weight, features } of examples) {
      const error = weight * (predict(model, features) - Number(same));
      velocity.bias += error;
      for (const name of FEATURES) velocity.weights[name] += error * features[name];
    }
    model.bias -= STEP_SIZE * velocity.bias;
    for (const name of FEATURES) model.weights[name] -= STEP_SIZE * velocity.weights[name];
  }
  const round = (value: number): number => Number(value.toFixed(3));
  for (const name of FEATURES) model.weights[name] = round(model.weights[name]);
  return { bias: round(model.bias), weights: model.weights };
}
