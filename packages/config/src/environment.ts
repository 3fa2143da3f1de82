import { readFileSync } from 'node:fs';
import { decodeText } from '@offprint/decoding';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { parse } from 'dotenv';

export type Environment = Record<string, string | undefined>;

/** The process's variables, over those of a `.env` file in the working folder. */
export function readEnvironment(): Environment {
  try {
    return { ...parse(decodeText(readFileSync('.env'))), ...process.env };
  } catch (error) {
    // Python users often keep a virtual environment in a folder of this name.
    if (['ENOENT', 'EISDIR'].includes(errorCode(error) ?? '')) return { ...process.env };
    throw new UserError(`Cannot read .env: ${describeError(error)}`);
  }
}
