import { splitWords, toUnitLength } from '@offprint/topics';

export interface Sample {
  title: string;
  abstract: string | null;
  vector: Float32Array | null;
}

export interface Described {
  terms: string[];
  weights: Float32Array;
  vector: Float32Array | null;
}

export function describeSample({ title, abstract, vector }: Sample): Described {
  const words = splitWords(`${title}. ${abstract ?? ''}`).map(({ stem }) => stem);
  const terms = [...new Set(words.filter((stem) => stem.length > 4))];
  return { terms, weights: toUnitLength(new Float32Array(terms.length).fill(1)), vector };
}
