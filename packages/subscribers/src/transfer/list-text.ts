import { decodeText } from '@offprint/decoding';
import { UserError } from '@offprint/errors';

/** A million readers, with a blank line after each. */
const MAX_LINES = 2_000_000;
/** Room for some 20,000 addresses pasted from a mail program. */
const MAX_LINE_LENGTH = 1_000_000;

const OTHER_FORMATS: [RegExp, string][] = [
  [/^504b0304/, 'a workbook or a zip archive. Save the sheet as CSV, or unpack the archive'],
  [/^d0cf11e0/, 'an Excel workbook. Save the sheet as CSV'],
  [/^1f8b/, 'compressed. Unpack it first'],
  [/^25504446/, 'a PDF. Export the list as CSV'],
];
const OTHER_TEXT: [RegExp, string][] = [
  [/\0[^\0]*\0/, 'not text. Export the list as CSV'],
  [/^\s*(\[\s*[{"]|\{\s*")/, 'JSON. Export the list as CSV'],
  [
    /^\s*(<(\?xml|!doctype|html|table)[\s>]|\{\\rtf|BEGIN:VCARD)/i,
    'not CSV. Export the list as CSV',
  ],
];

/** Checked before anything is split, as a list of 100 million lines or cells would fill the heap. */
function checkLines(text: string): void {
  for (let line = 1, start = 0; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    if (line > MAX_LINES) throw new UserError('The file has more than two million lines. Split it');
    if (end - start > MAX_LINE_LENGTH)
      throw new UserError(`Line ${line} has more than a million characters. Split it`);
    start = end;
  }
}

/** The text of a list, with lines that end in LF. Any other kind of file is refused by name. */
export function listText(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const decoded = decodeText(bytes);
  const [, format] =
    OTHER_FORMATS.find(([signature]) => signature.test(start)) ??
    OTHER_TEXT.find(([sign]) => sign.test(decoded.slice(0, 500))) ??
    [];
  if (format) throw new UserError(`The file is ${format}`);
  // Old Windows programs end a file with Ctrl-Z.
  const text = decoded.replaceAll('\x1a', '').replace(/\r\r\n|\r\n?/g, '\n');
  if (!text.trim()) throw new UserError('The file is empty');
  checkLines(text);
  return text;
}
