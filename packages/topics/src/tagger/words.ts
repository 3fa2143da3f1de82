export interface PaperText {
  title: string;
  abstract: string | null;
}

export interface Word {
  /** The form under which spellings and inflections of a word meet. */
  stem: string;
  start: number;
  end: number;
  /** Punctuation stands before this word, so no phrase runs into it. */
  startsClause: boolean;
}

/** A title and its abstract as one run of words, whose offsets point into `text`. */
export interface Passage {
  text: string;
  words: Word[];
  titleWords: number;
}

const MAX_TITLE_CHARACTERS = 1000;
/** Five times arXiv's limit for an abstract. It bounds the cost of a feed that sends whole articles. */
const MAX_CHARACTERS = 10_000;
const WORD =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|(?:(?![\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])[\p{L}\p{N}\p{M}])+/gu;
const CLAUSE_BREAK = /[,;:!?()[\]—]|\.\s/;

const BRITISH_ENDINGS: [RegExp, string][] = [
  [/(?<=.{3})is(e|ed|es|er|ers|ing|ation|ations)$/, 'iz$1'],
  [/(?<=.{3})ys(e|ed|ing)$/, 'yz$1'],
  [/(?<=.{3})our(s|al|ed|ing)?$/, 'or$1'],
  [/(?<=.{3}e)ll(ed|ing)$/, 'l$1'],
];

function singular(word: string): string {
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.length > 3 && /[^siu]s$/.test(word) ? word.slice(0, -1) : word;
}

/**
 * Folds case, accents, British spelling, plurals, -ed and -ing. It stops there because derived words
 * name different subjects: "generation" and "generalisation" are one word to Porter's stemmer.
 */
function stemOf(spelling: string): string {
  if (/^[A-Z]{2,}s$/.test(spelling)) return spelling.slice(0, -1).toLowerCase();
  const plain = spelling.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const american = BRITISH_ENDINGS.reduce((word, [from, to]) => word.replace(from, to), plain);
  return singular(american).replace(/(?<=.{4})(?:ing|ed|e)$/, '');
}

const MAX_REMEMBERED_STEMS = 100_000;
const rememberedStems = new Map<string, string>();

function rememberedStemOf(spelling: string): string {
  const known = rememberedStems.get(spelling);
  if (known !== undefined) return known;
  if (rememberedStems.size >= MAX_REMEMBERED_STEMS) rememberedStems.clear();
  const stem = stemOf(spelling);
  rememberedStems.set(spelling, stem);
  return stem;
}

/** Hyphens and slashes separate words as spaces do, so "tool-use" and "tool use" are one phrase. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let previousEnd = 0;
  for (const { 0: spelling, index: start } of text.slice(0, MAX_CHARACTERS).matchAll(WORD)) {
    const gap = text.slice(previousEnd, start);
    const startsClause = words.length === 0 || (gap !== ' ' && CLAUSE_BREAK.test(gap));
    previousEnd = start + spelling.length;
    words.push({ stem: rememberedStemOf(spelling), start, end: previousEnd, startsClause });
  }
  return words;
}

export function passageOf({ title, abstract }: PaperText): Passage {
  const heading = title.slice(0, MAX_TITLE_CHARACTERS);
  const text = `${heading}; ${abstract?.slice(0, MAX_CHARACTERS) ?? ''}`;
  const words = splitWords(text);
  return { text, words, titleWords: words.filter((word) => word.start < heading.length).length };
}
