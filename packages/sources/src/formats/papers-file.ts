import type { ParsedDocument } from '../entry.ts';
import { findArxivId } from './arxiv-entry.ts';
import { splitAuthors } from './authors.ts';
import { readDay, readUtcDay } from './days.ts';
import { type Draft, readEntries } from './entries.ts';
import { EntryError } from './format-error.ts';
import { isHuggingFacePaper } from './huggingface.ts';
import { asNames, asString, isObject, type JsonObject } from './json.ts';
import { describeSize, MAX_LINE_BYTES } from './limits.ts';
import { isErrorReply } from './refusals.ts';
import { quote, readCount, readDoi } from './values.ts';

/** How many lines may be bad before the first paper. */
const LINES_TO_DETECT = 20;

const NUMERIC_FIELD = /"([\w -]{1,40})"\s*:\s*([-\d.e+]+)/gi;
const STRING_OR_NAN = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN/g;

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;

interface Line {
  number: number;
  bytes: Buffer;
  isTerminated: boolean;
}

/** Tells JSON Lines from one JSON value, which may itself be on one line or on many. */
export function isPapersFile(bytes: Buffer): boolean {
  const lines: Line[] = [];
  for (const line of splitLines(bytes)) {
    if (lines.push(line) === LINES_TO_DETECT) break;
  }
  const first = lines[0]?.bytes.toString('utf8', 0, MAX_LINE_BYTES).trim() ?? '';
  const opensArray = first.endsWith('[') || (first.startsWith('[') && !first.endsWith(']'));
  if (opensArray) return false;
  const records = lines.map((line) => parseLine(line).record);
  if (records.length > 1) {
    return isPaper(records[0]) || records.some((record) => record?.id && record.title);
  }
  const only: unknown = records[0] && parseValue(first);
  return isPaper(only) && !isErrorReply(only) && !isHuggingFacePaper(only);
}

export function isPaper(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { id, title } = normaliseKeys(value);
  return id !== undefined || title !== undefined;
}

/** JSON Lines. Each line is decoded alone, since the file can be longer than any string. */
export function parsePapersFile(bytes: Buffer): ParsedDocument {
  const entries = readEntries(splitLines(bytes), {
    read(line) {
      const { record, problem } = parseLine(line);
      if (!record) throw new EntryError(problem);
      return readPaper(record);
    },
    describe: (line) => ({
      externalId: asString(parseLine(line).record?.id),
      excerpt: line.bytes.toString('utf8', 0, 1000),
      line: line.number,
    }),
  });
  return { format: 'papers-file', ...entries, day: null, total: null };
}

/** The same records in a JSON array, or one of them spread over several lines. */
export function parsePapersArray(items: unknown[]): ParsedDocument {
  const entries = readEntries(items, {
    read(item) {
      if (!isObject(item)) throw new EntryError('It is not a JSON object.');
      return readPaper(normaliseKeys(item));
    },
    describe: (item) => ({
      externalId: isObject(item) ? asString(item.id) : null,
      excerpt: JSON.stringify(item),
    }),
  });
  return { format: 'papers-file', ...entries, day: null, total: null };
}

/** The lines that are not blank. */
function* splitLines(bytes: Buffer): Generator<Line> {
  const separator = bytes.includes(LINE_FEED) ? LINE_FEED : CARRIAGE_RETURN;
  let number = 1;
  for (let start = 0; start < bytes.length; start++) {
    const byte = bytes[start] ?? 0;
    if (byte === separator) number++;
    if (byte <= SPACE) continue;
    const found = bytes.indexOf(separator, start);
    const end = found < 0 ? bytes.length : found;
    yield { number, bytes: bytes.subarray(start, end), isTerminated: found >= 0 };
    start = end - 1;
  }
}

function parseLine({ bytes, isTerminated }: Line): { record?: JsonObject; problem?: string } {
  if (bytes.length > MAX_LINE_BYTES) {
    return { problem: `The line is longer than ${describeSize(MAX_LINE_BYTES)}.` };
  }
  // Trimming also drops the byte order marks of files that were joined end to end.
  const text = bytes.toString().trim();
  let value: unknown;
  try {
    value = parseValue(text);
  } catch {
    return { problem: `The line is ${isTerminated ? '' : 'cut off, or '}not valid JSON.` };
  }
  if (!isObject(value)) return { problem: 'The line is not a JSON object.' };
  return { record: normaliseKeys(value, text) };
}

/** Python writes a bare `NaN`, which is not JSON, for each value that a table lacks. */
function parseValue(text: string): unknown {
  if (!text.includes('NaN')) return JSON.parse(text);
  return JSON.parse(text.replace(STRING_OR_NAN, (found) => (found === 'NaN' ? 'null' : found)));
}

/** Makes `arxivId`, `arxiv_id` and `ArXiv ID` one key, and numeric ids and titles text. */
function normaliseKeys(record: JsonObject, source = ''): JsonObject {
  const normalised: JsonObject = {};
  for (const [key, value] of Object.entries(record)) {
    const name = key.toLowerCase().replace(/[ _-]/g, '');
    const isText = typeof value === 'number' && /^(?:id|arxivid|title)$/.test(name);
    normalised[name] ??= isText ? spellNumber(key, value, source) : value;
  }
  return normalised;
}

/** The digits as the file has them: as numbers, 2403.15670 and long ids would lose some. */
function spellNumber(key: string, value: number, source: string): string {
  const spelling = [...source.matchAll(NUMERIC_FIELD)].find(
    ([, name, digits]) => name === key && Number(digits) === value,
  );
  return spelling?.[2] ?? String(value);
}

function readPaper(record: JsonObject): Draft {
  const text = (name: string): string | null => readText(record, name);
  const [id, url, doi] = [text('id'), text('url'), text('doi')];
  const arxiv = findArxivId([text('arxivid'), url, doi, id]);
  return {
    externalId: id,
    title: text('title'),
    abstract: text('abstract') ?? asString(record.summary),
    authors: readList(record, 'authors', splitAuthors),
    arxivId: arxiv?.id,
    version: arxiv?.version,
    doi: [doi, url].find(readDoi),
    url: url ?? (arxiv && `https://arxiv.org/abs/${arxiv.id}`),
    pdfUrl: asString(record.pdfurl),
    codeUrl: asString(record.codeurl),
    upvotes: readCount(record.upvotes),
    projectUrl: asString(record.projecturl),
    categories: readList(record, 'categories', (list) => list.split(/[\s,;|]+/)),
    publishedOn: readPublishedDay(record.publishedat ?? record.publishedon),
    venue: asString(record.venue),
  };
}

function readText(record: JsonObject, name: string): string | null {
  const value = record[name] ?? null;
  if (value === null || typeof value === 'string') return value;
  throw new EntryError(`Its ${name} is not text.`);
}

function readList(record: JsonObject, name: string, split: (list: string) => string[]): string[] {
  const value = record[name] ?? [];
  if (typeof value === 'string') return split(value);
  if (Array.isArray(value)) return asNames(value);
  throw new EntryError(`Its ${name} are neither a list nor text.`);
}

/** A year or a month alone names no day. Anything else unreadable is refused, not guessed at. */
function readPublishedDay(value: unknown): string | null {
  if (typeof value === 'object' && value !== null) throw new EntryError('Its date is not text.');
  const text = String(value ?? '').trim();
  if (/^(?:\d{4}(?:-\d\d)?)?$/.test(text)) return null;
  // pandas writes dates as Unix milliseconds, and other tools as seconds.
  const day = /^\d{9,13}$/.test(text) ? readUtcDay(Number(text)) : readDay(text);
  if (day) return day;
  throw new EntryError(`Its date, ${quote(text)}, is impossible or ambiguous: write YYYY-MM-DD.`);
}
