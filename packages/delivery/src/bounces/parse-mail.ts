import { decodeText, detectEncoding } from '@offprint/decoding';
import { describeError, UserError } from '@offprint/errors';
import { compile } from 'html-to-text';
import PostalMime, { type Attachment, type Email } from 'postal-mime';

/** Only this much of a mail is read. A report comes first, and only the returned copy is long. */
export const MAX_BOUNCE_BYTES = 1024 * 1024;

const MIME_OPTIONS = { forceRfc822Attachments: true, maxNestingDepth: 20, maxPartCount: 200 };
const MAX_HEADER_LENGTH = 2000;
const MAX_HTML_LENGTH = 100_000;
const COMMON_HEADER = /^(?:from|to|subject|date|received|return-path|message-id|content-type):/gim;
const NEXT_IN_MBOX = /\n\nFrom \S{1,256} +\w{3} \w{3} [ \d]?\d \d\d:\d\d/;

const htmlToText = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'title'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'ul', 'ol', 'li', 'tr'].map(
      (selector) => ({ selector, format: 'block' }),
    ),
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { prefix: ' ', suffix: ' ' },
    })),
  ],
});

export interface ParsedMail {
  /** The first header of each lower-case name. */
  headers: Map<string, string>;
  subject: string;
  /** The first text part, which may run on into a pasted copy of the returned message. */
  text: string;
  /** Parts other than inline text. An enclosed message is one part, and is not opened. */
  parts: { type: string; text: string }[];
  /** The source, and each part with its transfer encoding undone. */
  everyText: string[];
}

/** One character per byte, as each part has its own charset, without what saving a file adds. */
function readSource(bytes: Uint8Array): string {
  const head = Buffer.from(bytes.subarray(0, MAX_BOUNCE_BYTES));
  const isUnicode = /^utf/i.test(detectEncoding(head, 'latin1'));
  const saved = (isUnicode ? Buffer.from(decodeText(head)) : head)
    .toString('latin1')
    .replace(/\r\r?\n|\r/g, '\n')
    .trimStart();
  if (saved === '') throw new UserError('The mail is empty');
  const isMbox = /^>?From [^:]/.test(saved);
  const source = isMbox ? before(saved.slice(saved.indexOf('\n') + 1), NEXT_IN_MBOX) : saved;
  if ((before(source, /\n\n/).match(COMMON_HEADER)?.length ?? 0) < 2)
    throw new UserError('This is not a mail: it does not start with headers such as From and To');
  return source;
}

function before(text: string, end: RegExp): string {
  return text.slice(0, end.exec(text)?.index);
}

async function parseMime(source: string): Promise<Email> {
  try {
    return await PostalMime.parse(Buffer.from(source, 'latin1'), MIME_OPTIONS);
  } catch (error) {
    throw new UserError(`The mail cannot be read: ${describeError(error)}`);
  }
}

/** The parser joins all inline text, so the source is cut to keep a returned digest out of it. */
function throughFirstPart(source: string): string {
  const declared = source.matchAll(/boundary ?= ?(?:"([^"\n]{1,200})"|([^\s;"]{1,200}))/gi);
  const delimiters = new Set([...declared].map((match) => `--${match[1] ?? match[2]}`));
  let start: number | undefined;
  for (const line of source.matchAll(/^--.*/gm)) {
    if (!delimiters.has(line[0].trimEnd())) continue;
    const headers = start === undefined ? '' : before(source.slice(start, line.index), /\n\n/);
    if (headers && !/^content-type:\s{0,9}(?:multipart|image)\//im.test(headers))
      return source.slice(0, line.index);
    start = line.index;
  }
  return source;
}

async function readFirstText(source: string): Promise<string> {
  const { text, html, attachments } = await parseMime(throughFirstPart(source));
  // Gateways break boundaries. Then the parser finds no parts, but the body is still readable.
  const body = attachments.length > 0 ? '' : source.slice(before(source, /\n\n/).length);
  const found =
    text ??
    (html ? htmlToText(html.slice(0, MAX_HTML_LENGTH)) : decodeText(Buffer.from(body, 'latin1')));
  // Japanese servers often leave this charset undeclared.
  const isJis = found.includes('\x1b$B');
  return isJis ? new TextDecoder('iso-2022-jp').decode(Buffer.from(found)) : found;
}

function readPart({ mimeType, content }: Attachment): ParsedMail['parts'][number] {
  const text = typeof content === 'string' ? content : decodeText(new Uint8Array(content));
  return { type: mimeType, text: text.replace(/\r\n/g, '\n') };
}

export async function parseMail(bytes: Uint8Array): Promise<ParsedMail> {
  const source = readSource(bytes);
  const mail = await parseMime(source);
  const parts = mail.attachments.map(readPart);
  const headers = mail.headers.map(({ key, value }): [string, string] => [
    key,
    value.slice(0, MAX_HEADER_LENGTH),
  ]);
  return {
    headers: new Map(headers.reverse()),
    subject: (mail.subject ?? '').slice(0, MAX_HEADER_LENGTH),
    text: (await readFirstText(source)).replace(/\r\n/g, '\n'),
    parts,
    everyText: [source, ...parts.map((part) => part.text), mail.text ?? '', mail.html ?? ''],
  };
}
