import { type Element, textOf } from './elements.ts';
import { EntryError, FormatError } from './format-error.ts';
import { parseHtml } from './html.ts';
import { MAX_LINE_BYTES } from './limits.ts';
import { flatten, PARAGRAPH_BREAK, TAG_NAMES } from './markup-text.ts';
import { plainText } from './values.ts';

/** A `<` that starts no tag we know, as in `p<0.05`, `a<b and b>c` or a title about `<think>`. */
const LITERAL_BRACKET = new RegExp(
  String.raw`<(?!!--|/?(?:${TAG_NAMES.join('|')}|[a-z]+:[\w-]+)\s*/?>|[a-z][\w:-]*\s+[\w:-]+\s*=[^<>]*>)`,
  'gi',
);

/** The paragraphs of a feed's field as plain text. RSS fields may hold HTML without saying so. */
export function readParagraphs(field: Element | undefined, isAtom: boolean): string[] {
  if (!field) return [];
  if (textOf(field).length > MAX_LINE_BYTES) throw new EntryError('Its text is too long.');
  const hasElements = field.content.some((node) => typeof node !== 'string');
  const isHtml = !isAtom || field.name.includes(':') || /html/.test(field.attributes.type ?? '');
  const text = hasElements || !isHtml ? flatten(field.content) : stripHtml(textOf(field));
  return text
    .replace(/^[ \t]*(abstract|summary)[ \t\r]*$/gim, `${PARAGRAPH_BREAK}$1${PARAGRAPH_BREAK}`)
    .split(PARAGRAPH_BREAK)
    .map(plainText)
    .filter(Boolean);
}

function stripHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  try {
    return flatten(parseHtml(html.replace(LITERAL_BRACKET, '&lt;')).root.content);
  } catch (error) {
    throw error instanceof FormatError ? new EntryError(error.message) : error;
  }
}

/** A title or abstract that may hold HTML, as one line. Markup past the limits stays as written. */
export function withoutMarkup(text: string): string {
  try {
    return plainText(stripHtml(text));
  } catch (error) {
    if (error instanceof EntryError) return text;
    throw error;
  }
}
