import type { CitedWork } from '@offprint/database';
import anyAscii from 'any-ascii';
import { SYMBOLS } from '../text/tex-symbols.ts';
import { GREEK_WORD } from './tex-characters.ts';

const LONGEST_PART = 20;
const GREEK_NAMES = new Map([...SYMBOLS].reverse().map(([name, sign]) => [sign, name]));

function asciiWords(text: string): string[] {
  const spelled = text
    .normalize('NFKC')
    .replace(GREEK_WORD, (word) => anyAscii(word))
    .toLowerCase()
    .replace(/\\[a-z]+|\p{Extended_Pictographic}/gu, ' ')
    .replace(/[α-ω]/g, (letter) => ` ${GREEK_NAMES.get(letter)} `);
  const plain = anyAscii(spelled).toLowerCase().replace(/['`]/g, '');
  return (plain.match(/[a-z\d]+/g) ?? []).map((word) => word.slice(0, LONGEST_PART));
}

/** A name, a year and a word of the title, as in `okafor2026sparse`. */
export function citationKey({ authors, editors, year, title }: CitedWork): string {
  const first = authors[0] ?? editors?.[0];
  const words = asciiWords(first?.family ?? '');
  const name = first?.given ? words.at(-1) : words.find((word) => !/^(for|the|team)$/.test(word));
  const word = asciiWords(title).find(({ length }) => length > 3);
  return (name ? [name, year, word] : [word ?? 'paper', year]).join('');
}

/** Whether BibTeX and `\cite` can both take it. */
export function isUsableKey(key: string): boolean {
  return /^[\p{L}\d][\p{L}\d_:./+*'&-]{0,199}$/u.test(key);
}

/** Adds the key to `taken`, with a number if it is there already. BibTeX ignores the case of keys. */
export function claimKey(wanted: string, taken: Set<string>): string {
  let key = wanted;
  for (let twin = 2; taken.has(key.toLowerCase()); twin++) key = `${wanted}-${twin}`;
  taken.add(key.toLowerCase());
  return key;
}
