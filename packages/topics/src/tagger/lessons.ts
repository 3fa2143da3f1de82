import { createHash } from 'node:crypto';
import { fitLogistic } from './logistic.ts';
import type { Model } from './model-file.ts';
import { layoutOf, type Reading } from './reading.ts';
import { dotRow, joinRows, type Row } from './rows.ts';
import type { Scorer } from './scorers.ts';
import type { PaperText, Passage } from './words.ts';

/** An example from a topic file, or an operator's correction. */
export interface Lesson {
  paper: PaperText;
  applies: boolean;
}

export interface ReadLesson extends Lesson {
  reading: Reading;
}

const COST = 8;
/** Shared wording says more about a near neighbour than a shared subject does. */
const POSITION_SCALE = 0.5;

/** Equal for two copies of a paper that differ only in case, punctuation or spelling. */
export function fingerprintOf({ words }: Passage): string {
  return createHash('sha256')
    .update(words.map((word) => word.stem).join(' '))
    .digest('base64');
}

function rowOfLesson({ terms, position }: Reading): Row {
  const values = position.values.map((value) => value * POSITION_SCALE);
  return joinRows(terms, { indices: position.indices, values });
}

/**
 * Shifts a scorer towards the lessons that it gets wrong. The correction has no bias of its own, so
 * papers unlike any lesson keep their scores, even when every lesson points the same way.
 */
export function corrected(model: Model, score: Scorer, lessons: ReadLesson[]): Scorer {
  if (lessons.length === 0) return score;
  const layout = layoutOf(model);
  const examples = lessons.map(({ reading, applies }) => {
    return { row: rowOfLesson(reading), target: Number(applies), offset: score(reading).logOdds };
  });
  const fitted = fitLogistic(examples, { width: layout.conceptPairs, cost: COST, passes: 10 });
  const weights = fitted.map((weight, i) => weight * (i < layout.position ? 1 : POSITION_SCALE));
  return (reading) => {
    const verdict = score(reading);
    const shift = dotRow(reading.terms, weights) + dotRow(reading.position, weights);
    return { ...verdict, logOdds: verdict.logOdds + shift, reasons: [...verdict.reasons, weights] };
  };
}
