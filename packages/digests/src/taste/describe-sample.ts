import { toUnitLength } from '@offprint/topics';
import { type Meaning, meaningOf } from './meaning.ts';
import { shippedModel } from './model.ts';
import type { TermWeights } from './term-index.ts';
import { countTerms, isPair } from './terms.ts';

/** A paper, or an interest with its words as the title. */
export interface Sample {
  title: string;
  abstract: string | null;
  vector: Float32Array | null;
}

export interface Described extends TermWeights {
  meaning: Meaning | null;
}

const PAIR_WEIGHT = 0.7;

/**
 * All the work that one text needs, whatever pool it later meets. Repeats count for little, since the
 * words an abstract repeats most are its own coinages.
 */
export function describeSample(sample: Sample): Described {
  const { rarity } = shippedModel();
  const counts = countTerms(sample);
  const weights = [...counts].map(
    ([term, count]) =>
      Math.sqrt(1 + Math.log(count)) * rarity(term) * (isPair(term) ? PAIR_WEIGHT : 1),
  );
  return {
    terms: new Int32Array([...counts.keys()]),
    weights: toUnitLength(new Float32Array(weights)),
    meaning: sample.vector && meaningOf(sample.vector),
  };
}
