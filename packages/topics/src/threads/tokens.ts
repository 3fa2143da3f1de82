import { STOP_WORDS, splitWords, type Word } from '@offprint/words';
import type { PaperText } from '../tagger/passage.ts';
import { timeSliced } from '../time-sliced.ts';

/** A paper's words, title first. Each token is a stem's number above four flags. */
export interface TokenizedText {
  tokens: Int32Array;
  titleLength: number;
}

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
/** Several times what four weeks of arXiv hold. Further stems are read as stop words. */
const MAX_STEMS = 250_000;
const TIES = new Set("-‐‑–'’");

export function stemIn(token: number): number {
  return token >> FLAG_BITS;
}

function isTied(text: string, before: Word | undefined, word: Word | undefined): boolean {
  return (
    before !== undefined && word?.start === before.end + 1 && TIES.has(text.charAt(before.end))
  );
}

function tokensOf(text: string, maxWords: number, numbers: Map<string, number>): number[] {
  const words = splitWords(text).slice(0, maxWords);
  return words.map((word, i) => {
    let stem = numbers.get(word.stem);
    if (stem === undefined) {
      if (numbers.size === MAX_STEMS) return (MAX_STEMS << FLAG_BITS) | STARTS_CLAUSE | STOP;
      stem = numbers.size;
      numbers.set(word.stem, stem);
    }
    let flags = word.startsClause ? STARTS_CLAUSE : 0;
    if (/[A-Z]/.test(text.slice(word.start + 1, word.end))) flags |= ACRONYM;
    if (i > 0 && isTied(text, words[i - 1], word)) flags |= TIED;
    else if (STOP_WORDS.has(word.stem) && !isTied(text, word, words[i + 1])) flags |= STOP;
    return (stem << FLAG_BITS) | flags;
  });
}

/** `stems` spells out the numbers in the tokens. */
export async function tokenize(
  texts: readonly PaperText[],
): Promise<{ tokenized: TokenizedText[]; stems: string[] }> {
  const numbers = new Map<string, number>();
  const tokenized: TokenizedText[] = [];
  for await (const text of timeSliced(texts)) {
    const title = tokensOf(text.title, MAX_TITLE_WORDS, numbers);
    const abstract = tokensOf(text.abstract ?? '', MAX_ABSTRACT_WORDS, numbers);
    tokenized.push({ tokens: new Int32Array(title.concat(abstract)), titleLength: title.length });
  }
  return { tokenized, stems: [...numbers.keys()] };
}
