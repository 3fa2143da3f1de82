import { UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import { kindOf } from './consent-columns.ts';
import { cellsOf } from './csv-rows.ts';
import { plainName } from './standing.ts';

export interface Header {
  line: number;
  delimiter: string;
  names: string[];
  /** Positions among the names, or -1. */
  columns: Record<keyof typeof COLUMNS, number>;
}

/** Room for a title and notes above the header. */
const LINES_SEARCHED = 50;
const LONGEST_HEADER = 20_000;
const DELIMITERS = [',', ';', '\t', '|', ':', ' '];

const COLUMNS = {
  email: /^(subscriber|contact|primary|user|your)?e?mail(s|add?ress?e?s?)?$/,
  topics: /^topics?(slugs?)?$/,
  hour: /^hour$/,
  timeZone: /^(timezone|tz)$/,
};

function isKnown(name: string): boolean {
  const plain = plainName(name);
  return Object.values(COLUMNS).some((pattern) => pattern.test(plain)) || !!kindOf(name);
}

function headersOn(text: string, line: number): Header[] {
  if (text.length > LONGEST_HEADER || text.includes('@') || !/mail/i.test(text.normalize('NFKC')))
    return [];
  return DELIMITERS.flatMap((delimiter) => {
    const names = cellsOf(text, delimiter)?.map((name) => oneLine(name, 100)) ?? [];
    const mayBeTitle = delimiter === ' ' || delimiter === ':';
    if (mayBeTitle && names.some((name) => name && (!isKnown(name) || /[,;\t|]/.test(name))))
      return [];
    const positions = Object.entries(COLUMNS).map(([column, pattern]) => [
      column,
      names.findIndex((name) => pattern.test(plainName(name))),
    ]);
    return { line, delimiter, names, columns: Object.fromEntries(positions) };
  });
}

/** A form names the column by its question, so it is known by the addresses under it. */
function withAskedAddress(header: Header, lines: string[]): Header {
  if (header.columns.email >= 0 || header.names.length < 2) return header;
  const below = lines
    .slice(header.line, header.line + 5)
    .filter((line) => line.length < LONGEST_HEADER);
  const rows = below.map((line) => cellsOf(line, header.delimiter));
  const email = header.names.findIndex(
    (name, at) =>
      /\be-?mail\b|_e?mail|mail_/i.test(name) && rows.some((cells) => cells?.[at]?.includes('@')),
  );
  return { ...header, columns: { ...header.columns, email } };
}

function refuseTwins({ line, names }: Header): void {
  for (const column of ['email', 'topics'] as const) {
    const [first, second] = names.filter((name) => COLUMNS[column].test(plainName(name)));
    if (second && plainName(first ?? '') === plainName(second))
      throw new UserError(`Line ${line} has two columns named "${second}". Rename or remove one`);
  }
}

/** The line that names a column of addresses, split by whichever sign yields most known columns. */
export function findHeader(text: string): Header | undefined {
  const lines = text.split('\n', LINES_SEARCHED);
  const score = ({ names }: Header): number => names.filter(isKnown).length;
  const [header] = lines
    .flatMap((line, index) => headersOn(line, index + 1))
    .map((candidate) => withAskedAddress(candidate, lines))
    .filter(({ columns }) => columns.email >= 0)
    .sort((a, b) => score(b) - score(a));
  if (header) refuseTwins(header);
  return header;
}
