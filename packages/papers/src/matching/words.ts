import { FUNCTION_WORDS, wordsAndNumbers } from '@offprint/words';

/** Ten times the longest abstract arXiv accepts. Text past it is not compared. */
export const MAX_CHARACTERS = 20_000;

export function wordsOf(text: string): string[] {
  return wordsAndNumbers(text.slice(0, MAX_CHARACTERS));
}

export function contentWords(words: string[]): string[] {
  return words.filter((word) => !FUNCTION_WORDS.has(word));
}

/** Enough of a word to take "detect", "detector" and "detection" for one. */
export function rootOf(word: string): string {
  return word.slice(0, 6);
}

/** Every run of `length` consecutive words. */
export function phrasesOf(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
}
