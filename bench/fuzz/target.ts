import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Target {
  /** Good inputs, which the mutations start from. */
  samples: (string | Buffer)[];
  /** Pieces of the format's syntax, for the mutations to insert. */
  words: string[];
  /** Throws a `UserError` to refuse the input. Any other error is a find. */
  read(input: Buffer): void | Promise<void>;
}

/** Other people's files, where the machine has them. */
export function captured(name: string, wanted: RegExp): Buffer[] {
  const folder = join(import.meta.dirname, '../../../shared', name);
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => wanted.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file)));
}

/** For parsers that take a string. Bytes that are not UTF-8 become lone surrogates. */
export function asText(input: Buffer): string {
  return input.toString().replaceAll('\ufffd', '\ud800');
}

/** PostgreSQL refuses NUL and lone surrogates, and terminals obey other controls. */
export function assertPrintable(value: unknown, path = 'result'): void {
  if (typeof value === 'string') {
    assert(!/[\p{Cc}\p{Cs}]/u.test(value), `${path} holds a control or a lone surrogate`);
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value)) assertPrintable(inner, `${path}.${key}`);
  }
}
