import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { seededRandom } from '../../packages/topics/src/tagger/logistic.ts';
import type { Target } from './target.ts';

// Inputs are edited as Latin-1 strings, in which each character is one byte.

/** An input. If it repeats a piece of itself, `scale` multiplies the repeats. */
export type Mutant = (scale: number) => Buffer;

interface Stock {
  /** A seeded whole number, from 0 to just under `limit`. */
  below(limit: number): number;
  samples: string[];
  words: string[];
}

/** A text cut in three. The middle is what a mutation works on. */
type Cut = [before: string, piece: string, after: string];

const RUN_BYTES = 16_000;
const ORDINARY_SAMPLE_BYTES = 1000;

const HAZARDS = [
  ...'\0\x1b\x7f\x85\xa0\u0301\u200b\u2028\u202e\ufeff\ufdd0İß蛾😀 \t\r\n"\'\\<>&,;:@%-.{}()[]',
  '',
  '0',
  '-1',
  '1e999',
  '2147483648',
  '9'.repeat(30),
  '__proto__',
  'constructor',
  'null',
  'true',
  '[]',
  '{}',
  '""',
  '\\u0000',
  '\\ud800',
  '&#0;',
  '&#xD800;',
  '&#x110000;',
];

/** Some bytes, a word, a line, a JSON value, a tag, an attribute and an element. */
const PIECES = [
  /.{0,8}/gs,
  /\w+/g,
  /.*\n/g,
  /(?<=": ?)(?:"(?:[^"\\]|\\.)*"|[\w.]+)/g,
  /<[^<>]*>/g,
  / [\w:]+="[^"]*"/g,
  /<([\w:]+)[^<>]*>.{0,2000}?<\/\1>/gs,
];

const NESTS = [
  ['{', '}'],
  ['[', ']'],
  ['(', ')'],
  ['<b>', '</b>'],
  ['{"a":', '}'],
  ['\\emph{', '}'],
] as const;

const ENCODINGS = ['utf-16le', 'utf-16be', 'utf-32le', 'windows-1252', 'shift_jis'];

function pick<T>({ below }: Stock, items: readonly T[]): T {
  return items[below(items.length)] as T;
}

/** A long sample is picked less often, so that each gets about the same time. */
function pickSample(stock: Stock): string {
  for (;;) {
    const sample = pick(stock, stock.samples);
    if (stock.below(sample.length) < ORDINARY_SAMPLE_BYTES) return sample;
  }
}

function cut(stock: Stock, text: string): Cut {
  const pattern = pick(stock, PIECES);
  const from = stock.below(text.length + 1);
  pattern.lastIndex = from;
  const found = pattern.exec(text);
  const [start, piece] = found ? [found.index, found[0]] : [from, ''];
  return [text.slice(0, start), piece, text.slice(start + piece.length)];
}

const EDITS: ((stock: Stock, parts: Cut) => string)[] = [
  (_, [before, , after]) => before + after,
  (_, [before, piece, after]) => before + piece + piece + after,
  (stock, [before, , after]) => before + pick(stock, stock.words) + after,
  (stock, [before, piece, after]) => before + pick(stock, stock.words) + piece + after,
  (stock, [before, piece, after]) => before + piece + pick(stock, stock.words) + after,
  (stock, [before, , after]) => before + String.fromCharCode(stock.below(256)) + after,
  (stock, [before, , after]) => before + cut(stock, pickSample(stock))[1] + after,
  (stock, [before]) => before + cut(stock, pickSample(stock))[2],
];

/** Repeats or nests a piece, which is what brings out quadratic time and deep recursion. */
function stretch(stock: Stock, text: string): (scale: number) => string {
  const [before, piece, after] = cut(stock, text);
  const word = pick(stock, stock.words);
  const [open, close] = pick(stock, [
    [piece, ''],
    [word, ''],
    [word + piece, ''],
    [word, pick(stock, stock.words)],
    pick(stock, NESTS),
  ]);
  const times = Math.ceil(RUN_BYTES / (open.length + close.length + 1));
  return (scale) =>
    before + open.repeat(times * scale) + piece + close.repeat(times * scale) + after;
}

/** One input in ten is saved in another way. */
function pickEncoder(stock: Stock): (bytes: Buffer) => Buffer {
  if (stock.below(10) > 0) return (bytes) => bytes;
  const [encoding, addBOM] = [pick(stock, ENCODINGS), stock.below(2) === 0];
  if (stock.below(5) === 0) return (bytes) => gzipSync(bytes);
  return (bytes) => iconv.encode(bytes.toString(), encoding, { addBOM });
}

/** The same seed and samples give the same inputs, in the same order. */
export function* mutants({ samples, words }: Target, seed: number): Generator<Mutant> {
  const random = seededRandom(seed);
  const asBytes = (text: string | Buffer): string => Buffer.from(text).toString('latin1');
  const stock: Stock = {
    below: (limit) => Math.floor(random() * limit),
    samples: samples.map(asBytes),
    words: [...words, ...words, ...HAZARDS].map(asBytes),
  };
  for (;;) {
    let text = pickSample(stock);
    for (let edits = pick(stock, [1, 1, 2, 3, 8]); edits > 0; edits--)
      text = pick(stock, EDITS)(stock, cut(stock, text));
    const spell = stock.below(12) === 0 ? stretch(stock, text) : () => text;
    const encode = pickEncoder(stock);
    yield (scale) => encode(Buffer.from(spell(scale), 'latin1'));
  }
}
