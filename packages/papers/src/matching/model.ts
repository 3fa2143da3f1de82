import { readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import { z } from 'zod';

export const FEATURES = [
  'abstractWords',
  'abstractPhrases',
  'titleWords',
  'titleCovered',
  'authorShare',
  'authorCount',
  'sameName',
  'repeatedWords',
  'coinedTerms',
  'sharedFigures',
  'changedFigures',
] as const;

export type Features = Record<(typeof FEATURES)[number], number>;

const modelFile = z.object({
  bias: z.number(),
  weights: z.record(z.enum(FEATURES), z.number()),
  /** The rarity of any word that is not listed. */
  rarest: z.number(),
  /** Inverse document frequency in half steps, and the words at each, separated by spaces. */
  words: z.array(z.tuple([z.number(), z.string()])),
});

export type ModelFile = z.infer<typeof modelFile>;

export interface Vocabulary {
  rarity: ReadonlyMap<string, number>;
  rarest: number;
}

/** A logistic model of whether two records with different titles are one paper. */
export interface Model {
  bias: number;
  weights: Features;
  vocabulary: Vocabulary;
}

export const MODEL_PATH = assetPath('seeds', 'models', 'duplicates.json');

let shipped: Model | undefined;

export function shippedModel(): Model {
  if (shipped === undefined) {
    const file = modelFile.parse(JSON.parse(readFileSync(MODEL_PATH, 'utf8')));
    shipped = { bias: file.bias, weights: file.weights, vocabulary: vocabularyOf(file) };
  }
  return shipped;
}

export function vocabularyOf({ words, rarest }: Pick<ModelFile, 'words' | 'rarest'>): Vocabulary {
  const entries = words.flatMap(([rarity, list]) =>
    list.split(' ').map((word) => [word, rarity] as const),
  );
  return { rarity: new Map(entries), rarest };
}

export function predict({ bias, weights }: Omit<Model, 'vocabulary'>, features: Features): number {
  const score = FEATURES.reduce((sum, name) => sum + weights[name] * features[name], bias);
  return 1 / (1 + Math.exp(-score));
}
