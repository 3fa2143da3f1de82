/** Ten times the longest abstract arXiv accepts. Text past it is not compared. */
export const MAX_CHARACTERS = 20_000;

/** Letters that Unicode does not decompose, spelt as ASCII-only sources spell them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

// Stored keys depend on this list, so changing it means computing them again.
const FUNCTION_WORDS = new Set(
  `a an and are as at be by can do for from how in into is it its of on or our over that the their
  these this through to toward under using via we what when which with`.split(/\s+/),
);

/** Chinese and Japanese have no spaces, so each character stands for a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])\p{L})+|\d+(?:\.\d+)?/gu;
const ASCII_WORD = /[a-z]+|\d+(?:\.\d+)?/g;

/** Lower case without accents, and with superscripts and ligatures as ordinary characters. */
export function fold(text: string): string {
  return text
    .slice(0, MAX_CHARACTERS)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Folded words and numbers in order, without the plural's "s". */
export function wordsOf(text: string): string[] {
  const folded = fold(text);
  const words = folded.match(/[\u0080-\uffff]/.test(folded) ? WORD : ASCII_WORD) ?? [];
  return words.map((word) => (isPlural(word) ? word.slice(0, -1) : word));
}

function isPlural(word: string): boolean {
  return word.length > 3 && word.endsWith('s') && !/(?:ss|us|is)$/.test(word);
}

export function contentWords(words: string[]): string[] {
  return words.filter((word) => !FUNCTION_WORDS.has(word));
}

/** Every run of `length` consecutive words. */
export function phrasesOf(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
}
