import { similarity } from '@offprint/embeddings';
import type { TermIndex } from '@offprint/words';
import { addScaled } from '../tagger/rows.ts';
import { closeness } from './closeness.ts';
import type { PaperProfile } from './profiles.ts';
import type { Subject } from './subjects.ts';

/**
 * A paper that could join a subject's thread. The strength is its closeness over what was needed.
 */
export interface Member {
  paper: number;
  strength: number;
}

/**
 * The closeness to the core papers that a paper needs: the less it uses the phrase, the more. A tighter
 * subject asks for more again, or a few near-identical core papers would draw in their whole field.
 */
const NEEDED = {
  core: { base: 0.03, perCohesion: 0.15 },
  mentioning: { base: 0.06, perCohesion: 0.3 },
  silent: { base: 0.085, perCohesion: 0.5 },
};
/** In favour of the thread a paper is already in. */
const LOYALTY = 1.3;
const MAX_SILENT_PER_MENTION = 0.5;
/** Papers less close than this by words are not compared by embedding, which is the costly part. */
const MIN_BY_WORDS = 0.025;

/** A vector's mean cosine with the other core papers, or null when too few of them have vectors. */
function coreCosine(
  core: PaperProfile[],
): (vector: Float32Array, isCore: boolean) => number | null {
  const vectors = core.flatMap(({ vector }) => (vector ? [vector] : []));
  if (!vectors[0] || vectors.length < Math.max(3, core.length / 2)) return () => null;
  const sum = new Float32Array(vectors[0].length);
  for (const vector of vectors) addScaled(sum, vector, 1);
  return (vector, isCore) =>
    (similarity(sum, vector) - Number(isCore)) / (vectors.length - Number(isCore));
}

/** What a core paper adds to its own product with the centre. */
function ownProduct({ terms, weights }: PaperProfile, centre: Subject['centre']): number {
  return weights.reduce(
    (sum, weight, i) => sum + (centre.has(terms[i] as number) ? weight ** 2 : 0),
    0,
  );
}

/**
 * Keeps the name true of the thread: a few core papers must not label a crowd that never uses their
 * phrase.
 */
function limitSilent(members: readonly Member[], mentioning: ReadonlySet<number>): Member[] {
  const mentions = members.filter(({ paper }) => mentioning.has(paper));
  const silent = members.filter(({ paper }) => !mentioning.has(paper));
  silent.sort((a, b) => b.strength - a.strength);
  return mentions.concat(silent.slice(0, mentions.length * MAX_SILENT_PER_MENTION));
}

export function findMembers(
  { phrase, centre, cohesion }: Subject,
  profiles: readonly PaperProfile[],
  indexes: readonly TermIndex[],
  wasMember: (paper: number) => boolean,
): Member[] {
  const [core, mentioning] = [new Set(phrase.core), new Set(phrase.mentioning)];
  const cosineOf = coreCosine(phrase.core.map((paper) => profiles[paper] as PaperProfile));
  const products = new Float32Array(profiles.length);
  let filled = 0;
  for (const part of indexes.map((index) => index(centre))) {
    products.set(part, filled);
    filled += part.length;
  }
  const members: Member[] = [];
  for (let paper = 0; paper < products.length; paper++) {
    const product = products[paper] as number;
    if (product < MIN_BY_WORDS * core.size) continue;
    const profile = profiles[paper] as PaperProfile;
    const isCore = core.has(paper);
    const byWords = isCore
      ? (product - ownProduct(profile, centre)) / (core.size - 1)
      : product / core.size;
    const close = closeness(byWords, profile.vector && cosineOf(profile.vector, isCore));
    const unlessCore = mentioning.has(paper) ? NEEDED.mentioning : NEEDED.silent;
    const needed = isCore ? NEEDED.core : unlessCore;
    const loyalty = wasMember(paper) ? LOYALTY : 1;
    const strength = (loyalty * close) / (needed.base + needed.perCohesion * cohesion);
    if (strength >= 1) members.push({ paper, strength });
  }
  return limitSilent(members, mentioning);
}
