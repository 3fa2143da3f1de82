import { withoutFormulas } from './sentences.ts';

export const MAX_LENGTH = 300;
/** A clause that ends this late makes a better excerpt than a few more words of the next. */
const MIN_CLAUSE_END = 200;
const CLAUSE_END = /[,;:](?= )|[，；：—]| --? | \(/g;
/** Scripts written without spaces may be cut after any character. */
const WORD_END = / |(?<=[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])/gu;
const DANGLING =
  /(?: (?:an?|the|and|or|but|of|to|in|on|for|with|by|from|as|at|that|which|while|via|into))+$/;

function lastIndexOf(pattern: RegExp, text: string): number {
  return [...text.matchAll(pattern)].at(-1)?.index ?? 0;
}

/** At most 300 characters, cut at a clause or a word and never inside a formula. */
export function shorten(sentence: string): string {
  if (sentence.length <= MAX_LENGTH) return sentence;
  const head = withoutFormulas(sentence).slice(0, MAX_LENGTH - 1);
  const clauseEnd = lastIndexOf(CLAUSE_END, head);
  const end = clauseEnd >= MIN_CLAUSE_END ? clauseEnd : lastIndexOf(WORD_END, head);
  const kept = sentence.slice(0, end || head.replace(/_+$|[\ud800-\udbff]$/, '').length);
  return `${kept.replace(DANGLING, '').replace(/[ ,;:(，、-]+$/, '')}…`;
}
