import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { decodeText } from '@offprint/decoding';
import { describeError, errorCode } from '@offprint/errors';
import { FormatError } from './format-error.ts';
import {
  describeSize,
  MAX_DOCUMENT_BYTES,
  MAX_GZIP_RATIO,
  MAX_PAPERS_FILE_BYTES,
} from './limits.ts';

const BINARY_FILES: [RegExp, string][] = [
  [/^504b0304/, 'a zip archive or a spreadsheet'],
  [/^25504446/, 'a PDF'],
  [/^(?:28b52ffd|fd377a58|425a683[1-9])/, 'compressed with something other than gzip'],
];

/** Unpacks gzip and converts to UTF-8. `charset` is the HTTP header's. */
export function decode(input: Uint8Array, charset: string | undefined): Buffer {
  const bytes = unpack(Buffer.from(input.buffer, input.byteOffset, input.byteLength));
  const start = bytes.toString('hex', 0, 4);
  const binary = BINARY_FILES.find(([signature]) => signature.test(start));
  if (binary) throw new FormatError(`The document is ${binary[1]}, not a list of papers.`);

  if (bytes.length <= MAX_DOCUMENT_BYTES) return Buffer.from(decodeText(bytes, charset));
  // Only a papers file is this long, and it is read line by line to keep it out of memory.
  if (isUtf8(bytes)) return bytes;
  throw new FormatError(
    `A document of more than ${describeSize(MAX_DOCUMENT_BYTES)} must be valid UTF-8.`,
  );
}

function unpack(bytes: Buffer): Buffer {
  if (bytes.length > MAX_PAPERS_FILE_BYTES) {
    throw new FormatError(`The document is larger than ${describeSize(MAX_PAPERS_FILE_BYTES)}.`);
  }
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const plausible = Math.max(MAX_DOCUMENT_BYTES, bytes.length * MAX_GZIP_RATIO);
  const maxOutputLength = Math.min(plausible, MAX_PAPERS_FILE_BYTES);
  try {
    return gunzipSync(bytes, { maxOutputLength, chunkSize: 256 * 1024 });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') {
      throw new FormatError(`The gzip data expands to more than ${describeSize(maxOutputLength)}.`);
    }
    throw new FormatError(`The gzip data is cut off or damaged (${describeError(error)}).`);
  }
}
