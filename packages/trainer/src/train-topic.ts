import {
  dotRow,
  type Example,
  fitLogistic,
  type Layout,
  rowAt,
  sigmoid,
  type TrainedTopic,
} from '@offprint/topics';
import { chooseThreshold } from './threshold.ts';

/** The target of a paper on which a reader could go either way. */
export const UNSURE = 0.5;
const FOLDS = 4;

/** A feature with a larger scale needs a smaller weight, and so is regularised less. */
const SCALES = { position: 0.5, conceptPairs: 0.22, phrases: 0.2 };

/** Terms are scaled by how well they separate the classes alone, after Wang and Manning's NBSVM. */
function featureScales(layout: Layout, examples: Example[]): Float32Array {
  const sides = [0, 1].map(() => new Float32Array(layout.position).fill(1));
  for (const { row, target } of examples) {
    const counts = target === UNSURE ? undefined : sides[Math.round(target)];
    if (!counts) continue;
    for (const id of row.indices) if (id < counts.length) counts[id] = (counts[id] ?? 0) + 1;
  }
  const [without, within] = sides.map((counts) => {
    const total = counts.reduce((sum, count) => sum + count, 0);
    return counts.map((count) => Math.log(count / total));
  });
  return new Float32Array(layout.width)
    .map((_, id) => Math.sqrt(Math.abs((within?.[id] ?? 0) - (without?.[id] ?? 0))))
    .fill(SCALES.position, layout.position)
    .fill(SCALES.conceptPairs, layout.conceptPairs)
    .fill(SCALES.phrases, layout.phrases)
    .fill(1, layout.bias);
}

/** Weights over the rows of `featureRow`, not yet calibrated. */
function fitTopic(layout: Layout, examples: Example[]): Float32Array {
  const scales = featureScales(layout, examples);
  const scaled = examples.map(({ row: { indices, values }, target }) => {
    const stretched = new Float32Array(values.length);
    for (let i = 0; i < values.length; i++)
      stretched[i] = (values[i] ?? 0) * (scales[indices[i] ?? 0] ?? 0);
    return { row: { indices, values: stretched }, target };
  });
  const weights = fitLogistic(scaled, { width: layout.width, cost: 20, passes: 15 });
  return weights.map((weight, i) => weight * (scales[i] ?? 0));
}

/** Scores every example with weights that were fitted without it. */
function crossValidate(layout: Layout, examples: Example[]): number[] {
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const rest = examples.filter((_, i) => i % FOLDS !== fold);
    return fitTopic(layout, rest);
  });
  return examples.map(({ row }, i) => dotRow(row, folds[i % FOLDS] ?? new Float32Array()));
}

/**
 * Weights whose output is the log-odds that the topic applies, given that a reader would be sure.
 * Platt scaling on cross-validated scores is folded into them, and the same scores set the threshold.
 */
export function trainTopic(layout: Layout, examples: Example[]): Omit<TrainedTopic, 'wording'> {
  const scores = crossValidate(layout, examples);
  const sure = examples
    .map(({ target }, i) => ({ row: rowAt(0, [(scores[i] ?? 0) / 4, 1]), target }))
    .filter(({ target }) => target !== UNSURE);
  const calibration = fitLogistic(sure, { width: 2, cost: 3, passes: 60 });
  const [slope = 0, intercept = 0] = calibration;
  const weights = fitTopic(layout, examples).map((weight) => (weight * slope) / 4);
  weights[layout.bias] = (weights[layout.bias] ?? 0) + intercept;
  const outcomes = sure.map(({ row, target }) => {
    return { probability: sigmoid(dotRow(row, calibration)), applies: target === 1 };
  });
  return { weights, threshold: chooseThreshold(outcomes) };
}
