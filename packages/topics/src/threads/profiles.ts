import { toUnitLength } from '@offprint/embeddings';
import type { TermWeights } from '@offprint/words';
import { timeSliced } from '../time-sliced.ts';
import { STARTS_CLAUSE, STOP, stemIn, type TokenizedText } from './tokens.ts';

/** What a paper is about: TF-IDF weights of its words and word pairs, and its embedding if any. */
export interface PaperProfile extends TermWeights {
  vector: Float32Array | null;
}

/** Terms are hashed into a fixed range, which bounds memory whatever the vocabulary. */
const TERM_BITS = 21;
export const TERM_RANGE = 2 ** TERM_BITS;
const TITLE_WEIGHT = 2;
const PAIR_WEIGHT = 0.7;
/** Rarer terms link too few papers to matter, and would take most of each paper's weight. */
const MIN_PAPERS = { word: 2, pair: 5 };

function isPair(term: number): boolean {
  return (term & 1) === 1;
}

function wordTerm(stem: number): number {
  return (stem * 2) % TERM_RANGE;
}

function pairTerm(first: number, second: number): number {
  const mixed = Math.imul(first + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15) ^ second, 0x85ebca6b) >>> (32 - TERM_BITS)) | 1;
}

export function termsOfPhrase(stems: readonly number[]): number[] {
  const pairs = stems.slice(1).map((stem, i) => pairTerm(stems[i] as number, stem));
  return [...stems.map(wordTerm), ...pairs];
}

/** Adds the paper's term counts into `counts`, and returns the terms it touched. */
function countTerms({ tokens, titleLength }: TokenizedText, counts: Uint16Array): number[] {
  const terms: number[] = [];
  const count = (term: number, position: number): void => {
    if (counts[term] === 0) terms.push(term);
    counts[term] = (counts[term] as number) + (position < titleLength ? TITLE_WEIGHT : 1);
  };
  let before = STOP;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i] as number;
    if (!(token & STOP)) count(wordTerm(stemIn(token)), i);
    if (!(token & (STOP | STARTS_CLAUSE)) && !(before & STOP))
      count(pairTerm(stemIn(before), stemIn(token)), i);
    before = token;
  }
  return terms;
}

export async function profilePapers(
  tokenized: readonly TokenizedText[],
  papers: readonly Pick<PaperProfile, 'vector'>[],
): Promise<PaperProfile[]> {
  const counts = new Uint16Array(TERM_RANGE);
  const papersWith = new Uint32Array(TERM_RANGE);
  for await (const text of timeSliced(tokenized)) {
    for (const term of countTerms(text, counts)) {
      papersWith[term] = (papersWith[term] as number) + 1;
      counts[term] = 0;
    }
  }
  const weigh = (term: number): number =>
    (1 + Math.log(counts[term] as number)) *
    Math.log((tokenized.length + 1) / (papersWith[term] as number)) *
    (isPair(term) ? PAIR_WEIGHT : 1);

  const profiles: PaperProfile[] = [];
  for await (const [index, text] of timeSliced(tokenized.entries())) {
    const all = countTerms(text, counts);
    const terms = all.filter(
      (term) => (papersWith[term] as number) >= (isPair(term) ? MIN_PAPERS.pair : MIN_PAPERS.word),
    );
    const weights = toUnitLength(new Float32Array(terms.map(weigh)));
    for (const term of all) counts[term] = 0;
    profiles.push({ terms: new Int32Array(terms), weights, vector: papers[index]?.vector ?? null });
  }
  return profiles;
}
