import anyAscii from 'any-ascii';
import {
  isDone,
  openReader,
  type TexReader,
  take,
  takeCharacter,
  takeCommand,
  takeGroup,
} from '../text/tex-reader.ts';
import {
  FUNCTIONS,
  MATH_ACCENTS,
  OPERATORS,
  SPACES,
  STYLES,
  SWITCHES,
  SYMBOLS,
} from '../text/tex-symbols.ts';
import { MATH_COMMANDS } from './tex-characters.ts';

// A source's formula may use its author's packages and macros, or be broken. So none of it is
// copied: it is read, and written anew from pieces that always compile.

const MAX_DEPTH = 16;
const FACES = new Set(['mathrm', 'mathbf', 'mathit', 'mathsf', 'mathtt', 'mathcal']);
const SIGNS = new Map(
  Object.entries({
    '\\': '\\backslash ',
    '^': '\\wedge ',
    '~': '\\sim ',
    "'": '\\prime ',
    '"': '',
  }),
);

function sign(text: string): string {
  const command = MATH_COMMANDS.get(text) ?? MATH_COMMANDS.get(text.normalize('NFKC'));
  if (command) return `${command} `;
  return anyAscii(text.replace(/[\p{Extended_Pictographic}\p{C}]/gu, '')).replace(
    /[\\^~'"&%$#_{}]/g,
    (found) => {
      // BibTeX counts braces even after a backslash.
      if ('{}'.includes(found)) return found === '{' ? '\\lbrace ' : '\\rbrace ';
      return SIGNS.get(found) ?? `\\${found}`;
    },
  );
}

function command(reader: TexReader, name: string, depth: number): string {
  const next = (): string => argument(reader, depth + 1);
  if (SWITCHES.has(name)) return '';
  if (SPACES.has(name) || name === '\\') return '\\,';
  if (MATH_ACCENTS.has(name) || FACES.has(name)) return `\\${name}${next()}`;
  if (/^(text|mbox|operatorname)/.test(name) && STYLES.has(name)) return `\\mathrm${next()}`;
  if (STYLES.has(name)) return name === 'mathbb' ? `\\mathbf${next()}` : next();
  if (/^(|t|d|nice)frac$/.test(name)) return `\\frac${next()}${next()}`;
  if (name === 'sqrt')
    return `\\sqrt${take(reader, /\[\w{1,9}\]/y)?.replaceAll('_', '') ?? ''}${next()}`;
  const symbol = SYMBOLS.get(name) ?? OPERATORS.get(name);
  if (symbol || name.length === 1) return sign(symbol ?? name);
  return FUNCTIONS.has(name) ? `\\mathop{\\mathrm{${name}}}\\nolimits ` : `\\mathrm{${name}}`;
}

function atom(reader: TexReader, depth: number): string {
  const group = takeGroup(reader);
  if (group !== undefined) return `{${safeFormula(group, depth + 1)}}`;
  const name = takeCommand(reader);
  if (name !== undefined) return command(reader, name, depth);
  const character = takeCharacter(reader);
  return '{}&~'.includes(character) ? '' : sign(character);
}

function argument(reader: TexReader, depth: number): string {
  if (depth > MAX_DEPTH) return '{}';
  take(reader, / +/y);
  const group = takeGroup(reader);
  return `{${group === undefined ? atom(reader, depth) : safeFormula(group, depth + 1)}}`;
}

/** Without its dollar signs. */
export function safeFormula(source: string, depth = 0): string {
  const reader = openReader(source, depth);
  let tex = '';
  let scripts = '';
  while (!isDone(reader)) {
    const mark = take(reader, /[\^_]|'+/y);
    if (mark) {
      const isPrime = mark.startsWith("'");
      const place = isPrime ? '^' : mark;
      // TeX refuses a second script in the same place.
      if (scripts.includes(place)) [tex, scripts] = [`${tex}{}`, ''];
      tex += place + (isPrime ? `{${'\\prime'.repeat(mark.length)}}` : argument(reader, depth + 1));
      scripts += place;
    } else {
      const next = atom(reader, depth);
      if (next.trim()) scripts = '';
      tex += next;
    }
  }
  return tex.replace(/ +(?![a-z])/gi, '').trim();
}
