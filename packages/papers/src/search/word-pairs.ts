import { formsOf, hashText } from '@offprint/words';

const startOf = (word: string): string => (/\d/.test(word) ? word : word.slice(0, 3));

/**
 * A 16-bit hash of each two neighbouring words. The index of words cannot tell where they stand, so a
 * phrase of common words would mean reading every paper that has them all; this narrows it to those
 * where they may be side by side. A word counts by its first three letters, so that endings do not.
 */
export function wordPairs(plain: string): number[] {
  const starts = plain.split(' ').map(startOf);
  const pairs = starts.slice(1).map((start, index) => hashText(`${starts[index]} ${start}`) >> 16);
  return [...new Set(pairs)];
}

/** The pairs that a paper with the phrase has, whichever of its words are plural. */
export function certainPairs(phrase: string): number[] {
  const words = phrase.split(' ');
  const isSteady = words.map((word) => new Set(formsOf(word).map(startOf)).size === 1);
  return words.flatMap((word, i) =>
    isSteady[i] && isSteady[i + 1] ? wordPairs(`${word} ${words[i + 1]}`) : [],
  );
}
