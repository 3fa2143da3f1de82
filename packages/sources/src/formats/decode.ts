import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { describeError, errorCode } from '@offprint/errors';
import iconv from 'iconv-lite';
import { FormatError } from './format-error.ts';
import {
  describeSize,
  MAX_DOCUMENT_BYTES,
  MAX_GZIP_RATIO,
  MAX_NODES,
  MAX_PAPERS_FILE_BYTES,
} from './limits.ts';

/** The first bytes in hex: a byte order mark, or else an ASCII character beside its zeros. */
const WIDE_ENCODINGS: [RegExp, string][] = [
  [/^(?:fffe|(?!00)..00)0000/, 'utf-32le'],
  [/^0000(?:feff|00(?!00))/, 'utf-32be'],
  [/^(?:fffe|(?!00)..00(?!00)..00)/, 'utf-16le'],
  [/^(?:feff|00(?!00)..00(?!00))/, 'utf-16be'],
];

const BINARY_FILES: [RegExp, string][] = [
  [/^504b0304/, 'a zip archive or a spreadsheet'],
  [/^25504446/, 'a PDF'],
  [/^(?:28b52ffd|fd377a58|425a683[1-9])/, 'compressed with something other than gzip'],
];

const DECLARATION = /<(?:\?xml[^>]{0,100}encoding|meta[^>]{0,100}charset)\s*=\s*["']?([\w.:-]+)/i;

/** Labels that servers send by default, and so say nothing about bytes that are not UTF-8. */
const DEFAULT_LABEL = /^(?:utf-?(?:8|16|32).*|(?:us-)?ascii|iso[-_]?8859-1|latin-?1)$/i;

/** Unpacks gzip and converts to UTF-8 without a byte order mark. `charset` is the HTTP header's. */
export function decode(input: Uint8Array, charset: string | undefined): Buffer {
  const bytes = unpack(Buffer.from(input.buffer, input.byteOffset, input.byteLength));
  const start = bytes.toString('hex', 0, 4);
  const binary = BINARY_FILES.find(([signature]) => signature.test(start));
  if (binary) throw new FormatError(`The document is ${binary[1]}, not a list of papers.`);

  const wide = WIDE_ENCODINGS.find(([signature]) => signature.test(start));
  if (wide) return convert(bytes, wide[1]);
  const marked = start.startsWith('efbbbf');
  const body = marked ? bytes.subarray(3) : bytes;
  // Other encodings are almost never valid UTF-8 by chance, whereas labels are often wrong.
  if (isUtf8(body)) return body;

  const declared = DECLARATION.exec(body.toString('latin1', 0, 2048))?.[1];
  const label = [charset, declared].find((name) => name && !DEFAULT_LABEL.test(name));
  return label && !marked ? convert(body, label) : repair(body);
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

function convert(bytes: Buffer, label: string): Buffer {
  const name = JSON.stringify(label.slice(0, 40));
  if (!iconv.encodingExists(label) || /^(?:hex|base64)$/i.test(label)) {
    throw new FormatError(`The document is in an unknown encoding, ${name}.`);
  }
  refuseLargeConversion(bytes);
  return Buffer.from(iconv.decode(bytes, label));
}

/** Reads as Windows-1252 only what is not UTF-8, so that one stray byte garbles nothing else. */
function repair(bytes: Buffer): Buffer {
  refuseLargeConversion(bytes);
  if (bytes.subarray(0, 1024).includes(0)) throw new FormatError('The document is not text.');
  const text = bytes.toString('latin1');
  const pieces: string[] = [];
  let end = 0;
  for (const { 0: run, index } of text.matchAll(/[\x80-\xff]+/g)) {
    if (pieces.length > MAX_NODES) throw new FormatError('The document is not UTF-8 text.');
    const piece = Buffer.from(run, 'latin1');
    pieces.push(text.slice(end, index));
    pieces.push(isUtf8(piece) ? piece.toString() : iconv.decode(piece, 'windows-1252'));
    end = index + run.length;
  }
  return Buffer.from(pieces.join('') + text.slice(end));
}

/** Conversion holds the whole text in memory twice over. */
function refuseLargeConversion(bytes: Buffer): void {
  const limit = 4 * MAX_DOCUMENT_BYTES;
  if (bytes.length <= limit) return;
  throw new FormatError(`A document of more than ${describeSize(limit)} must be valid UTF-8.`);
}
