import type { ParsedDocument } from '../entry.ts';
import { findArxivId } from './arxiv-entry.ts';
import { givenNameFirst, splitAuthors } from './authors.ts';
import { readDay, readUtcDay } from './days.ts';
import { child, children, childText, type Element, textOf } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { chooseAbstract, findByline, findCitedDoi, isTitle } from './feed-abstract.ts';
import { readParagraphs } from './feed-text.ts';
import { plainText, readDoi, readUrl } from './values.ts';
import { checkMarkup } from './xml.ts';

/** The fields that can hold an abstract, the likeliest to hold all of it first. */
const BODY_FIELDS = [
  'dc:abstract',
  'dc:description',
  'content:encoded',
  'summary',
  'description',
  'content',
];
const DATE_FIELDS =
  `published pubDate dc:date prism:publicationDate updated atom:published dc:issued
  issued dc:created date publishDate publicationDate prism:coverDate atom:updated modified`.split(
    /\s+/,
  );

/** RSS 2.0 wants an address in `author`, and by custom the name follows in brackets. */
const ADDRESS_AND_NAME = /^[^\s@]+@\S+(?: \((.+)\))?$/;

/** RSS of any version, or Atom, from a publisher that we know nothing about. */
export function parseFeed(channel: Element, items: Element[]): ParsedDocument {
  const base = readUrl(channel.attributes['xml:base']) ?? readUrl(pageLink(channel)) ?? undefined;
  const entries = readEntries(items, {
    read: (item) => readItem(item, base),
    describe: (item) => ({
      externalId: childText(item, 'guid', 'id', 'link'),
      excerpt: textOf(item),
    }),
  });
  return { format: 'feed', ...entries, day: null, total: null };
}

function readItem(item: Element, feedBase: string | undefined): Draft {
  checkMarkup(item);
  const isAtom = item.name === 'entry';
  const read = (name: string): string[] => readParagraphs(child(item, name), isAtom);
  const title = read('title').join(' ') || read('dc:title').join(' ');
  const bodies = BODY_FIELDS.map(read);
  const base = readUrl(item.attributes['xml:base'], feedBase) ?? feedBase;
  const guid = plainText(childText(item, 'guid', 'id') ?? '');
  const url = readItemUrl(item, base);
  const doi = findDoi(item, guid, url);
  const arxiv = findArxivId([url, doi, /arxiv/i.test(guid) ? guid : null]);
  const day = DATE_FIELDS.map((name) => readItemDay(childText(item, name))).find(Boolean);
  // The ACL Anthology's description is "AUTHORS in VOLUME".
  const credit = url?.startsWith('https://aclanthology.org/') ? bodies.flat().join(' ') : null;
  return {
    // A DOI comes before the link, because bioRxiv's links change with each version.
    externalId: arxiv?.id ?? (guid || doi || url || title),
    title,
    abstract: credit === null ? chooseAbstract(bodies, title) : null,
    authors: readAuthors(item, findByline(bodies) ?? credit?.split(' in ', 1)[0]),
    arxivId: arxiv?.id,
    version: arxiv?.version,
    doi: doi ?? findCitedDoi(bodies),
    url,
    pdfUrl: readUrl(pdfLink(item), base),
    publishedOn: day,
    listedOn: day,
    venue: readJournal(item, url, title),
  };
}

function readItemDay(text: string | null): string | null {
  return /^1\d{9}(?:\d{3})?$/.test(text ?? '') ? readUtcDay(Number(text)) : readDay(text);
}

function pageLink(parent: Element): string | null | undefined {
  const links = [...children(parent, 'link'), ...children(parent, 'atom:link')];
  const pages = links.filter(({ attributes }) => (attributes.rel ?? 'alternate') === 'alternate');
  const page = pages.find(({ attributes }) => attributes.type !== 'application/pdf') ?? pages[0];
  return childText(parent, 'link') ?? page?.attributes.href;
}

function pdfLink(item: Element): string | null | undefined {
  const files = [...children(item, 'link'), ...children(item, 'enclosure')];
  const pdf = files.find(({ attributes }) => attributes.type === 'application/pdf');
  return pdf?.attributes.href ?? pdf?.attributes.url ?? childText(item, 'pdf');
}

function readItemUrl(item: Element, base: string | undefined): string | null {
  const url =
    readUrl(pageLink(item), base) ??
    readUrl(childText(item, 'prism:url', 'guid', 'id') ?? item.attributes['rdf:about']);
  // PubMed's query holds the time of the fetch and the id of the reader's saved search.
  return isPubMed(url) ? url.replace(/\?.*/, '') : url;
}

function isPubMed(url: string | null): url is `https://pubmed${string}` {
  return url?.startsWith('https://pubmed.ncbi.nlm.nih.gov/') ?? false;
}

/**
 * `dc:source` is the journal's name at PubMed, but a whole citation elsewhere. Some platforms put
 * the paper's title where the journal's belongs.
 */
function readJournal(item: Element, url: string | null, title: string): string | null {
  const fields = ['prism:publicationName', ...(isPubMed(url) ? ['dc:source'] : [])];
  const names = fields.map((name) => readParagraphs(child(item, name), false).join(' '));
  return names.find((name) => name && !isTitle(name, title)) ?? null;
}

function findDoi(item: Element, guid: string, url: string | null): string | null {
  const fields = ['prism:doi', 'dc:identifier', 'doi'].flatMap((name) => children(item, name));
  const inPath = /\/doi\/(?:abs\/|full\/)?(10\.[^?#]+)/.exec(url ?? '')?.[1];
  const candidates = [...fields.map(textOf), guid, url, inPath && `https://doi.org/${inPath}`];
  return candidates.map(readDoi).find(Boolean) ?? null;
}

/** Several elements hold one person each. A single one may hold everybody. */
function readAuthors(item: Element, byline: string | undefined): string[] {
  const lists = ['dc:creator', 'author', 'atom:author', 'authors'].map((field) =>
    children(item, field).map(readName).filter(Boolean),
  );
  const names = lists.find((list) => list.length > 0) ?? [];
  return names.length > 1 ? names.map(givenNameFirst) : splitAuthors(names[0] ?? byline ?? '');
}

function readName(author: Element): string {
  const name = child(author, 'name') ?? child(author, 'atom:name') ?? author;
  // Raised numbers point to affiliations.
  const text = readParagraphs(name, false)
    .join(', ')
    .replace(/\^\([^()]{1,20}\)|[⁰¹²³⁴-⁹]/g, '');
  const match = ADDRESS_AND_NAME.exec(text);
  return match ? (match[1] ?? '') : text;
}
