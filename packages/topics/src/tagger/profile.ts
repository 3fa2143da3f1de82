import { toUnitLength } from '@offprint/embeddings';
import { extractFeatures, layoutOf, type PaperFeatures, type Vocabulary } from './features.ts';
import type { Wording } from './model-file.ts';
import { passageOf } from './passage.ts';
import { PHRASE_SIGNALS, type PhraseHit, phraseSignals } from './phrases.ts';
import { addRow, dotRow, joinRows, type Row, rowAt } from './rows.ts';

/** Terms and position side by side as in a topic's weights, each part of unit length. */
type Direction = Float32Array;

/** What is known of a topic that was never trained: how it is described, and its examples. */
export interface TopicProfile {
  described: Direction;
  exemplified: Direction;
  /** From 0 towards 1 as examples accumulate. */
  trustInExamples: number;
}

/** Every signal has one weight for a topic without examples and one for a topic with many. */
export const PROFILE_WIDTH = 2 * (PHRASE_SIGNALS + 7);

function directionOf(vocabulary: Vocabulary, texts: PaperFeatures[]): Direction {
  const layout = layoutOf(vocabulary);
  const direction = new Float32Array(layout.conceptPairs);
  for (const { terms, position } of texts) addRow(direction, joinRows(terms, position), 1);
  toUnitLength(direction.subarray(0, layout.position));
  toUnitLength(direction.subarray(layout.position));
  return direction;
}

export function profileOf(
  vocabulary: Vocabulary,
  { name, description, phrases }: Wording,
  examples: PaperFeatures[],
): TopicProfile {
  const passage = passageOf({ title: name, abstract: [description, ...phrases].join('; ') });
  return {
    described: directionOf(vocabulary, [extractFeatures(vocabulary, passage)]),
    exemplified: directionOf(vocabulary, examples),
    trustInExamples: examples.length / (examples.length + 4),
  };
}

/** A topic's name is a phrase too, so a file with no phrases still finds its papers. */
export function profilePhrases({ name, phrases }: Wording): string[] {
  return [name, ...phrases];
}

/** Evidence that means the same for every topic, so weights learnt on some serve for the rest. */
export function profileSignals(
  profile: TopicProfile,
  features: PaperFeatures,
  hits: PhraseHit[],
): Row {
  const { described, exemplified, trustInExamples: trust } = profile;
  const nearDescription = dotRow(features.position, described);
  const nearExamples = dotRow(features.position, exemplified);
  const mentioned = Number(hits.length > 0);
  // The factors give the signals a similar spread, so that regularisation treats them alike.
  const signals = [
    ...phraseSignals(features, hits),
    3 * nearDescription,
    3 * nearDescription * mentioned,
    3 * Math.sqrt(dotRow(features.terms, described)),
    3 * nearExamples,
    3 * nearExamples * mentioned,
    3 * Math.sqrt(dotRow(features.terms, exemplified)),
    2,
  ];
  const blended = [...signals.map((s) => s * (1 - trust)), ...signals.map((s) => s * trust)];
  return rowAt(0, blended);
}
