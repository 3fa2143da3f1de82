import { toScript } from '@offprint/wording';
import {
  isDone,
  openReader,
  peek,
  type TexReader,
  take,
  takeArgument,
  takeCharacter,
  takeCommand,
  takeGroup,
} from './tex-reader.ts';
import {
  DOUBLE_STRUCK,
  ESCAPES,
  FUNCTIONS,
  MATH_ACCENTS,
  OPERATORS,
  SPACES,
  STYLES,
  SWITCHES,
  SYMBOLS,
} from './tex-symbols.ts';

const FRACTIONS = new Set(['frac', 'tfrac', 'dfrac', 'nicefrac']);

/** One number or one letter with its scripts: needs no brackets in a fraction or under a root. */
const ATOM = /^√?(?:[\d.]+|\p{L})[\p{M}\p{No}\p{Lm}]*$/u;

/** How many arguments a command takes that makes sense only in a formula; 0 for any other. */
export function formulaArity(name: string): number {
  if (FRACTIONS.has(name)) return 2;
  return MATH_ACCENTS.has(name) || name === 'sqrt' || name === 'mathbb' ? 1 : 0;
}

/** A formula as plain Unicode, or undefined when any part of it has no faithful plain form. */
export function renderFormula(source: string, depth: number): string | undefined {
  const reader = openReader(source, depth);
  let text = '';
  let printed = '';
  while (!isDone(reader)) {
    const next = renderNext(reader, printed);
    if (next === undefined) return undefined;
    text += next;
    printed = next.at(-1) ?? printed;
  }
  return text.replace(/ {2,}/g, ' ');
}

/** `printed` is the character last put out, which differs from the source's after a command. */
function renderNext(reader: TexReader, printed: string): string | undefined {
  const before = reader.source[reader.at - 1] ?? '';
  const name = takeCommand(reader);
  if (name !== undefined && FUNCTIONS.has(name)) return renderFunction(reader, name, printed);
  if (name !== undefined) return renderCommand(reader, name, before);
  const group = takeGroup(reader);
  if (group !== undefined) return renderFormula(group, reader.depth + 1);
  // TeX would raise only the first digit of `10^12`, but the author meant both.
  const script = take(reader, /[\^_](?:-?\d+)?/y);
  if (script !== undefined) {
    const text = script.slice(1) || renderArgument(reader);
    return text === undefined ? undefined : toScript(script.charAt(0), text);
  }
  if (take(reader, /--/y)) return '–';
  const character = takeCharacter(reader);
  if ('{}&\\$'.includes(character)) return undefined;
  return character === '~' ? ' ' : character;
}

function renderArgument(reader: TexReader): string | undefined {
  const argument = takeArgument(reader);
  return argument === undefined ? undefined : renderFormula(argument, reader.depth + 1);
}

function renderCommand(reader: TexReader, name: string, before: string): string | undefined {
  if (SPACES.has(name)) return ' ';
  if (SWITCHES.has(name)) {
    take(reader, name === 'left' || name === 'right' ? /[ .]/y : / /y);
    return '';
  }
  if (OPERATORS.has(name)) {
    if (before !== ' ') take(reader, / /y);
    return OPERATORS.get(name);
  }
  if (SYMBOLS.has(name)) {
    take(reader, / (?=[\p{L}\d])/uy);
    return SYMBOLS.get(name);
  }
  if (FRACTIONS.has(name)) return renderFraction(reader, before);
  if (name === 'unicode') return renderCodePoint(takeGroup(reader) ?? '');
  if (STYLES.has(name) || formulaArity(name) === 1) return renderDecorated(reader, name);
  return ESCAPES.get(name);
}

function renderFunction(reader: TexReader, name: string, printed: string): string {
  const lead = /[\p{L}\p{M}\p{N})}]/u.test(printed) ? ' ' : '';
  return lead + name + (peek(reader, /[\p{L}\d{]|\\(?!left|big|[!{])/iuy) ? ' ' : '');
}

function renderDecorated(reader: TexReader, name: string): string | undefined {
  if (peek(reader, /\[/y)) return undefined;
  const text = renderArgument(reader);
  if (text === undefined) return undefined;
  if (name === 'mathbb') return DOUBLE_STRUCK.get(text) ?? text;
  if (name === 'sqrt') {
    const runsOn = peek(reader, /[\p{L}\d^]/uy) !== undefined;
    return runsOn ? `√(${text.trim()})` : `√${bracket(text)}`;
  }
  const accent = MATH_ACCENTS.get(name);
  if (accent === undefined) return text;
  return /^\p{L}$/u.test(text.trim()) ? text.trim() + accent : undefined;
}

function renderFraction(reader: TexReader, before: string): string | undefined {
  const numerator = renderArgument(reader);
  const denominator = renderArgument(reader);
  if (numerator === undefined || denominator === undefined) return undefined;
  const fraction = `${bracket(numerator)}/${bracket(denominator)}`;
  // Without brackets, a neighbouring factor would read as part of the fraction.
  const hasNeighbour =
    /[\p{L}\d)}/]/u.test(before) || peek(reader, / ?[\p{L}\d(^/]| ?\\(?!right)/uy);
  return hasNeighbour ? `(${fraction})` : fraction;
}

function bracket(text: string): string {
  return ATOM.test(text.trim()) ? text.trim() : `(${text.trim()})`;
}

/** MathJax's `\unicode{x2013}`, which arXiv suggests for characters outside ASCII. */
function renderCodePoint(code: string): string | undefined {
  if (!/^(?:x[\da-f]{1,5}|\d{1,6})$/i.test(code)) return undefined;
  const character = String.fromCodePoint(Number(`0${code}`));
  return /\p{C}/u.test(character) ? undefined : character;
}
