import { readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import { toUnitLength } from '@offprint/embeddings';
import { z } from 'zod';

const modelFile = z.object({
  /** The papers that were counted. */
  papers: z.number(),
  /** A number of papers, and the terms found in so many, as little-endian 32-bit integers. */
  terms: z.array(z.tuple([z.number(), z.base64()])),
  /** The mean embedding. */
  centre: z.array(z.number()),
  /** The share to remove of each leading principal component, and its direction in signed bytes. */
  components: z.array(z.tuple([z.number(), z.base64()])),
});

export type ModelFile = z.infer<typeof modelFile>;

/**
 * What papers have in common, learned from their text alone. It is fixed, not counted in each pool, so
 * that a paper's affinity does not depend on the papers beside it.
 */
export interface Model {
  /** Inverse document frequency. */
  rarity(term: number): number;
  centre: Float32Array;
  components: { damping: number; direction: Float32Array }[];
}

export const MODEL_PATH = assetPath('seeds', 'models', 'ranking.json');
/** Terms in fewer papers are not listed, and count as equally rare. */
export const MIN_PAPERS_OF_TERM = 3;

function modelOf({ papers, terms, centre, components }: ModelFile): Model {
  const papersWith = new Map<number, number>();
  for (const [count, packed] of terms) {
    const bytes = Buffer.from(packed, 'base64');
    for (let at = 0; at < bytes.length; at += 4) papersWith.set(bytes.readInt32LE(at), count);
  }
  return {
    rarity: (term) => Math.log(papers / (papersWith.get(term) ?? MIN_PAPERS_OF_TERM - 1)),
    centre: Float32Array.from(centre),
    components: components.map(([damping, packed]) => ({
      damping,
      direction: toUnitLength(new Float32Array(new Int8Array(Buffer.from(packed, 'base64')))),
    })),
  };
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  shipped ??= modelOf(modelFile.parse(JSON.parse(readFileSync(MODEL_PATH, 'utf8'))));
  return shipped;
}
