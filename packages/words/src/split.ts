import { fold } from './fold.ts';
import { withoutPluralS } from './plurals.ts';
import { stemOf } from './stem.ts';

// The search index, duplicate keys and shipped models are made of these words, and go stale if they change.

export interface Word {
  /** The form under which spellings and inflections of a word meet. */
  stem: string;
  start: number;
  end: number;
  /** Punctuation stands before this word, so no phrase runs into it. */
  startsClause: boolean;
}

/** Five times arXiv's limit for an abstract. It bounds the cost of a feed that sends whole articles. */
export const MAX_SPLIT_CHARACTERS = 10_000;
const MAX_WORD_LENGTH = 200;

const CJK = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}`;
const UNSPACED = String.raw`[${CJK}\p{sc=Thai}]`;
/** One character of a script without spaces, or a run of letters and digits. A hyphen is a space. */
const WORD = new RegExp(String.raw`${UNSPACED}\p{M}*|(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])+`, 'gu');
/** A search for "C++" must not find "C": of 25,966 papers, 51 have "C++" or "C#", and 362 a bare "C". */
const SIGNED_WORD = new RegExp(String.raw`${WORD.source}(?:\+\+|#(?![\p{L}\p{N}]))?`, 'gu');
/** Duplicates share figures such as "71.4", and write both "GPT4" and "GPT-4". 38% of papers have a decimal. */
const WORD_OR_NUMBER = new RegExp(String.raw`[${CJK}]|(?:(?![${CJK}])\p{L})+|\d+(?:\.\d+)?`, 'gu');
const CLAUSE_BREAK = /[,;:!?()[\]—]|\.\s/;

/** Stems, for telling what a text is about. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let end = 0;
  for (const { 0: spelling, index: start } of text.slice(0, MAX_SPLIT_CHARACTERS).matchAll(WORD)) {
    const gap = text.slice(end, start);
    const startsClause = words.length === 0 || (gap !== ' ' && CLAUSE_BREAK.test(gap));
    end = start + spelling.length;
    words.push({ stem: stemOf(spelling), start, end, startsClause });
  }
  return words;
}

export function stemsOf(text: string): string[] {
  return splitWords(text).map((word) => word.stem);
}

/** Only a to z and digits, as PostgreSQL's parser depends on its locale, drops signs and cannot split Chinese. */
function plainWord(word: string): string {
  if (/^[a-z]{1,40}$/.test(word)) return word;
  return fold(word)
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]/gu, (sign) => `x${sign.codePointAt(0)}x`)
    .slice(0, MAX_WORD_LENGTH);
}

/** Unstemmed words, for finding what a person typed: a search, a keyword or a name. */
export function findWords(text: string): { start: number; end: number; plain: string }[] {
  return Array.from(text.matchAll(SIGNED_WORD), ({ 0: word, index: start }) => {
    return { start, end: start + word.length, plain: plainWord(word) };
  });
}

/** The words of `findWords`, joined by spaces. */
export function plainWords(text: string): string {
  return (text.match(SIGNED_WORD) ?? []).map(plainWord).join(' ');
}

/** For telling whether two records are one paper. */
export function wordsAndNumbers(text: string): string[] {
  return (fold(text).match(WORD_OR_NUMBER) ?? []).map(withoutPluralS);
}
