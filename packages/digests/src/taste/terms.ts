import type { PaperText } from '@offprint/topics';
import { hashText, STOP_WORDS, splitWords, stemsOf } from '@offprint/words';

const TITLE_COUNT = 2;
/** More than arXiv allows. It keeps a feed's long list of tags from outweighing the text. */
const MAX_CATEGORIES = 8;
/** A link says nothing of the subject, and often holds an author's name. */
const LINK = /(?:https?:\/\/|\bgithub\.com\/)\S+/g;
/** How people introduce an interest. These are rare in papers, so they would weigh heavily. */
const READER_WORDS = new Set(
  stemsOf('I am me my interested like want anything everything especially mostly please'),
);

/** Terms have 30 bits, which V8 stores unboxed. Words get even numbers and pairs odd ones. */
function wordTerm(hash: number): number {
  return (hash >>> 2) & ~1;
}

function pairTerm(first: number, second: number): number {
  return (Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b) >>> 2) | 1;
}

export function isPair(term: number): boolean {
  return (term & 1) === 1;
}

export function withoutLinks({ title, abstract }: PaperText): PaperText {
  return { title: title.replace(LINK, ';'), abstract: abstract?.replace(LINK, ';') ?? null };
}

function addTerms(counts: Map<number, number>, text: string, times: number): void {
  const add = (term: number): unknown => counts.set(term, (counts.get(term) ?? 0) + times);
  let before: number | null = null;
  for (const { stem, startsClause } of splitWords(text)) {
    if (STOP_WORDS.has(stem) || READER_WORDS.has(stem) || /^\d+$/.test(stem)) {
      before = null;
      continue;
    }
    const hash = hashText(stem);
    add(wordTerm(hash));
    if (before !== null && !startsClause) add(pairTerm(before, hash));
    before = hash;
  }
}

/** How often each word and each pair of neighbouring words occurs. The title counts double. */
export function countTerms(text: PaperText): Map<number, number> {
  const { title, abstract } = withoutLinks(text);
  const counts = new Map<number, number>();
  addTerms(counts, title, TITLE_COUNT);
  addTerms(counts, abstract ?? '', 1);
  return counts;
}

/** No stem has a space, so a category is never taken for a word. */
export function categoryTerms(categories: readonly string[]): number[] {
  const distinct = [...new Set(categories)].slice(0, MAX_CATEGORIES);
  return distinct.map((category) => wordTerm(hashText(`category ${category}`)));
}
