import { withoutFormulas } from '@offprint/words';

export const MAX_LENGTH = 350;
/** A clause that ends this late makes a better excerpt than a few more words of the next. */
const MIN_CLAUSE_END = 250;
const CLAUSE_END = /[,;:](?= )|[，；：—]| --? | \(/g;
/** Scripts written without spaces may be cut after any character. */
const WORD_END = / |(?<=[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])/gu;
const DANGLING =
  /(?: (?:an?|the|and|or|but|of|to|in|on|for|with|by|from|as|at|that|which|while|via|into))+$/;

function lastIndexOf(pattern: RegExp, text: string): number {
  return [...text.matchAll(pattern)].at(-1)?.index ?? 0;
}

/** Clauses that add a consequence or a detail. One that limits the claim, as "but" does, is not here. */
const AFTERWORD =
  /, (?:thereby|thus|which|so that|(?:enabl|allow|yield|ensur|achiev|provid|result|mak|lead|reduc|improv|eliminat|avoid|offer|produc|demonstrat|highlight|suggest|facilitat|outperform|preserv)ing) /g;
const LIMITING =
  /\b(?:but|although|though|except|unless|only|however|yet|at the (?:cost|expense))\b/;
/** Less than this much of a sentence is not yet a statement. */
const MIN_STATEMENT = 70;

/** What an item of a numbered list says after naming itself: "(1) a shade, which gives ...;". */
const ITEM_DETAIL =
  /(\((?:\d|i{1,3})\) [^;,()]{10,80}?(?: \([\w-]+\))?)(?:, which| that) [^;]+(?=;|\.$)/g;

/** A numbered list that is too long, with its items named only, if it then fits. */
export function dropItemDetails(text: string): string {
  if (text.length <= MAX_LENGTH || !/; (?:and )?\((?:2|ii)\)/.test(text) || LIMITING.test(text))
    return text;
  const named = text.replace(ITEM_DETAIL, '$1');
  return named.length <= MAX_LENGTH ? named : text;
}

/** A text that is too long, without its closing afterwords, if it then fits. */
export function dropLastClauses(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  const head = withoutFormulas(text).slice(0, MAX_LENGTH + 16);
  const ends = [...head.matchAll(AFTERWORD)].map(({ index }) => index);
  const end = ends.filter((index) => index < MAX_LENGTH).at(-1) ?? 0;
  const statement = head.slice(head.lastIndexOf('. ', end) + 1, end);
  const [dropped, isBracketed] = [text.slice(end), /\([^)]*$/.test(statement)];
  // "A lamp, which dims at dawn, counts moths" has its verb after the clause.
  const isInserted = /^, which [^,]*, /.test(dropped);
  const listGoesOn = /;|, and /.test(dropped) && statement.includes(':');
  const isNeeded = isBracketed || isInserted || listGoesOn || LIMITING.test(dropped);
  return statement.length < MIN_STATEMENT || isNeeded ? text : `${text.slice(0, end)}.`;
}

/** At most 350 characters, cut at a clause or a word and never inside a formula. */
export function shorten(sentence: string): string {
  if (sentence.length <= MAX_LENGTH) return sentence;
  const head = withoutFormulas(sentence).slice(0, MAX_LENGTH - 1);
  const clauseEnd = lastIndexOf(CLAUSE_END, head);
  const end = clauseEnd >= MIN_CLAUSE_END ? clauseEnd : lastIndexOf(WORD_END, head);
  const kept = sentence.slice(0, end || head.replace(/_+$|[\ud800-\udbff]$/, '').length);
  return `${kept.replace(DANGLING, '').replace(/[ ,;:(，、-]+$/, '')}…`;
}
