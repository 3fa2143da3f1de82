import { createHash } from 'node:crypto';
import { fitLogistic } from './logistic.ts';
import type { Model } from './model-file.ts';
import type { PaperText, Passage } from './passage.ts';
import { layoutOf, type Reading } from './reading.ts';
import { dotRow, joinRows, type Row } from './rows.ts';
import type { Scorer } from './scorers.ts';

/** An example from a topic file, or an operator's correction. */
export interface Lesson {
  paper: PaperText;
  applies: boolean;
}

export interface ReadLesson {
  reading: Reading;
  applies: boolean;
}

const COST = 6;

/**
 * How far a lesson spreads to papers that share its subject but not its wording. A new topic has
 * everything to learn, while one correction should not outweigh a trained topic's many labels.
 */
export const SPREAD = { newTopic: 1, trainedTopic: 0.25 };

/** Equal for two copies of a paper that differ only in case, punctuation or spelling. */
export function fingerprintOf({ words }: Passage): string {
  return createHash('sha256')
    .update(words.map((word) => word.stem).join(' '))
    .digest('base64');
}

function rowOfLesson({ terms, position }: Reading, spread: number): Row {
  const values = position.values.map((value) => value * spread);
  return joinRows(terms, { indices: position.indices, values });
}

/**
 * Shifts a scorer towards the lessons that it gets wrong. The correction has no bias of its own, so
 * papers unlike any lesson keep their scores, even when every lesson points the same way.
 */
export function corrected(
  model: Model,
  score: Scorer,
  lessons: ReadLesson[],
  spread: number,
): Scorer {
  if (lessons.length === 0) return score;
  const layout = layoutOf(model);
  const examples = lessons.map(({ reading, applies }) => {
    return {
      row: rowOfLesson(reading, spread),
      target: Number(applies),
      offset: score(reading).logOdds,
    };
  });
  const fitted = fitLogistic(examples, { width: layout.conceptPairs, cost: COST, passes: 10 });
  const weights = fitted.map((weight, i) => weight * (i < layout.position ? 1 : spread));
  return (reading) => {
    const verdict = score(reading);
    const shift = dotRow(reading.terms, weights) + dotRow(reading.position, weights);
    return { ...verdict, logOdds: verdict.logOdds + shift, reasons: [...verdict.reasons, weights] };
  };
}
