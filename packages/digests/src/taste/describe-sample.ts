import { toUnitLength } from '@offprint/embeddings';
import { type SubjectFinder, subjectFinder } from '@offprint/topics';
import type { TermWeights } from '@offprint/words';
import { shippedModel } from './model.ts';
import { centredEmbedding, type SignedVector, withSigns } from './signed-vectors.ts';
import { categoryTerms, countTerms, isPair, withoutLinks } from './terms.ts';

/** A paper, or an interest with its words as the title. */
export interface Sample {
  title: string;
  abstract: string | null;
  vector: Float32Array | null;
  /** Such as arXiv's. A shared cross-listing tells of a shared community where the words may not. */
  categories?: readonly string[];
}

export interface Described extends TermWeights {
  /** From the embedding model, which knows language in general. */
  embedding: SignedVector | null;
  /** From the tagger's word vectors, which know which terms of this field go together. */
  subject: SignedVector;
}

const PAIR_WEIGHT = 0.55;
const CATEGORY_WEIGHT = 3;

/**
 * All the work that one text needs, whatever pool it later meets. Repeats count for little, since the
 * words an abstract repeats most are its own coinages.
 */
export function describeSample(
  sample: Sample,
  subjectOf: SubjectFinder = subjectFinder(),
): Described {
  const { rarity } = shippedModel();
  const weights = new Map<number, number>();
  for (const [term, count] of countTerms(sample))
    weights.set(
      term,
      Math.sqrt(1 + Math.log(count)) * rarity(term) * (isPair(term) ? PAIR_WEIGHT : 1),
    );
  for (const term of categoryTerms(sample.categories ?? []))
    weights.set(term, rarity(term) * CATEGORY_WEIGHT);
  return {
    terms: new Int32Array([...weights.keys()]),
    weights: toUnitLength(new Float32Array([...weights.values()])),
    embedding: sample.vector && centredEmbedding(sample.vector),
    subject: withSigns(subjectOf(withoutLinks(sample))),
  };
}
