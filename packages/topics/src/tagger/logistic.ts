import { similarity } from '@offprint/embeddings';
import { addRow, dotRow, type Row } from './rows.ts';

export interface Example {
  row: Row;
  /** The probability that the answer is yes. */
  target: number;
  /** Log-odds already known, which the fitted weights only correct. */
  offset?: number;
}

export interface Fitting {
  width: number;
  /** The price of an error against that of large weights: LIBLINEAR's C. */
  cost: number;
  passes: number;
}

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Numbers in [0, 1) from a linear congruential generator, so that training repeats exactly. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const result: T[] = [];
  for (const item of items) {
    const place = Math.floor(random() * (result.length + 1));
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}

/**
 * Solves residual = target - sigmoid(others + reach * residual) for the log-odds inside the sigmoid.
 * The equation is convex below zero and concave above, so Newton's method from zero cannot overshoot.
 */
function bestResidual(target: number, others: number, reach: number): number {
  let logOdds = 0;
  for (let step = 0; step < 30; step++) {
    const p = sigmoid(logOdds);
    const change = (logOdds - others - reach * (target - p)) / (1 + reach * p * (1 - p));
    logOdds -= change;
    if (Math.abs(change) < 1e-3) break;
  }
  return target - sigmoid(logOdds);
}

/** L2-regularised logistic regression by dual coordinate ascent, which has no step size to tune. */
export function fitLogistic(examples: Example[], { width, cost, passes }: Fitting): Float32Array {
  const weights = new Float32Array(width);
  const states = examples.map(({ row, target, offset = 0 }) => {
    return { row, target, offset, reach: cost * similarity(row.values, row.values), residual: 0 };
  });
  const random = seededRandom(1);
  for (let pass = 0; pass < passes; pass++) {
    for (const state of shuffled(states, random)) {
      const { row, target, offset, reach, residual } = state;
      const best = bestResidual(target, offset + dotRow(row, weights) - reach * residual, reach);
      if (Math.abs(best - residual) * reach < 1e-3) continue;
      addRow(weights, row, cost * (best - residual));
      state.residual = best;
    }
  }
  return weights;
}
