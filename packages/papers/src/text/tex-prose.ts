import { toScript } from '@offprint/wording';
import { formulaArity, renderFormula } from './formula.ts';
import { takeFormula } from './formula-bounds.ts';
import {
  isDone,
  openReader,
  peek,
  type TexReader,
  take,
  takeCharacter,
  takeCommand,
  takeGroup,
} from './tex-reader.ts';
import {
  ESCAPES,
  FUNCTIONS,
  LETTERS,
  OPERATORS,
  SPACES,
  STYLES,
  SWITCHES,
  SYMBOLS,
  TEXT_ACCENTS,
} from './tex-symbols.ts';

/** A run of output. Verbatim runs (addresses, code, formulas) are exempt from later tidying. */
export interface Piece {
  text: string;
  verbatim: boolean;
}

type Handler = (reader: TexReader) => Piece[] | undefined;

const ORDINARY = /(?:(?!https?:\/\/|www\.)[^\\${`^_*]){1,1000}/y;
const ADDRESS = /(?:https?:\/\/|www\.)(?:[^\s\\{}<>"*$()[\]]|\\[_%&#~]){0,2000}/y;
const CODE_SPAN = /(?<![`\w])`[^`' ][^`']{0,80}`(?![`\w])/y;
const BARE_POWER = /(?<=[\p{L}\d)}|])\^-?\d{1,4}(?!\d|\.\d)/uy;
const ACCENT_BASE = /\\[ij](?![a-zA-Z])(?:\{\}| (?=[a-z]))?|\p{L}/uy;
/** `\c c` is an accent within a word or before a capital, but `\r and \b are` are somebody's macros. */
const ACCENT_GAP = /(?<=[\p{L}{]\\.) |(?<=\\[vcHku]) (?=\p{Lu})|(?<=\\r) (?=A)| (?=\{)/uy;

const NEEDLESSLY_BRACED = /^(?:[,=+×-]|(?![a-zA-Z])\p{L})$/u;

const HANDLERS = new Map<string, Handler>([
  ['url', readUrl],
  ['href', readLink],
  ['hyperlink', readLink],
  ['begin', skipEnvironment],
  ['end', skipEnvironment],
  ['item', () => plain(' • ')],
  ['SI', readQuantity],
  ['qty', readQuantity],
  ['footnote', (reader) => readWrapped(reader, ' (', ')')],
  ['enquote', (reader) => readWrapped(reader, '“', '”')],
  ['textcolor', (reader) => skipGroup(reader) && readWrapped(reader, '', '')],
  ['color', skipGroup],
  ['textcommabelow', (reader) => readWrapped(reader, '', '\u0326')],
  ['textsuperscript', (reader) => readScript(reader, '^')],
  ['textsubscript', (reader) => readScript(reader, '_')],
  ['cite', readCitation],
  ['citep', readCitation],
  ['citet', readCitation],
]);

/** Turns the TeX in running text into Unicode. What is not understood is passed on as written. */
export function readProse(source: string, depth = 0): Piece[] {
  const reader = openReader(source, depth);
  const pieces: Piece[][] = [];
  while (!isDone(reader)) pieces.push(readNext(reader));
  return pieces.flat();
}

function plain(text: string): Piece[] {
  return [{ text, verbatim: false }];
}

function verbatim(text: string): Piece[] {
  return [{ text, verbatim: true }];
}

function textOf(pieces: Piece[]): string {
  return pieces.map((piece) => piece.text).join('');
}

/** Runs a handler, and puts back what it consumed if it gives up. */
function attempt(reader: TexReader, handler: Handler): Piece[] | undefined {
  const start = reader.at;
  const pieces = handler(reader);
  if (pieces === undefined) reader.at = start;
  return pieces;
}

function readNext(reader: TexReader): Piece[] {
  const ordinary = take(reader, ORDINARY);
  if (ordinary !== undefined) return plain(ordinary);
  const address = take(reader, ADDRESS);
  if (address !== undefined) return verbatim(unescapeAddress(address));
  const code = take(reader, CODE_SPAN);
  if (code !== undefined) return verbatim(code);
  const formula = takeFormula(reader);
  if (formula !== undefined) return readFormula(formula, reader.depth);
  const name = takeCommand(reader);
  if (name !== undefined) {
    return attempt(reader, () => readCommand(reader, name)) ?? readUnknown(reader, name);
  }
  return attempt(reader, readBareScript) ?? readGroup(reader) ?? plain(takeCharacter(reader));
}

function readFormula(source: string, depth: number): Piece[] {
  // arXiv shows a link only inside dollars, so authors put them there.
  if (/^ ?\\(?:href|url)\{/.test(source)) return readProse(source, depth + 1);
  return verbatim(renderFormula(source, depth + 1)?.trim() ?? `$${source.trim()}$`);
}

function readCommand(reader: TexReader, name: string): Piece[] | undefined {
  const handler = HANDLERS.get(name);
  if (handler) return handler(reader);
  if (formulaArity(name) > 0) return readBareFormula(reader, name);
  if (STYLES.has(name)) return readWrapped(reader, '', '');
  if (TEXT_ACCENTS.has(name)) return readAccent(reader, name) ?? readSplitSymbol(reader, name);
  if (SPACES.has(name)) return plain(' ');
  if (name === '\\') return peek(reader, / |\\|$/y) === undefined ? undefined : plain(' ');
  if (SWITCHES.has(name)) {
    if (name.length === 1) return [];
    take(reader, /(?<!\\xspace) /y);
    return readWrapped(reader, '', '') ?? [];
  }
  if (LETTERS.has(name)) {
    take(reader, /\{\}| (?=\p{Ll}|$)/uy);
    return plain(LETTERS.get(name) ?? '');
  }
  const symbol = ESCAPES.get(name) ?? SYMBOLS.get(name) ?? OPERATORS.get(name);
  if (symbol === undefined) return FUNCTIONS.has(name) ? readFunction(reader, name) : undefined;
  take(reader, /\{\}|(?<=\\slash) /y);
  return verbatim(symbol);
}

function readFunction(reader: TexReader, name: string): Piece[] {
  const before = reader.source.charAt(reader.at - name.length - 2);
  return plain(/[\p{L}\d]/u.test(before) ? ` ${name}` : name);
}

function readUnknown(reader: TexReader, name: string): Piece[] {
  const pieces = [verbatim(`\\${name}`)];
  for (let group = takeGroup(reader); group !== undefined; group = takeGroup(reader)) {
    pieces.push(verbatim('{'), readProse(group, reader.depth + 1), verbatim('}'));
  }
  return pieces.flat();
}

/** Braces in prose are mostly sets and placeholders, so they go only where they are plainly TeX. */
function readGroup(reader: TexReader): Piece[] | undefined {
  const group = takeGroup(reader);
  if (group === undefined) return undefined;
  const pieces = readProse(group, reader.depth + 1);
  if (/^https?:\/\/\S+$/.test(group)) return [...plain(' '), ...pieces];
  const opensWithKnownCommand = /^ ?\\/.test(group) && !/^ ?\\/.test(textOf(pieces));
  if (opensWithKnownCommand || NEEDLESSLY_BRACED.test(group)) return pieces;
  return [...plain('{'), ...pieces, ...plain('}')];
}

function readAccent(reader: TexReader, name: string): Piece[] | undefined {
  if ('~^'.includes(name) && take(reader, /\{\}/y)) return verbatim(name);
  take(reader, reader.depth > 0 && reader.at === 2 ? / /y : ACCENT_GAP);
  const start = reader.at;
  const group = takeGroup(reader);
  // Vietnamese stacks two accents, as in `\~{\^e}`. A group that is no letter is read again by the
  // caller, so without a limit on its length the work would double with each level.
  const base =
    group === undefined
      ? take(reader, ACCENT_BASE)?.replace(/[\\{} ]/g, '')
      : group.length <= 8 && textOf(readProse(group, reader.depth + 1)).trim();
  if (base && /^\p{L}\p{M}?$/u.test(base))
    return plain(base.replace('ı', 'i').replace('ȷ', 'j') + TEXT_ACCENTS.get(name));
  reader.at = start;
  return undefined;
}

/** arXiv takes the first letter of `\rho` or `\beta` for an accent, and writes `\r{ho}`. */
function readSplitSymbol(reader: TexReader, name: string): Piece[] | undefined {
  const symbol = SYMBOLS.get(name + (takeGroup(reader) ?? ''));
  return symbol === undefined ? undefined : verbatim(symbol);
}

function skipEnvironment(reader: TexReader): Piece[] | undefined {
  const name = take(reader, /\{(?:abstract|itemize|enumerate|center|quote)\}/y);
  return name === undefined ? undefined : plain(' ');
}

function readQuantity(reader: TexReader): Piece[] | undefined {
  const [value, unit] = [takeGroup(reader), takeGroup(reader)];
  if (value === undefined || unit === undefined) return undefined;
  const symbol = readProse(unit, reader.depth + 1);
  const gap = /^[%°]$/.test(textOf(symbol)) ? '' : ' ';
  return [...readProse(value, reader.depth + 1), ...plain(gap), ...symbol];
}

/** The ACL Anthology's formulas arrive without dollar signs. */
function readBareFormula(reader: TexReader, name: string): Piece[] | undefined {
  const groups = Array.from({ length: formulaArity(name) }, () => takeGroup(reader));
  if (groups.includes(undefined)) return undefined;
  return readFormula(`\\${name}{${groups.join('}{')}}`, reader.depth);
}

/** `R^2`, `10^{-3}` and `CO_{2}`. An underscore without braces belongs to an identifier. */
function readBareScript(reader: TexReader): Piece[] | undefined {
  const opening = take(reader, BARE_POWER) ?? take(reader, /[\^_](?=\{)|\^(?=\\circ)/y);
  if (opening === undefined) return undefined;
  const source = opening.slice(1) || take(reader, /\\circ/y) || takeGroup(reader);
  const text = source ? renderFormula(source, reader.depth + 1) : undefined;
  // Wordy subscripts without dollars are more often templates, as in `file_{name}`.
  if (text === undefined || (opening === '_' && /[a-z]{3}/.test(text))) return undefined;
  const script = toScript(opening.charAt(0), text);
  return script === undefined ? undefined : verbatim(script);
}

function readWrapped(reader: TexReader, open: string, close: string): Piece[] | undefined {
  take(reader, / (?=\{)/y);
  const group = takeGroup(reader);
  // An abstract cut short, or cut at a percent sign, leaves its last group open.
  if (group === undefined) {
    return reader.depth === 0 && take(reader, /\{/y) ? plain(open && ' ') : undefined;
  }
  return [...plain(open), ...readProse(group, reader.depth + 1), ...plain(close)];
}

function skipGroup(reader: TexReader): Piece[] | undefined {
  return takeGroup(reader) === undefined ? undefined : [];
}

function readScript(reader: TexReader, mark: string): Piece[] | undefined {
  const pieces = readWrapped(reader, '', '');
  return pieces && verbatim(toScript(mark, textOf(pieces)) ?? mark + textOf(pieces));
}

/** The key stays, because the sentence may need it: "as shown by [smith2020]". */
function readCitation(reader: TexReader): Piece[] | undefined {
  const lead = peek(reader, /(?<=[\p{L}\d]\\cite[pt]?)/uy) === undefined ? '' : ' ';
  const note = take(reader, /\[[^[\]]{1,80}\]/y)
    ?.slice(1, -1)
    .replaceAll('~', ' ');
  const keys = takeGroup(reader);
  return keys === undefined ? undefined : verbatim(`${lead}[${keys}${note ? `, ${note}` : ''}]`);
}

function readUrl(reader: TexReader): Piece[] | undefined {
  const address = takeGroup(reader);
  return address === undefined ? undefined : verbatim(unescapeAddress(address));
}

function readLink(reader: TexReader): Piece[] | undefined {
  const address = readUrl(reader);
  if (address === undefined) return undefined;
  const label = readWrapped(reader, '', '');
  if (label === undefined || isAddressLabel(textOf(label), textOf(address))) return address;
  return [...label, ...plain(' ('), ...address, ...plain(')')];
}

function isAddressLabel(label: string, address: string): boolean {
  return /^(?:this )?https?\b|^$/.test(label) || (/[./]/.test(label) && address.includes(label));
}

function unescapeAddress(address: string): string {
  return address.replace(/\\([_%&#~])/g, '$1');
}
