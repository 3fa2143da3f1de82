import { type PaperText, splitWords, type Word } from '../tagger/words.ts';
import { paced } from './paced.ts';
import { STOP_WORDS } from './stop-words.ts';

/** A paper's words, title first. Each token is a stem's number above four flags. */
export interface Reading {
  tokens: Int32Array;
  titleLength: number;
}

/** Stems, numbered in order of first sight. */
export type Vocabulary = Map<string, number>;

export const STARTS_CLAUSE = 1;
/** A hyphen or an apostrophe ties the word to the one before it. */
export const TIED = 2;
/** A stop word that stands alone: "on" in "on graphs", but not in "on-policy". */
export const STOP = 4;
/** The word has a capital after its first letter. */
export const ACRONYM = 8;
const FLAG_BITS = 4;

const MAX_TITLE_WORDS = 40;
/** An abstract on arXiv has at most about 300. */
const MAX_ABSTRACT_WORDS = 400;
const TIES = new Set("-‐‑–'’");

export function stemIn(token: number): number {
  return token >> FLAG_BITS;
}

function isTied(text: string, before: Word | undefined, word: Word | undefined): boolean {
  return (
    before !== undefined && word?.start === before.end + 1 && TIES.has(text.charAt(before.end))
  );
}

function isAcronym(text: string, { start, end }: Word): boolean {
  for (let i = start + 1; i < end; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x41 && code <= 0x5a) return true;
  }
  return false;
}

export function tokensOf(text: string, vocabulary: Vocabulary, limit = MAX_TITLE_WORDS): number[] {
  const words = splitWords(text).slice(0, limit);
  return words.map((word, i) => {
    const stem = vocabulary.get(word.stem) ?? vocabulary.set(word.stem, vocabulary.size).size - 1;
    let flags = word.startsClause ? STARTS_CLAUSE : 0;
    if (isAcronym(text, word)) flags |= ACRONYM;
    if (i > 0 && isTied(text, words[i - 1], word)) flags |= TIED;
    else if (STOP_WORDS.has(word.stem) && !isTied(text, word, words[i + 1])) flags |= STOP;
    return (stem << FLAG_BITS) | flags;
  });
}

export async function readPapers(
  papers: readonly PaperText[],
  vocabulary: Vocabulary,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  for await (const paper of paced(papers)) {
    const title = tokensOf(paper.title, vocabulary);
    const abstract = tokensOf(paper.abstract ?? '', vocabulary, MAX_ABSTRACT_WORDS);
    readings.push({ tokens: new Int32Array(title.concat(abstract)), titleLength: title.length });
  }
  return readings;
}
