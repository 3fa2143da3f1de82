import { decodeText, oneLine, UserError } from '@offprint/config';
import {
  isBlank,
  type NamedTopic,
  readAddress,
  readHour,
  timeZoneReader,
  topicsReader,
} from './cells.ts';
import { forEachRow } from './csv-rows.ts';
import { findHeader, type Header } from './header.ts';
import { graver, hasLeft, type Standing, standingReading } from './standing.ts';

/** One person in a list. What is undefined is left to the defaults. */
export interface Listed {
  email: string;
  standing: Standing;
  topics?: string[];
  hour?: number;
  timeZone?: string;
}

export interface List {
  /** Each address once, in the file's order. */
  people: Listed[];
  badRows: { line: number; reason: string }[];
  /** Rows that only name an address again. */
  repeats: number;
  ignoredColumns: string[];
}

/** Reads the people on one row, or notes the `UserError` that it throws. */
type TakeRow = (line: number, read: () => Listed[]) => void;

export const MAX_LIST_MEGABYTES = 100;
const MAX_ROWS = 1_000_000;
/** A file with this many is not a list, and each costs far more than a good row. */
const MAX_BAD_ROWS = 20_000;

const OTHER_FORMATS: [RegExp, string][] = [
  [/^504b0304/, 'a workbook or a zip archive. Save the sheet as CSV, or unpack the archive'],
  [/^d0cf11e0/, 'an Excel workbook. Save the sheet as CSV'],
  [/^1f8b/, 'compressed. Unpack it first'],
  [/^25504446/, 'a PDF. Export the list as CSV'],
];
const OTHER_TEXT: [RegExp, string][] = [
  [/\0[^\0]*\0/, 'not text. Export the list as CSV'],
  [/^\s*(\[\s*[{"]|\{\s*")/, 'JSON. Export the list as CSV'],
  [
    /^\s*(<(\?xml|!doctype|html|table)[\s>]|\{\\rtf|BEGIN:VCARD)/i,
    'not CSV. Export the list as CSV',
  ],
];

function textOf(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const text = decodeText(bytes);
  const [, format] =
    OTHER_FORMATS.find(([signature]) => signature.test(start)) ??
    OTHER_TEXT.find(([sign]) => sign.test(text.slice(0, 500))) ??
    [];
  if (format) throw new UserError(`The file is ${format}`);
  // Old Windows programs end a file with Ctrl-Z.
  return text.replaceAll('\x1a', '').replace(/\r\r\n|\r\n?/g, '\n');
}

function rowReader({ names, columns }: Header, topics: NamedTopic[]): (cells: string[]) => Listed {
  const [readTopics, readTimeZone] = [topicsReader(topics), timeZoneReader()];
  const readings = names.map(standingReading);
  // People type several topics without quoting them, which is plain only in the last column.
  const spills = columns.topics === names.length - 1;
  return (given) => {
    const last = given.slice(columns.topics).filter(Boolean).join();
    const cells = spills && last ? [...given.slice(0, columns.topics), last] : given;
    if (cells.slice(names.length).some(Boolean))
      throw new UserError(`The row has ${cells.length} cells, and the header has ${names.length}`);
    const optional = <T>(at: number, read: (cell: string) => T): T | undefined =>
      isBlank(cells[at] ?? '') ? undefined : read(cells[at] ?? '');
    const email = readAddress(cells[columns.email] ?? '');
    const standing = readings
      .map((reading, at) => reading && optional(at, (cell) => reading(cell, names[at] ?? '')))
      .reduce<Standing>((worst, claim) => graver(worst, claim ?? 'active'), 'active');
    try {
      const chosen = optional(columns.topics, readTopics);
      return {
        ...{ email, standing, topics: chosen?.length ? chosen : undefined },
        hour: optional(columns.hour, readHour),
        timeZone: optional(columns.timeZone, readTimeZone),
      };
    } catch (error) {
      // That someone left must be remembered, whatever else is wrong with their row.
      if (error instanceof UserError && hasLeft(standing)) return { email, standing };
      throw error;
    }
  };
}

function readTable(text: string, header: Header, topics: NamedTopic[], take: TakeRow): void {
  const readRow = rowReader(header, topics);
  const body = text.slice(text.split('\n', header.line).join('\n').length + 1);
  const names = header.names.join();
  forEachRow(body, header.delimiter, ({ line, cells }) =>
    take(header.line + line, () => {
      if (!cells) throw new UserError('A quote is opened and never closed');
      if (!cells.some(Boolean) || cells.join() === names || isComment(cells.join())) return [];
      return [readRow(cells)];
    }),
  );
}

function isComment(line: string): boolean {
  return /^(#|```)/.test(line) && !line.includes('@');
}

/** The parts of a line between separators, with `Doe, Jane <address>` kept as one. */
function partsOf(line: string): string[] {
  const unnamed = line.replace(/(?<=^|[,;\t|])[^@<>]{0,200}(?=<)|"[^"]{0,200}" ?(?=<)/g, '');
  const parts = unnamed.split(/[,;\t|]/).map((part) => part.trim().replace(/^"|"$/g, ''));
  return parts.filter(Boolean);
}

/** Addresses with no header: one or more to a line, or one and its topics. */
function readBare(text: string, topics: NamedTopic[], take: TakeRow): void {
  const readTopics = topicsReader(topics);
  function readLine(line: string): Listed[] {
    const parts = isComment(line) ? [] : partsOf(line);
    const [first = '', ...rest] = parts;
    if (rest.every((part) => part.includes('@')))
      return parts.map((part) => ({ email: readAddress(part), standing: 'active' }));
    try {
      return [{ email: readAddress(first), standing: 'active', topics: readTopics(rest.join()) }];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`${error.message}. Other columns need a header row to name them`);
    }
  }
  for (const [index, line] of text.split('\n').entries()) take(index + 1, () => readLine(line));
}

function wishesOf({ topics, hour, timeZone }: Listed): string {
  return JSON.stringify([topics?.toSorted(), hour, timeZone]);
}

function collect(read: (take: TakeRow) => void): Omit<List, 'ignoredColumns'> {
  const people = new Map<string, Listed>();
  const badRows: List['badRows'] = [];
  let repeats = 0;
  function add(person: Listed): void {
    const key = person.email.toLowerCase();
    const earlier = people.get(key);
    if (!earlier) return void people.set(key, person);
    earlier.standing = graver(earlier.standing, person.standing);
    if (!hasLeft(earlier.standing) && wishesOf(earlier) !== wishesOf(person))
      throw new UserError(`${person.email} is listed above with other choices, which are kept`);
    repeats++;
  }
  read((line, readRow) => {
    try {
      for (const person of readRow()) add(person);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      badRows.push({ line, reason: error.message });
    }
    if (line > 2 * MAX_ROWS || people.size > MAX_ROWS)
      throw new UserError('The file has more than a million rows. Split it');
    if (badRows.length > MAX_BAD_ROWS)
      throw new UserError(
        `Too many rows are bad. The first is on line ${badRows[0]?.line}: ${badRows[0]?.reason}`,
      );
  });
  return { people: [...people.values()], badRows, repeats };
}

/** Reads a list of readers as a spreadsheet or another newsletter service saves it. */
export function readList(bytes: Uint8Array, topics: NamedTopic[]): List {
  const text = textOf(bytes);
  if (!text.trim()) throw new UserError('The file is empty');
  const header = findHeader(text);
  if (header) {
    const used = Object.values(header.columns);
    const ignoredColumns = header.names.filter(
      (name, at) => name && !used.includes(at) && !standingReading(name),
    );
    return { ...collect((take) => readTable(text, header, topics, take)), ignoredColumns };
  }
  const list = collect((take) => readBare(text, topics, take));
  if (list.people.length > 0) return { ...list, ignoredColumns: [] };
  const start = oneLine(text.trimStart().split('\n', 1).join(), 80);
  throw new UserError(`No column is named "email". The file starts with: ${start}`);
}
