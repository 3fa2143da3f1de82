import type { Pieces, SharedText } from '@offprint/digests';

// Encoding is the dearest step of a digest with nodemailer's encoder, which wraps lines by regular
// expression. Here it is a single pass, and text that readers share is encoded once for them all.

const TAB = 0x09;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const DOT = 0x2e;
const EQUALS = 0x3d;
/** A line has 76 characters at most, and the last may be the "=" that continues it. */
const WIDTH = 75;
const HEX = Buffer.from('0123456789ABCDEF');
const IS_PLAIN = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte === TAB || (byte >= SPACE && byte <= 0x7e && byte !== EQUALS)),
);

/** Reused, as large buffers are slow to be collected. A larger text gets its own. */
const scratch = { input: Buffer.alloc(400_000), output: Buffer.alloc(400_000) };

function room(buffer: Buffer, size: number): Buffer {
  return size <= buffer.length ? buffer : Buffer.allocUnsafe(size);
}

/** Returns the length written. `input` must have a line feed at `length`. */
function encodeInto(output: Buffer, input: Buffer, length: number): number {
  const isPlain = IS_PLAIN;
  let from = 0;
  let to = 0;
  let lineEnd = WIDTH;
  for (;;) {
    let byte = input[from] as number;
    // Some relays mishandle a dot at the start of a line.
    if (byte !== DOT || to > lineEnd - WIDTH)
      for (; to < lineEnd && isPlain[byte] === 1; byte = input[++from] as number)
        output[to++] = byte;
    const isBreak = byte === LF || byte === CR;
    if (!isBreak && to + 3 <= lineEnd) {
      output[to++] = EQUALS;
      output[to++] = HEX[byte >> 4] as number;
      output[to++] = HEX[byte & 15] as number;
      from++;
      continue;
    }
    // A soft break also guards white space at the end of a line, which relays strip.
    if (!isBreak || (to > 0 && (output[to - 1] === SPACE || output[to - 1] === TAB)))
      output[to++] = EQUALS;
    else if (from >= length) return to;
    else from = Math.min(length, from + (byte === CR && input[from + 1] === LF ? 2 : 1));
    output[to++] = CR;
    output[to++] = LF;
    lineEnd = to + WIDTH;
  }
}

/** RFC 2045 quoted-printable, with CRLF line ends. */
export function quotedPrintable(text: string): string {
  const input = room(scratch.input, 3 * text.length + 1);
  const length = input.write(text);
  input[length] = LF;
  const output = room(scratch.output, 4 * length);
  return output.toString('latin1', 0, encodeInto(output, input, length));
}

const encodedOnce = new WeakMap<SharedText, string>();

/** A soft break lets the next piece start a line of its own, so that it need not know what came before. */
function wholeLines(text: string): string {
  const encoded = quotedPrintable(text);
  return encoded === '' || encoded.endsWith('\n') ? encoded : `${encoded}=\r\n`;
}

function sharedLines(shared: SharedText): string {
  const known = encodedOnce.get(shared);
  if (known !== undefined) return known;
  const encoded = wholeLines(shared.text);
  encodedOnce.set(shared, encoded);
  return encoded;
}

export function encodePieces(pieces: Pieces): string {
  let encoded = '';
  for (const piece of pieces)
    encoded += typeof piece === 'string' ? wholeLines(piece) : sharedLines(piece);
  return encoded;
}
