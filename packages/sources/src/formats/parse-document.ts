import type { ParsedDocument } from '../entry.ts';
import { parseAclAnthology } from './acl-anthology.ts';
import { isArxivApi, parseArxivApi } from './arxiv-api.ts';
import { isArxivFeed, parseArxivFeed } from './arxiv-feed.ts';
import { parseArxivPage } from './arxiv-page.ts';
import { decode } from './decode.ts';
import { child, children, type Element } from './elements.ts';
import { parseFeed } from './feed.ts';
import { FormatError } from './format-error.ts';
import { parseHtml } from './html.ts';
import { isHuggingFacePaper, parseHuggingFaceApi, parseHuggingFacePage } from './huggingface.ts';
import { asObject, parseJson } from './json.ts';
import { describeSize, MAX_DOCUMENT_BYTES } from './limits.ts';
import { parseOpenReview } from './openreview.ts';
import { isPaper, isPapersFile, parsePapersArray, parsePapersFile } from './papers-file.ts';
import { explainJson, explainPage, explainText, explainXml, isErrorReply } from './refusals.ts';
import { parseXml } from './xml.ts';

/** How much of a document is enough to tell its language. */
const HEAD_BYTES = 64 * 1024;

const COMMENT_OR_TAG = /<!--[\s\S]*?(?:-->|$)|<(!doctype\s+html|[a-z][\w:.-]*)/gi;
const HTML_START = /^(?:!doctype|(?:html|head|body|meta|title|script|main|div|p|pre|d[lt]|h\d)$)/i;

/**
 * Reads a document in any known format, which it tells from the content. `charset` is the one in
 * the HTTP header, if any. Throws `FormatError` unless the document is a complete list of papers.
 */
export function parseDocument(
  bytes: Uint8Array,
  options: { charset?: string } = {},
): ParsedDocument {
  const utf8 = decode(bytes, options.charset);
  const head = utf8.toString('utf8', 0, HEAD_BYTES).trimStart();
  if (head.startsWith('<')) {
    const text = wholeText(utf8);
    return isHtml(head) ? readPage(text) : readXml(parseXml(text));
  }
  if (isPapersFile(utf8)) return parsePapersFile(utf8);
  if (head.startsWith('[')) return readJsonArray(parseJson(wholeText(utf8)) as unknown[]);
  if (head.startsWith('{')) return readJsonObject(parseJson(wholeText(utf8)));
  throw explainText(head);
}

function wholeText(utf8: Buffer): string {
  if (utf8.length > MAX_DOCUMENT_BYTES) {
    throw new FormatError(`The document is larger than ${describeSize(MAX_DOCUMENT_BYTES)}.`);
  }
  return utf8.toString().trim();
}

function isHtml(head: string): boolean {
  const firstTag = [...head.matchAll(COMMENT_OR_TAG)].find(([, name]) => name)?.[1];
  return HTML_START.test(firstTag ?? '');
}

function readPage(text: string): ParsedDocument {
  const { root, isComplete } = parseHtml(text);
  const document = isComplete && (parseHuggingFacePage(root) ?? parseArxivPage(root));
  if (!document) throw explainPage(root, isComplete);
  return document;
}

function readXml(root: Element): ParsedDocument {
  if (root.name === 'collection') return parseAclAnthology(root);
  if (root.name === 'feed') {
    const items = children(root, 'entry');
    if (isArxivApi(root, items)) return parseArxivApi(root, items);
    return isArxivFeed(root, items) ? parseArxivFeed(root, items) : parseFeed(root, items);
  }
  const channel = child(root, 'channel');
  if (!channel || !['rss', 'rdf:RDF'].includes(root.name)) throw explainXml(root);
  // RSS 1.0 puts its items beside the channel, and RSS 2.0 inside it.
  const items = [root, ...children(root, 'channel')].flatMap((parent) => children(parent, 'item'));
  const isArxiv = root.name === 'rss' && isArxivFeed(channel, items);
  return isArxiv ? parseArxivFeed(channel, items) : parseFeed(channel, items);
}

/** Of all the sources, only Hugging Face answers with a bare `[]`. */
function readJsonArray(items: unknown[]): ParsedDocument {
  if (items.length === 0 || items.some(isHuggingFacePaper)) return parseHuggingFaceApi(items);
  if (items.some(isPaper)) return parsePapersArray(items);
  throw explainJson(items[0]);
}

function readJsonObject(value: unknown): ParsedDocument {
  if (isErrorReply(value)) throw explainJson(value);
  const { notes, count } = asObject(value);
  if (Array.isArray(notes) && !isPaper(value)) return parseOpenReview(notes, count);
  if (isHuggingFacePaper(value)) return parseHuggingFaceApi([value]);
  if (isPaper(value)) return parsePapersArray([value]);
  throw explainJson(value);
}
