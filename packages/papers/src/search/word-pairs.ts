import { hashText } from '@offprint/words';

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

/** The pairs that a paper with a phrase has, whichever form each of its words takes there. */
export function certainPairs(phrase: string[][]): number[] {
  const steady = phrase.map((forms) => (new Set(forms.map(startOf)).size === 1 ? forms[0] : ''));
  return steady.flatMap((word, i) =>
    word && steady[i + 1] ? wordPairs(`${word} ${steady[i + 1]}`) : [],
  );
}
