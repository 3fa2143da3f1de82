import { createReadStream } from 'node:fs';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { type ParsedDocument, parseDocument } from '@offprint/sources';
import { isDay } from '@offprint/time';
import { count } from '@offprint/wording';
import { InvalidArgumentError } from 'commander';
import { inform } from './terminal.ts';

const MEGABYTE = 2 ** 20;
const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};
const SET_ASIDE_SHOWN = 20;

/** A file's bytes, or those of standard input for "-". Stops reading once past the limit. */
export async function readInput(path: string, maxMegabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const input =
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: MEGABYTE });
    for await (const chunk of input) {
      size += chunk.length;
      if (size > maxMegabytes * MEGABYTE) throw new Error(`it is larger than ${maxMegabytes} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new UserError(
      `Cannot read ${path}: ${CAUSES[errorCode(error) ?? ''] ?? describeError(error)}`,
    );
  }
  return Buffer.concat(chunks);
}

/** Puts the file's name before the message of anything that `read` refuses. */
export async function naming<T>(path: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${path}: ${error.message}`) : error;
  }
}

export function reportSetAside(name: string, { setAside, format }: ParsedDocument): void {
  const unit = format === 'papers-file' ? 'line' : 'entry';
  for (const { position, reason } of setAside.slice(0, SET_ASIDE_SHOWN))
    inform(`${name}: ${unit} ${position} was set aside: ${reason}`);
  if (setAside.length > SET_ASIDE_SHOWN)
    inform(
      `${name}: ${count(setAside.length - SET_ASIDE_SHOWN, 'more was', 'more were')} set aside`,
    );
}

/** A listing or papers file in any format. Entries that are set aside are reported on stderr. */
export async function readDocument(path: string): Promise<ParsedDocument> {
  const bytes = await readInput(path, 500);
  const document = await naming(path, () => parseDocument(bytes));
  reportSetAside(path, document);
  return document;
}

export function dayArgument(text: string): string {
  if (!isDay(text)) throw new InvalidArgumentError('It must be a date such as 2026-07-31.');
  return text;
}

export function countArgument(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new InvalidArgumentError('It must be a whole number from 1 to 999999999.');
  return Number(text);
}

/** Wider than a count, as each restore moves these ids on by a billion or more. */
export function deliveryIdArgument(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text))
    throw new InvalidArgumentError('It must be an id from "offprint mail list".');
  return Number(text);
}
