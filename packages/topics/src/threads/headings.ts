import { stemsOf } from '@offprint/words';
import type { Phrase } from './phrases.ts';

/** Words for a kind of contribution. A name may contain one, but neither starts nor ends with it. */
const GENRE_WORDS = new Set(
  stemsOf(`approach benchmark case challenge dataset empirical framework method perspective package
  pipeline study survey technical toolkit`),
);
/**
 * Shares of a phrase's uses. Adjectives ("long-horizon") seldom close, and fragments seldom open.
 */
const MIN_OPENS = 0.15;
const MIN_CLOSES = { phrase: 0.3, word: 0.4 };
const MAX_SPLITS = 0.5;
/**
 * A subject is put in the title by a fair share of the papers that mention it; a common word is
 * not.
 */
const MIN_TITLE_SHARE = { phrase: 0.12, word: 0.35 };
/** One word says less than a phrase, so more papers must vouch for it. */
const MIN_TITLES_FOR_WORD = 5;
/** A phrase is cut short when one longer heading has this share of its titles. */
const FRAGMENT_SHARE = 0.7;

function readsAsHeading(phrase: Phrase): boolean {
  const { words, uses, titles } = phrase;
  if ([words[0], words.at(-1)].some((word) => GENRE_WORDS.has(word ?? ''))) return false;
  if (words.length === 1 && (titles < MIN_TITLES_FOR_WORD || words.join('').length < 3))
    return false;
  const kind = words.length > 1 || phrase.acronyms > uses / 2 ? 'phrase' : 'word';
  return (
    phrase.opens >= MIN_OPENS * uses &&
    phrase.closes >= MIN_CLOSES[words.length > 1 ? 'phrase' : 'word'] * uses &&
    phrase.splits <= MAX_SPLITS * uses &&
    titles >= MIN_TITLE_SHARE[kind] * phrase.mentioning.length
  );
}

/**
 * The phrases that are whole noun phrases, judged by their use alone: there is no tagger of
 * grammar.
 */
export function selectHeadings(phrases: readonly Phrase[]): Set<Phrase> {
  const headings = phrases.filter((phrase) => readsAsHeading(phrase));
  const titlesWhenLonger = new Map<string, number>();
  for (const { stems, titles } of headings) {
    for (const part of [stems.slice(1).join(), stems.slice(0, -1).join()])
      titlesWhenLonger.set(part, Math.max(titles, titlesWhenLonger.get(part) ?? 0));
  }
  const isWhole = ({ stems, titles }: Phrase): boolean =>
    (titlesWhenLonger.get(stems.join()) ?? 0) < FRAGMENT_SHARE * titles;
  return new Set(headings.filter(isWhole));
}
