import { type Element, textOf } from './elements.ts';
import { EntryError, FormatError } from './format-error.ts';
import { parseHtml } from './html.ts';
import { MAX_LINE_BYTES } from './limits.ts';
import { plainText } from './values.ts';

const BLOCKS = `p div br hr h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table thead tbody tr td th blockquote
  pre section article header footer aside figure figcaption center sec title jats:p jats:title`;
const INLINES = `a abbr b big bold cite code del em font i img inf ins italic mark q s sc scp small
  span strong sub sup tt u wbr html body picture source time inline-formula tex-math named-content
  math mi mn mo ms mtext mspace mrow msub msup msubsup mfrac msqrt mroot mover munder munderover
  mstyle mfenced mpadded mmultiscripts mprescripts none mtable mtr mtd semantics`;
const UNSEEN = 'script style iframe svg video audio annotation mml:annotation';

const BLOCK_NAMES = new Set(BLOCKS.split(/\s+/));
const UNSEEN_NAMES = new Set(UNSEEN.split(' '));
const TAG_NAMES = [BLOCKS, INLINES, UNSEEN].join(' ').split(/\s+/).join('|');

/** A `<` that starts no tag we know, as in `p<0.05`, `a<b and b>c` or a title about `<think>`. */
const LITERAL_BRACKET = new RegExp(
  String.raw`<(?!!--|/?(?:${TAG_NAMES}|[a-z]+:[\w-]+)\s*/?>|[a-z][\w:-]*\s+[\w:-]+\s*=[^<>]*>)`,
  'gi',
);

const BREAK = '\u2029';

/** The paragraphs of a feed's field as plain text. RSS fields may hold HTML without saying so. */
export function readParagraphs(field: Element | undefined, isAtom: boolean): string[] {
  if (!field) return [];
  if (textOf(field).length > MAX_LINE_BYTES) throw new EntryError('Its text is too long.');
  const hasElements = field.content.some((node) => typeof node !== 'string');
  const isHtml = !isAtom || field.name.includes(':') || /html/.test(field.attributes.type ?? '');
  const text = hasElements || !isHtml ? flatten(field.content) : stripHtml(textOf(field));
  return text
    .replace(/^[ \t]*(abstract|summary)[ \t\r]*$/gim, `${BREAK}$1${BREAK}`)
    .split(BREAK)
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

function flatten(content: Element['content']): string {
  const pieces = content.map((node) => {
    if (typeof node === 'string') return node;
    if (UNSEEN_NAMES.has(node.name)) return '';
    const text = flatten(node.content);
    return BLOCK_NAMES.has(node.name) ? BREAK + text + BREAK : text;
  });
  return pieces.join('');
}
