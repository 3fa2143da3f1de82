import { UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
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
import { listText } from './list-text.ts';
import {
  type Meanings,
  readMeanings,
  type StandingReader,
  standingReader,
  UnclearListError,
} from './read-standing.ts';
import { graver, hasLeft, type Standing } from './standing.ts';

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

/** People type several topics without quoting them, which is plain only in the last column. */
function withTopicsJoined(cells: string[], { names, columns }: Header): string[] {
  if (columns.topics !== names.length - 1) return cells;
  const topics = cells.slice(columns.topics).filter(Boolean).join();
  return topics ? [...cells.slice(0, columns.topics), topics] : cells;
}

function unlessBlank<T>(cell: string | undefined, read: (cell: string) => T): T | undefined {
  return cell === undefined || isBlank(cell) ? undefined : read(cell);
}

type ReadRow = (cells: string[], line: number) => Listed;

function rowReader(header: Header, topics: NamedTopic[], standings: StandingReader): ReadRow {
  const { names, columns } = header;
  const readTopics = topicsReader(topics);
  const readTimeZone = timeZoneReader();
  return (given, line) => {
    const cells = withTopicsJoined(given, header);
    if (cells.slice(names.length).some(Boolean))
      throw new UserError(`The row has ${cells.length} cells, and the header has ${names.length}`);
    const email = readAddress(cells[columns.email] ?? '');
    const standing = standings.read(cells, line);
    try {
      const chosen = unlessBlank(cells[columns.topics], readTopics);
      return {
        email,
        standing,
        topics: chosen?.length ? chosen : undefined,
        hour: unlessBlank(cells[columns.hour], readHour),
        timeZone: unlessBlank(cells[columns.timeZone], readTimeZone),
      };
    } catch (error) {
      // That someone left must be remembered, whatever else is wrong with their row.
      if (error instanceof UserError && hasLeft(standing)) return { email, standing };
      throw error;
    }
  };
}

function readTable(text: string, header: Header, readRow: ReadRow, take: TakeRow): void {
  const body = text.slice(text.split('\n', header.line).join('\n').length + 1);
  const names = header.names.join();
  forEachRow(body, header.delimiter, ({ line, cells }) =>
    take(header.line + line, () => {
      if (!cells) throw new UserError('A quote is opened and never closed');
      if (!cells.some(Boolean) || cells.join() === names || isComment(cells.join())) return [];
      return [readRow(cells, header.line + line)];
    }),
  );
}

function isComment(line: string): boolean {
  return /^(#|```)/.test(line) && !line.includes('@');
}

/** The parts of a line between separators, as mail programs write them. `Doe, Jane <address>` is one. */
function partsOf(line: string): string[] {
  const unnamed = line
    .replace(/^\s*(to|cc|bcc) ?:/i, '')
    .replace(/[，、；]/g, ';')
    .replace(/[([](?:mailto:)?([^\s@()[\]]{1,64}@[^\s@()[\]]{1,254})[)\]]/gi, '<$1>')
    .replace(/(@[\w.-]{1,254}) +(?=[^\s@<,;]{1,64}@)|(>) +/g, '$1$2;')
    .replace(/(?<=^|[,;\t|])[^@<>;]{0,200}(?=<)|"[^"]{0,200}" ?(?=<)/g, '');
  const parts = unnamed.split(/[,;\t|]/).map((part) => part.trim().replace(/^"|"$/g, ''));
  return parts.filter(Boolean);
}

/** Addresses with no header: one or more to a line, or one and its topics. */
function readBare(text: string, topics: NamedTopic[], take: TakeRow): void {
  const readTopics = topicsReader(topics);
  function withTopics([first = '', ...rest]: string[]): Listed[] {
    try {
      return [{ email: readAddress(first), standing: 'active', topics: readTopics(rest.join()) }];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`${error.message}. Other columns need a header row to name them`);
    }
  }
  for (const [index, line] of text.split('\n').entries()) {
    const parts = isComment(line) ? [] : partsOf(line);
    const addresses = parts.filter((part) => part.includes('@')).length;
    // In a mail's To line, one wrong entry must not lose the others.
    if (parts.length === 1 || addresses === parts.length || (addresses > 1 && line.includes('<')))
      for (const part of parts)
        take(index + 1, () => [{ email: readAddress(part), standing: 'active' }]);
    else take(index + 1, () => withTopics(parts));
  }
}

function choicesKey({ topics, hour, timeZone }: Listed): string {
  return JSON.stringify([topics?.toSorted(), hour, timeZone]);
}

function collect(read: (take: TakeRow) => void): Omit<List, 'ignoredColumns'> {
  const people = new Map<string, Listed>();
  const badRows: List['badRows'] = [];
  let repeats = 0;
  function add(person: Listed): void {
    const key = person.email.toLowerCase();
    const earlier = people.get(key);
    if (!earlier) {
      people.set(key, person);
      return;
    }
    earlier.standing = graver(earlier.standing, person.standing);
    if (!hasLeft(earlier.standing) && choicesKey(earlier) !== choicesKey(person))
      throw new UserError(`${person.email} is listed above with other choices, which are kept`);
    repeats++;
  }
  read((line, readRow) => {
    try {
      for (const person of readRow()) add(person);
    } catch (error) {
      // Skipping the row would forget someone who may have left, and a later file could add them.
      if (!(error instanceof UserError) || error instanceof UnclearListError) throw error;
      badRows.push({ line, reason: error.message });
    }
    if (people.size > MAX_ROWS)
      throw new UserError('The file has more than a million rows. Split it');
    if (badRows.length > MAX_BAD_ROWS)
      throw new UserError(
        `Too many rows are bad. The first is on line ${badRows[0]?.line}: ${badRows[0]?.reason}`,
      );
  });
  return { people: [...people.values()], badRows, repeats };
}

/** Reads a list of readers as a spreadsheet or another newsletter service saves it. */
export function readList(
  bytes: Uint8Array,
  topics: NamedTopic[],
  meanings: Meanings = readMeanings([]),
): List {
  const text = listText(bytes);
  const header = findHeader(text);
  if (header) {
    const standings = standingReader(header, meanings);
    const readRow = rowReader(header, topics, standings);
    const list = collect((take) => readTable(text, header, readRow, take));
    return { ...list, ignoredColumns: standings.ignoredColumns };
  }
  const list = collect((take) => readBare(text, topics, take));
  if (list.people.length > 0) return { ...list, ignoredColumns: [] };
  const start = oneLine(text.trimStart().split('\n', 1).join(), 80);
  const [bad] = list.badRows;
  if (bad && start.includes('@')) throw new UserError(`Line ${bad.line}: ${bad.reason}`);
  throw new UserError(`No column is named "email". The file starts with: ${start}`);
}
