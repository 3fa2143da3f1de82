import { CsvError, type Options, parse } from 'csv-parse/sync';

export interface Row {
  /** Where the row starts, from 1. */
  line: number;
  /** Undefined if its quotes cannot be made sense of. */
  cells: string[] | undefined;
}

const NEWLINE = 10;

function optionsFor(delimiter: string): Options {
  return { delimiter, record_delimiter: '\n', relax_column_count: true, trim: true };
}

/** One line alone, with any stray quote in it taken as text. */
export function cellsOf(line: string, delimiter: string): string[] | undefined {
  try {
    const [cells = []] = parse(line, { ...optionsFor(delimiter), trim: false, relax_quotes: true });
    return cells.map((cell) => cell.trim());
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/**
 * Visits the rows of text whose lines end in LF. Only a well-formed row may span lines. Any other is
 * read as one line, so that a stray quote cannot swallow the rows after it.
 */
export function forEachRow(text: string, delimiter: string, visit: (row: Row) => void): void {
  const bytes = Buffer.from(text);
  let line = 1;
  let offset = 0;
  const nextLine = (): number => bytes.indexOf(NEWLINE, offset) + 1 || bytes.length;
  /** Its null tells the parser to keep nothing. */
  function pass(cells: string[] | undefined): null {
    visit({ line, cells });
    const last = line + (cells?.join('').match(/\n/g)?.length ?? 0);
    for (; line <= last; line++) offset = nextLine();
    return null;
  }
  while (offset < bytes.length) {
    try {
      parse(bytes.subarray(offset), { ...optionsFor(delimiter), on_record: pass });
      return;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      pass(cellsOf(bytes.toString('utf8', offset, nextLine()).trimEnd(), delimiter));
    }
  }
}

// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.

export function defuseFormula(cell: string): string {
  return /^'*[=+@-]/.test(cell) ? `'${cell}` : cell;
}

export function restoreFormula(cell: string): string {
  return /^'+[=+@-]/.test(cell) ? cell.slice(1) : cell;
}
