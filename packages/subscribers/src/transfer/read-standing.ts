import { UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import { isBlank } from './cells.ts';
import { type ColumnKind, claimOf, doubtAbout, kindOf } from './consent-columns.ts';
import type { Header } from './header.ts';
import { graver, STANDINGS, type Standing } from './standing.ts';

const COLUMN_MEANINGS = {
  consent: 'consent',
  'opt-out': 'unsubscribed',
  ignore: undefined,
} as const;

/** What the operator says that columns, and words in them, mean. Keys come from `keyOf`. */
export interface Meanings {
  columns: Map<string, ColumnKind | undefined>;
  words: Map<string, Standing>;
}

/** The file may say who wants mail, in a way that is not understood. The message asks for a change to it. */
export class UnclearListError extends UserError {
  /** The statement for `readMeanings` that would settle it instead. */
  readonly statement: string;

  constructor(message: string, statement: string) {
    super(message);
    this.statement = statement;
  }
}

function keyOf(text: string): string {
  return oneLine(text, 100).normalize('NFKC').toLowerCase();
}

/** Reads statements such as `May we write?=consent` and `dormant=unsubscribed`. */
export function readMeanings(statements: string[]): Meanings {
  const meanings: Meanings = { columns: new Map(), words: new Map() };
  for (const statement of statements) {
    const [, text = '', meaning = ''] = statement.match(/^(.+)=\s*(\S+)\s*$/s) ?? [];
    const standing = STANDINGS.find((each) => each === meaning);
    const column = Object.entries(COLUMN_MEANINGS).find(([each]) => each === meaning);
    if (standing) meanings.words.set(keyOf(text), standing);
    else if (column) meanings.columns.set(keyOf(text), column[1]);
    else
      throw new UserError(
        `"${oneLine(statement, 80)}" must be COLUMN=${Object.keys(COLUMN_MEANINGS).join('|')} or WORD=${STANDINGS.join('|')}`,
      );
  }
  return meanings;
}

type Claim = (cell: string, line: number) => Standing;

function obeying(name: string, kind: ColumnKind, { words }: Meanings): Claim {
  return (cell, line) => {
    const standing = (words.size > 0 && words.get(keyOf(cell))) || claimOf(kind, cell);
    if (standing) return standing;
    const word = oneLine(cell, 100);
    throw new UnclearListError(
      `Line ${line}: "${word}" under "${name}" does not say whether the reader wants mail, so nothing was imported. Replace it with one of ${STANDINGS.join(', ')}`,
      `${word}=${STANDINGS.join('|')}`,
    );
  };
}

function watching(name: string): Claim {
  const isDoubtful = doubtAbout(name);
  return (cell, line) => {
    if (!isDoubtful(cell)) return 'active';
    throw new UnclearListError(
      `The column "${name}" may say who wants mail (line ${line} has ${cell ? `"${oneLine(cell, 40)}"` : 'nothing there'}), so nothing was imported. Rename it "subscribed" if it marks those who do, or "unsubscribed" if it marks those who do not, or else remove it`,
      `${name}=${Object.keys(COLUMN_MEANINGS).join('|')}`,
    );
  };
}

export interface StandingReader {
  /** The gravest of what a row's columns claim. */
  read(cells: string[], line: number): Standing;
  ignoredColumns: string[];
}

export function standingReader({ names, columns }: Header, meanings: Meanings): StandingReader {
  for (const column of meanings.columns.keys())
    if (!names.some((name) => keyOf(name) === column))
      throw new UserError(`No column is named "${column}". The columns are ${names.join(', ')}`);
  const claims: [number, Claim][] = [];
  const ignoredColumns: string[] = [];
  for (const [at, name] of names.entries()) {
    if (Object.values(columns).includes(at)) continue;
    const isExplained = meanings.columns.has(keyOf(name));
    const kind = isExplained ? meanings.columns.get(keyOf(name)) : kindOf(name);
    if (kind) claims.push([at, obeying(name, kind, meanings)]);
    else if (!isExplained) claims.push([at, watching(name)]);
    if (!kind && name) ignoredColumns.push(name);
  }
  return {
    ignoredColumns,
    read: (cells, line) =>
      claims
        .map(([at, claim]) => claim(isBlank(cells[at] ?? '') ? '' : (cells[at] ?? ''), line))
        .reduce(graver, 'active'),
  };
}
