import { splitWords } from '@offprint/words';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import { forEachTerm } from './lexicon.ts';
import { sigmoid } from './logistic.ts';
import type { Model, TrainedTopic, Wording } from './model-file.ts';
import { createPhraseFinder, type PhraseHit, phraseKey, withoutSpans } from './phrases.ts';
import { profileOf, profilePhrases, profileSignals } from './profile.ts';
import { featuresOf, layoutOf, type Reading, readPassage } from './reading.ts';
import { dotRow } from './rows.ts';

export interface Verdict {
  logOdds: number;
  /** The probability from which this verdict tags the paper. */
  threshold: number;
  hits: PhraseHit[];
  /** The paper, less any words that were disregarded. Hits point into it. */
  reading: Reading;
  /** The weights over terms and position that produced the verdict, for explaining it. */
  reasons: Float32Array[];
}

export type Scorer = (reading: Reading) => Verdict;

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
export function profileScorer(model: Model, wording: Wording, examples: Reading[]): Scorer {
  const profile = profileOf(model, wording, examples);
  const phrases = profilePhrases(wording);
  const find = createPhraseFinder(phrases);
  const rare = new Set(phrases.filter((phrase) => isTooRareToJudge(model, phrase)).map(phraseKey));
  const reasons = [profile.described, profile.exemplified];
  return (reading) => {
    const hits = find(reading);
    const logOdds = dotRow(profileSignals(profile, reading, hits), model.profileWeights);
    const isTrusted = hits.some(({ first, key }) => first < reading.titleWords || rare.has(key));
    const least = isTrusted ? TRUSTED_PHRASE_LOG_ODDS : -Infinity;
    return {
      logOdds: Math.max(logOdds, least),
      threshold: LEAST_THRESHOLD,
      hits,
      reading,
      reasons,
    };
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
function withoutDeleted(model: Model, topic: Wording, before: Wording): (r: Reading) => Reading {
  const deleted = missingFrom(topic.phrases, before.phrases);
  if (deleted.length === 0) return (reading) => reading;
  const find = createPhraseFinder([...deleted, ...topic.phrases]);
  const keys = new Set(deleted.map(phraseKey));
  return (reading) => {
    const hidden = find(reading).filter(({ key }) => keys.has(key));
    return hidden.length > 0 ? readPassage(model, withoutSpans(reading, hidden)) : reading;
  };
}

/** Scores with shipped weights. Phrases added since training widen the topic as a new one would. */
export function trainedScorer(model: Model, topic: Wording, trained: TrainedTopic): Scorer {
  const { wording, weights, threshold } = trained;
  const [layout, find] = [layoutOf(model), createPhraseFinder(wording.phrases)];
  const hideDeleted = withoutDeleted(model, topic, wording);
  const score: Scorer = (whole) => {
    const reading = hideDeleted(whole);
    const hits = find(reading);
    const logOdds = dotRow(featuresOf(layout, reading, hits), weights);
    return { logOdds, threshold, hits, reading, reasons: [weights] };
  };
  const phrases = missingFrom(wording.phrases, topic.phrases);
  if (phrases.length === 0) return score;
  const scoreAdded = profileScorer(model, { name: '', description: '', phrases }, []);
  return (reading) => {
    const [shipped, added] = [score(reading), scoreAdded(reading)];
    const isMissed = sigmoid(shipped.logOdds) < threshold;
    const isRescued = isMissed && sigmoid(added.logOdds) >= added.threshold;
    const isBetter = isRescued || added.logOdds > shipped.logOdds;
    return added.hits.length > 0 && isBetter ? added : shipped;
  };
}
