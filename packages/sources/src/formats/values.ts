import { MAX_URL_LENGTH } from './limits.ts';

const MAX_INT4 = 2 ** 31 - 1;

/** PostgreSQL refuses NUL and lone surrogates, and terminals obey other controls and colour codes. */
const UNSTORABLE = /[^\P{Cc}\t-\r]\[[\d;]{0,20}m|[^\P{Cc}\t-\r\x85]|\p{Cs}/gu;
const UNTIDY = /[^\S ]|[\p{Cc}\p{Cs}]| {2}/u;

const TRACKING_PARAMETER = /^(?:utm_\w+=|dgcid=|rss=1$|af=R$)/;
const DOI = /^(?:doi: ?|info:doi\/|(?:https?:\/\/)?(?:dx\.|www\.)?doi\.org\/)?(10\.\d{4,9}\/\S+)/i;

/** Text on one line, fit to store. */
export function plainText(text: string): string {
  if (!UNTIDY.test(text)) return text.trim();
  return text
    .replace(UNSTORABLE, '')
    .replace(/[\s\x85]{2,}|[^\S ]|\x85/g, ' ')
    .trim();
}

/** Plain text of at most `length` characters. */
export function shorten(text: string, length: number): string {
  const plain = plainText(text.trimStart().slice(0, length * 20));
  return plain.length <= length ? plain : `${plainText(plain.slice(0, length - 1))}…`;
}

/** A value from a document, as a message may show it. */
export function quote(text: string): string {
  return `"${shorten(text, 160)}"`;
}

/** An http(s) address without credentials or the parameters that feeds add to track readers. */
export function readUrl(text: string | null | undefined, base?: string): string | null {
  const trimmed = text?.trim();
  if (!trimmed || trimmed.length > MAX_URL_LENGTH || !URL.canParse(trimmed, base)) return null;
  const url = new URL(trimmed, base);
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((parameter) => !TRACKING_PARAMETER.test(parameter)).join('&');
  return url.href.length > MAX_URL_LENGTH ? null : url.href;
}

/** The bare DOI that the text starts with. arXiv's field can hold several. */
export function readDoi(text: string | null | undefined): string | null {
  const plain = shorten(text ?? '', MAX_URL_LENGTH);
  const doi = DOI.exec(/^http/i.test(plain) ? unescapePath(plain) : plain)?.[1];
  return doi && doi.length <= 300 ? doi.replace(/[,;]$/, '') : null;
}

function unescapePath(address: string): string {
  const [path = ''] = address.split(/[?#]/, 1);
  return path.replace(/%([2-6][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
}

/** A whole number that fits an `integer` column. */
export function readCount(value: unknown): number | null {
  const number = typeof value === 'string' && /^\d+$/.test(value.trim()) ? Number(value) : value;
  if (typeof number !== 'number' || !Number.isInteger(number)) return null;
  return number >= 0 && number <= MAX_INT4 ? Math.abs(number) : null;
}
