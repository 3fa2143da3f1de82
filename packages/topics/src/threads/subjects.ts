import { timeSliced } from '../time-sliced.ts';
import type { Phrase } from './phrases.ts';
import { type PaperProfile, TERM_RANGE, termsOfPhrase } from './profiles.ts';

/** A heading whose core papers have more in common than the heading itself. */
export interface Subject {
  phrase: Phrase;
  /**
   * It named a thread last time. Every test is then easier, which keeps threads from flickering.
   */
  established: boolean;
  /**
   * The mean TF-IDF cosine of two core papers, without the phrase's own words, less an allowance for
   * chance.
   */
  cohesion: number;
  /** The core papers' heaviest shared terms, with their summed weights. */
  centre: Map<number, number>;
  centreLength: number;
}

/**
 * "Reinforcement learning" and "vision-language models" fall short; "speculative decoding" is far
 * above.
 */
const MIN_COHESION = { phrase: 0.036, background: 0.045, word: 0.052 };
/**
 * A phrase is background, like the name of a common tool, when fewer of its papers have it in the
 * title.
 */
const FOREGROUND_SHARE = 0.4;
export const LENIENCY = 0.85;
/** Among thousands of phrases, some with few core papers look cohesive by luck. */
const CHANCE = 0.06;
/** In a window of about this size or less, few terms recur, and so any two papers look closer. */
const SMALL_WINDOW = 400;
const MIN_CORE_PAPERS = 3;
/** Subjects are later compared in pairs. A feed that repeats its papers could make thousands. */
const MAX_SUBJECTS = 1_500;
const CENTRE_TERMS = 60;

function neededCohesion({ stems, titles, mentioning }: Phrase): number {
  if (stems.length === 1) return MIN_COHESION.word;
  return MIN_COHESION[titles < FOREGROUND_SHARE * mentioning.length ? 'background' : 'phrase'];
}

/** `sums` is scratch space, all zeros before and after. */
function compareCore(
  phrase: Phrase,
  core: readonly PaperProfile[],
  sums: Float32Array,
): { cohesion: number; shared: [term: number, sum: number][] } {
  const ownTerms = termsOfPhrase(phrase.stems);
  const repeated = new Set<number>();
  let products = 0;
  for (const { terms, weights } of core) {
    for (let i = 0; i < terms.length; i++) {
      const term = terms[i] as number;
      const before = sums[term] as number;
      sums[term] = before + (weights[i] as number);
      if (before === 0) continue;
      repeated.add(term);
      if (!ownTerms.includes(term)) products += before * (weights[i] as number);
    }
  }
  const shared = [...repeated].map((term): [number, number] => [term, sums[term] as number]);
  for (const { terms } of core) for (const term of terms) sums[term] = 0;
  const pairs = (core.length * (core.length - 1)) / 2;
  return { cohesion: products / pairs - CHANCE / core.length, shared };
}

export async function findSubjects(
  headings: ReadonlySet<Phrase>,
  names: ReadonlySet<Phrase>,
  profiles: readonly PaperProfile[],
): Promise<Subject[]> {
  const sums = new Float32Array(TERM_RANGE);
  const subjects: Subject[] = [];
  const caution = 1 + SMALL_WINDOW / (SMALL_WINDOW + profiles.length);
  for await (const phrase of timeSliced(new Set([...names, ...headings]))) {
    if (phrase.core.length < MIN_CORE_PAPERS) continue;
    const established = names.has(phrase);
    const core = phrase.core.map((paper) => profiles[paper] as PaperProfile);
    const { cohesion, shared } = compareCore(phrase, core, sums);
    if (cohesion < neededCohesion(phrase) * caution * (established ? LENIENCY : 1)) continue;
    const centre = new Map(shared.sort((a, b) => b[1] - a[1]).slice(0, CENTRE_TERMS));
    subjects.push({
      phrase,
      established,
      cohesion,
      centre,
      centreLength: Math.hypot(...centre.values()),
    });
  }
  const weight = ({ established, phrase }: Subject): number =>
    phrase.core.length + (established ? profiles.length : 0);
  return subjects.sort((a, b) => weight(b) - weight(a)).slice(0, MAX_SUBJECTS);
}
