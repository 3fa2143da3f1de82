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

/**
 * A 16-bit hash of each two neighbouring words. The index of words cannot tell where they stand, so a
 * phrase of common words would mean reading every paper that has them all; this narrows it to those
 * where they may be side by side. A word counts by its first three letters, so that endings do not.
 */
export function wordPairs(plain: string): number[] {
  const starts = plain.split(' ').map((word) => (/\d/.test(word) ? word : word.slice(0, 3)));
  const pairs = starts.slice(1).map((start, index) => {
    // FNV-1a. The hashes are stored, so this cannot change.
    let hash = 0x811c9dc5;
    for (const sign of `${starts[index]} ${start}`)
      hash = Math.imul(hash ^ sign.charCodeAt(0), 0x01000193);
    return hash >> 16;
  });
  return [...new Set(pairs)];
}
