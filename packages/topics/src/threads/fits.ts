import { similarity } from '@offprint/embeddings';
import type { TermIndex } from '@offprint/words';
import { closeness } from './closeness.ts';
import type { Profile } from './profiles.ts';
import type { Subject } from './subjects.ts';

/**
 * A paper that could join a subject's thread. The strength is its closeness over what was needed.
 */
export interface Fit {
  paper: number;
  strength: number;
}

/**
 * The closeness to the seeds that a paper needs: the less it uses the phrase, the more. A tighter
 * subject asks for more again, or a few near-identical seeds would draw in their whole field.
 */
const NEEDED = {
  seed: { base: 0.03, perCohesion: 0.15 },
  mentioning: { base: 0.06, perCohesion: 0.3 },
  silent: { base: 0.085, perCohesion: 0.5 },
};
/** In favour of the thread a paper is already in. */
const LOYALTY = 1.3;
const MAX_SILENT_PER_VOCAL = 0.5;
/** Papers less close than this by words are not compared by meaning, which is the costly part. */
const MIN_BY_WORDS = 0.025;

/** A vector's mean cosine with the other seeds, or null when too few of them have vectors. */
function seedCosine(seeds: Profile[]): (vector: Float32Array, isSeed: boolean) => number | null {
  const vectors = seeds.flatMap(({ vector }) => (vector ? [vector] : []));
  if (!vectors[0] || vectors.length < Math.max(3, seeds.length / 2)) return () => null;
  const sum = new Float32Array(vectors[0].length);
  for (const vector of vectors)
    for (let i = 0; i < sum.length; i++) sum[i] = (sum[i] as number) + (vector[i] as number);
  return (vector, isSeed) =>
    (similarity(sum, vector) - Number(isSeed)) / (vectors.length - Number(isSeed));
}

/** What a seed adds to its own product with the centre. */
function ownProduct({ terms, weights }: Profile, centre: Subject['centre']): number {
  return weights.reduce(
    (sum, weight, i) => sum + (centre.has(terms[i] as number) ? weight ** 2 : 0),
    0,
  );
}

/**
 * Keeps the name true of the thread: a few seeds must not label a crowd that never uses their
 * phrase.
 */
function limitSilent(fits: readonly Fit[], mentioning: ReadonlySet<number>): Fit[] {
  const vocal = fits.filter(({ paper }) => mentioning.has(paper));
  const silent = fits.filter(({ paper }) => !mentioning.has(paper));
  silent.sort((a, b) => b.strength - a.strength);
  return vocal.concat(silent.slice(0, vocal.length * MAX_SILENT_PER_VOCAL));
}

export function findFits(
  { phrase, centre, cohesion }: Subject,
  profiles: readonly Profile[],
  indexes: readonly TermIndex[],
  wasMember: (paper: number) => boolean,
): Fit[] {
  const [seeds, mentioning] = [new Set(phrase.seeds), new Set(phrase.mentioning)];
  const cosineOf = seedCosine(phrase.seeds.map((paper) => profiles[paper] as Profile));
  const products = new Float32Array(profiles.length);
  let filled = 0;
  for (const part of indexes.map((index) => index(centre))) {
    products.set(part, filled);
    filled += part.length;
  }
  const fits: Fit[] = [];
  for (let paper = 0; paper < products.length; paper++) {
    const product = products[paper] as number;
    if (product < MIN_BY_WORDS * seeds.size) continue;
    const profile = profiles[paper] as Profile;
    const isSeed = seeds.has(paper);
    const byWords = isSeed
      ? (product - ownProduct(profile, centre)) / (seeds.size - 1)
      : product / seeds.size;
    const close = closeness(byWords, profile.vector && cosineOf(profile.vector, isSeed));
    const unlessSeed = mentioning.has(paper) ? NEEDED.mentioning : NEEDED.silent;
    const needed = isSeed ? NEEDED.seed : unlessSeed;
    const loyalty = wasMember(paper) ? LOYALTY : 1;
    const strength = (loyalty * close) / (needed.base + needed.perCohesion * cohesion);
    if (strength >= 1) fits.push({ paper, strength });
  }
  return limitSilent(fits, mentioning);
}
