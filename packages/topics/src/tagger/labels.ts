import { createHash } from 'node:crypto';
import { layoutOf, type PaperFeatures } from './features.ts';
import { fitLogistic } from './logistic.ts';
import type { Model } from './model-file.ts';
import type { PaperText, Passage } from './passage.ts';
import { dotRow, joinRows, type Row } from './rows.ts';
import type { Scorer } from './scorers.ts';

/** An example from a topic file, or an operator's correction. */
export interface TopicLabel {
  paper: PaperText;
  applies: boolean;
}

export interface LabelledFeatures {
  features: PaperFeatures;
  applies: boolean;
}

const COST = 6;

/**
 * How far a label spreads to papers that share its subject but not its wording. A new topic has
 * everything to learn, while one correction should not outweigh a trained topic's many labels.
 */
export const SPREAD = { newTopic: 1, trainedTopic: 0.25 };

/** Equal for two copies of a paper that differ only in case, punctuation or spelling. */
export function fingerprintOf({ words }: Passage): string {
  return createHash('sha256')
    .update(words.map((word) => word.stem).join(' '))
    .digest('base64');
}

function rowOfLabel({ terms, position }: PaperFeatures, spread: number): Row {
  const values = position.values.map((value) => value * spread);
  return joinRows(terms, { indices: position.indices, values });
}

/**
 * Shifts a scorer towards the labels that it gets wrong. The correction has no bias of its own, so
 * papers unlike any label keep their scores, even when every label points the same way.
 */
export function corrected(
  model: Model,
  score: Scorer,
  labels: LabelledFeatures[],
  spread: number,
): Scorer {
  if (labels.length === 0) return score;
  const layout = layoutOf(model);
  const examples = labels.map(({ features, applies }) => ({
    row: rowOfLabel(features, spread),
    target: Number(applies),
    offset: score(features).logOdds,
  }));
  const fitted = fitLogistic(examples, { width: layout.conceptPairs, cost: COST, passes: 10 });
  const weights = fitted.map((weight, i) => weight * (i < layout.position ? 1 : spread));
  return (features) => {
    const result = score(features);
    const shift = dotRow(features.terms, weights) + dotRow(features.position, weights);
    return { ...result, logOdds: result.logOdds + shift, reasons: [...result.reasons, weights] };
  };
}
