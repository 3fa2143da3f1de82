import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { isFromNewerRelease } from '@offprint/database';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { z } from 'zod';
import { backedUpFile } from './files.ts';

// A backup is gzipped JSON Lines: a header, the operator's files, each table followed by its rows, and
// an end. A value is PostgreSQL's own text for it. The header names the migrations that had run, so a
// later release builds that schema, loads the rows and migrates on, as it would in an upgrade.

export const FORMAT = 'offprint-backup';
export const FORMAT_VERSION = 1;

const header = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** The one that signed links, whether it was generated or set. */
  secret: z.string().min(1),
});

const entry = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ file: backedUpFile }),
  z.object({ end: z.object({ rows: z.int(), sequences: z.record(z.string(), z.int()) }) }),
]);

export type Header = z.infer<typeof header>;
export type Entry = z.infer<typeof entry>;

/** Above the largest file that a backup takes, once encoded, and far above any row. */
const MAX_LINE_BYTES = 64 * 2 ** 20;
const NEWLINE = 0x0a;

async function* linesOf(path: string): AsyncGenerator<string> {
  const chunks: AsyncIterable<Buffer> = pipeline(
    createReadStream(path),
    createGunzip(),
    () => undefined,
  );
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...parts, chunk.subarray(start, end)]).toString();
      parts = [];
      size = 0;
      start = end + 1;
    }
    parts.push(chunk.subarray(start));
    size += chunk.length - start;
    if (size > MAX_LINE_BYTES) throw new Error(`a line is over ${MAX_LINE_BYTES / 2 ** 20} MB`);
  }
  if (size > 0) throw new Error('its last line is unfinished');
}

function readHeader(path: string, value: unknown): Header {
  const { version } = header.pick({ format: true, version: true }).parse(value);
  if (version > FORMAT_VERSION || isFromNewerRelease(header.parse(value).migrations))
    throw new UserError(`${path} was made by a newer Offprint. Upgrade this copy to restore it`);
  return header.parse(value);
}

function refusal(path: string, error: unknown, hasHeader: boolean): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof Error && 'syscall' in error) {
    const cause = errorCode(error) === 'ENOENT' ? 'there is no such file' : describeError(error);
    return new UserError(`Cannot read ${path}: ${cause}`);
  }
  if (!hasHeader && errorCode(error) !== 'Z_BUF_ERROR')
    return new UserError(`${path} is not an Offprint backup`);
  // A parser's own message quotes the line, which may hold an address.
  const isParser = error instanceof SyntaxError || error instanceof z.ZodError;
  const cause = isParser ? 'a line is not valid' : describeError(error);
  return new UserError(`${path} is cut off or damaged: ${cause}`);
}

/** Throws a `UserError`, at the latest after the last entry, unless the file is a whole backup. */
export async function* readEntries(path: string): AsyncGenerator<Entry | { header: Header }> {
  let hasHeader = false;
  let hasEnded = false;
  let rows = 0;
  let width: number | undefined;
  try {
    for await (const line of linesOf(path)) {
      if (!hasHeader) {
        yield { header: readHeader(path, JSON.parse(line)) };
        hasHeader = true;
        continue;
      }
      if (hasEnded) throw new Error('it goes on past its end');
      const next = entry.parse(JSON.parse(line));
      if (Array.isArray(next)) {
        if (next.length !== width) throw new Error('a row does not fit its table');
        rows++;
      } else if ('table' in next) width = next.columns.length;
      else if ('end' in next) {
        if (next.end.rows !== rows) throw new Error(`it has ${rows} of ${next.end.rows} rows`);
        hasEnded = true;
      }
      yield next;
    }
    if (!hasEnded) throw new Error('it has no end');
  } catch (error) {
    throw refusal(path, error, hasHeader);
  }
}
