import { withoutPluralS } from './plurals.ts';

const BRITISH_ENDINGS: [RegExp, string][] = [
  [/(?<=.{3})is(e|ed|es|er|ers|ing|ation|ations)$/, 'iz$1'],
  [/(?<=.{3})ys(e|ed|ing)$/, 'yz$1'],
  [/(?<=.{3})our(s|al|ed|ing)?$/, 'or$1'],
  [/(?<=.{3}e)ll(ed|ing)$/, 'l$1'],
];

const MAX_CACHED_STEMS = 100_000;
const cachedStems = new Map<string, string>();

function findStem(spelling: string): string {
  if (/^[A-Z]{2,}s$/.test(spelling)) return spelling.slice(0, -1).toLowerCase();
  // Not `fold`: the shipped models are made of these stems.
  const plain = spelling.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const american = BRITISH_ENDINGS.reduce((word, [from, to]) => word.replace(from, to), plain);
  return withoutPluralS(american.replace(/(?<=..)ies$/, 'y')).replace(/(?<=.{4})(?:ing|ed|e)$/, '');
}

/**
 * Folds case, accents, British spelling, plurals, -ed and -ing. It stops there because derived words
 * name different subjects: "generation" and "generalisation" are one word to Porter's stemmer.
 */
export function stemOf(spelling: string): string {
  const known = cachedStems.get(spelling);
  if (known !== undefined) return known;
  if (cachedStems.size >= MAX_CACHED_STEMS) cachedStems.clear();
  const stem = findStem(spelling);
  cachedStems.set(spelling, stem);
  return stem;
}
