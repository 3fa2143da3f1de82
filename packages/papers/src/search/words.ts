// PostgreSQL's parser depends on the server's locale, drops the signs of "C++" and cannot split
// Chinese. So words are found here, and it is handed only plain letters and digits to stem.

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
/** One character of a script without spaces, or a run of letters and digits with any "++" or "#". */
const WORD = new RegExp(
  String.raw`[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+(?:\+\+|#(?![\p{L}\p{N}]))?`,
  'gu',
);
/** Letters that Unicode does not decompose. */
const PLAIN = new Map(
  Object.entries({ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' }),
);
const MAX_WORD_LENGTH = 200;

export interface FoundWord {
  start: number;
  end: number;
  /** In lower-case ASCII, without accents. */
  plain: string;
}

function plainWord(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]/gu, (sign) => PLAIN.get(sign) ?? `x${sign.codePointAt(0)}x`)
    .slice(0, MAX_WORD_LENGTH);
}

export function findWords(text: string): FoundWord[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    plain: /^[a-z]{1,40}$/.test(word) ? word : plainWord(word),
  }));
}

/** Words as search compares them, joined by spaces. */
export function plainWords(text: string): string {
  return findWords(text)
    .map((word) => word.plain)
    .join(' ');
}
