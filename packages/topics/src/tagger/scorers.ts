import { splitWords } from '@offprint/words';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import { extractFeatures, featureRow, layoutOf, type PaperFeatures } from './features.ts';
import { forEachTerm } from './lexicon.ts';
import { sigmoid } from './logistic.ts';
import type { Model, TrainedTopic, Wording } from './model-file.ts';
import { createPhraseFinder, type PhraseHit, phraseKey, withoutSpans } from './phrases.ts';
import { profileOf, profilePhrases, profileSignals } from './profile.ts';
import { dotRow } from './rows.ts';

export interface TopicScore {
  logOdds: number;
  /** The probability from which this result tags the paper. */
  threshold: number;
  hits: PhraseHit[];
  /** The paper, less any words that were disregarded. Hits point into it. */
  features: PaperFeatures;
  /** The weights over terms and position that produced the result, for explaining it. */
  reasons: Float32Array[];
}

export type Scorer = (features: PaperFeatures) => TopicScore;

/** Above a half, because a wrong paper in a digest costs a reader more than a missed one. */
export const LEAST_THRESHOLD = 0.6;
/** Enough to tag, and little enough for a few corrections to overturn. */
const TRUSTED_PHRASE_LOG_ODDS = 1;

function isTooRareToJudge(model: Model, phrase: string): boolean {
  let isRare = false;
  forEachTerm({ words: splitWords(phrase) }, (term) => {
    isRare ||= !model.lexicon.ids.has(term);
  });
  return isRare;
}

/**
 * Scores a topic that has no weights of its own. The operator's word is taken for a phrase in a
 * title, and for a phrase so rare that the lexicon cannot tell what company it keeps.
 */
export function profileScorer(model: Model, wording: Wording, examples: PaperFeatures[]): Scorer {
  const profile = profileOf(model, wording, examples);
  const phrases = profilePhrases(wording);
  const find = createPhraseFinder(phrases);
  const rare = new Set(phrases.filter((phrase) => isTooRareToJudge(model, phrase)).map(phraseKey));
  const reasons = [profile.described, profile.exemplified];
  return (features) => {
    const hits = find(features);
    const estimate = dotRow(profileSignals(profile, features, hits), model.profileWeights);
    const isTrusted = hits.some(({ first, key }) => first < features.titleWords || rare.has(key));
    const logOdds = isTrusted ? Math.max(estimate, TRUSTED_PHRASE_LOG_ODDS) : estimate;
    return { logOdds, threshold: LEAST_THRESHOLD, hits, features, reasons };
  };
}

function missingFrom(list: string[], phrases: string[]): string[] {
  const listed = new Set(list.map(phraseKey));
  return phrases.filter((phrase) => !listed.has(phraseKey(phrase)));
}

/** The weights under a topic's slug, while its file keeps most of the trained name and phrases. */
export function trainedTopicFor(model: Model, topic: TopicDefinition): TrainedTopic | undefined {
  const trained = model.topics.get(topic.slug);
  if (!trained) return undefined;
  const before = profilePhrases(trained.wording);
  return missingFrom(profilePhrases(topic), before).length * 2 < before.length
    ? trained
    : undefined;
}

/** Deleted phrases are hidden from the weights, which have learnt them as terms too. */
function withoutDeleted(
  model: Model,
  topic: Wording,
  before: Wording,
): (r: PaperFeatures) => PaperFeatures {
  const deleted = missingFrom(topic.phrases, before.phrases);
  if (deleted.length === 0) return (features) => features;
  const find = createPhraseFinder([...deleted, ...topic.phrases]);
  const keys = new Set(deleted.map(phraseKey));
  return (features) => {
    const hidden = find(features).filter(({ key }) => keys.has(key));
    return hidden.length > 0 ? extractFeatures(model, withoutSpans(features, hidden)) : features;
  };
}

/** Scores with shipped weights. Phrases added since training widen the topic as a new one would. */
export function trainedScorer(model: Model, topic: Wording, trained: TrainedTopic): Scorer {
  const { wording, weights, threshold } = trained;
  const [layout, find] = [layoutOf(model), createPhraseFinder(wording.phrases)];
  const hideDeleted = withoutDeleted(model, topic, wording);
  const score: Scorer = (whole) => {
    const features = hideDeleted(whole);
    const hits = find(features);
    const logOdds = dotRow(featureRow(layout, features, hits), weights);
    return { logOdds, threshold, hits, features, reasons: [weights] };
  };
  const phrases = missingFrom(wording.phrases, topic.phrases);
  if (phrases.length === 0) return score;
  const scoreAdded = profileScorer(model, { name: '', description: '', phrases }, []);
  return (features) => {
    const [shipped, added] = [score(features), scoreAdded(features)];
    const isMissed = sigmoid(shipped.logOdds) < threshold;
    const isRescued = isMissed && sigmoid(added.logOdds) >= added.threshold;
    const isBetter = isRescued || added.logOdds > shipped.logOdds;
    return added.hits.length > 0 && isBetter ? added : shipped;
  };
}
