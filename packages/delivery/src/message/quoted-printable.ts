import { LRUCache } from 'lru-cache';
import { encode, wrap } from 'nodemailer/lib/qp';

/** Printable ASCII with no "=" and no space at the end, short enough to stand as it is. */
const PLAIN_LINE = /^(?:[ -<>-~]{0,75}[!-<>-~])?$/;

// Encoding is the dearest step of a digest, and nearly all of a digest's lines, the template's and
// each paper's, recur in other readers' digests. So each distinct line is encoded once.
const encodedLines = new LRUCache<string, string>({
  maxSize: 8_000_000,
  max: 50_000,
  sizeCalculation: (encoded, line) => encoded.length + line.length,
});

function encodeLine(line: string): string {
  if (line.length <= 76 && PLAIN_LINE.test(line)) return line;
  const known = encodedLines.get(line);
  if (known !== undefined) return known;
  const bytes = Buffer.from(line);
  const encoded = wrap(encode(bytes), 76);
  // A line is a slice that keeps its whole mail alive, so the key is a copy.
  encodedLines.set(bytes.toString(), encoded);
  return encoded;
}

/** RFC 2045 quoted-printable, with CRLF line ends. */
export function quotedPrintable(text: string): string {
  const lines = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
  return lines.map(encodeLine).join('\r\n');
}
