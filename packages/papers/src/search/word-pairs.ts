import { hashText } from '@offprint/words';

/**
 * A 16-bit hash of each two neighbouring words. The index of words cannot tell where they stand, so a
 * phrase of common words would mean reading every paper that has them all; this narrows it to those
 * where they may be side by side. A word counts by its first three letters, so that endings do not.
 */
export function wordPairs(plain: string): number[] {
  const starts = plain.split(' ').map((word) => (/\d/.test(word) ? word : word.slice(0, 3)));
  const pairs = starts.slice(1).map((start, index) => hashText(`${starts[index]} ${start}`) >> 16);
  return [...new Set(pairs)];
}
