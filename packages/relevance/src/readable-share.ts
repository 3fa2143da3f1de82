const LATIN_WORD = /\p{sc=Latin}{2}/u;
/** Two letters, as a lone Greek one is often part of an English name. */
const OTHER_WORD = /(?:(?!\p{sc=Latin})\p{L}){2}/u;

/** How much of an interest is in letters that English papers use. */
export function readableShare(text: string): 'all' | 'part' | 'none' {
  if (!OTHER_WORD.test(text)) return 'all';
  return LATIN_WORD.test(text) ? 'part' : 'none';
}
