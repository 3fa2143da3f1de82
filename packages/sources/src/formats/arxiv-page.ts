import type { ArxivId } from '../arxiv-id.ts';
import type { Announce, ParsedDocument } from '../entry.ts';
import { arxivCategories, arxivFields, findArxivId } from './arxiv-entry.ts';
import { readDay } from './days.ts';
import { type Element, findAll, textOf } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { FormatError } from './format-error.ts';
import { hasClass } from './html.ts';
import { plainText, quote, readCount, shorten } from './values.ts';

const DAY_HEADING = /^(?:Showing new listings for|Catchup results for)/i;
const SHOWN = /showing (?:first |last )?(\d+) of \d+ entr/i;
const TOTAL = /\btotal of\s+(\d+)\s+entr/i;
const NO_UPDATES = /\bNo (?:further )?updates (?:today|for)\b/;
const HIDDEN_ADDRESS = /^this (?:https?|ftp) URL$/;
/** arXiv links any `word.word` too, putting `http://` before it. Most such words are not addresses. */
const ADDED_SCHEME = /^http:\/\/(?!www\.|[a-z\d.:-]+(?<!\.(?:cpp|js|ts|py|rs|sh|md))\/)/;

/** A `dt` with the id and links, and the `dd` after it with the rest. */
interface Listed {
  term: Element;
  details?: Element;
  day: string | null;
}

interface Section {
  heading: string;
  listed: Listed[];
}

/** A listing or catch-up page, or null if the page is neither. */
export function parseArxivPage(root: Element): ParsedDocument | null {
  const sections = readSections(root);
  const listed = sections.flatMap((section) => section.listed);
  const dayHeading = sections.find(({ heading }) => DAY_HEADING.test(heading))?.heading;
  const isListing =
    dayHeading !== undefined ||
    listed.some(({ details }) => field(details, 'list-title')) ||
    findAll(root, ({ attributes }) => attributes.id === 'dlpage').length > 0;
  if (!isListing) return null;

  const text = textOutsideEntries(root);
  const total = readCount(TOTAL.exec(text)?.[1]);
  sections.forEach(checkCount);
  const isEmpty = total === 0 || NO_UPDATES.test(text);
  if (listed.length === 0 && !isEmpty) {
    throw new FormatError('The arXiv page lists no papers, and does not say that there are none.');
  }
  const day = headingDay(dayHeading ?? '');
  const entries = readEntries(listed, {
    read: (item) => readListed(item, item.day ?? day),
    describe: ({ term, details }) => ({
      externalId: readId(term)?.id ?? null,
      excerpt: textOf(details ?? term),
    }),
  });
  return { format: 'arxiv-page', ...entries, day, total: total ?? (listed.length ? null : 0) };
}

function readSections(root: Element): Section[] {
  let section: Section = { heading: '', listed: [] };
  let day: string | null = null;
  const sections = [section];
  for (const element of findAll(root, ({ name }) => /^(?:h[1-3]|d[td])$/.test(name))) {
    const last = section.listed.at(-1);
    if (element.name === 'dt') section.listed.push({ term: element, day });
    else if (element.name === 'dd') {
      if (last) last.details ??= element;
    } else {
      section = { heading: shorten(textOf(element), 300), listed: [] };
      day = headingDay(section.heading);
      sections.push(section);
    }
  }
  return sections;
}

function headingDay(heading: string): string | null {
  return readDay(/\b\d\d? [A-Z][a-z]+ \d{2,4}\b/.exec(heading)?.[0]);
}

/** An abstract may well say "a total of 500 entries". */
function textOutsideEntries(node: Element | string): string {
  if (typeof node === 'string') return node;
  return node.name === 'dd' ? '' : node.content.map(textOutsideEntries).join(' ');
}

function checkCount({ heading, listed }: Section): void {
  const shown = SHOWN.exec(heading)?.[1];
  if (shown === undefined || Number(shown) === listed.length) return;
  throw new FormatError(`The arXiv page has ${listed.length} entries under ${quote(heading)}.`);
}

function links(parent: Element | undefined): Element[] {
  return findAll(parent, ({ name }) => name === 'a');
}

/** Only the link to the HTML rendering, which not every paper has, names the version. */
function readId(term: Element): ArxivId | null {
  const paths = links(term).map(({ attributes }) => attributes.href?.trim() ?? '');
  return findArxivId(paths.map((path) => path.replace(/^(?:https?:\/\/[^/]+)?\//, 'arxiv.org/')));
}

function field(details: Element | undefined, name: string): Element | undefined {
  return findAll(details, (element) => hasClass(element, name))[0];
}

function readListed({ term, details }: Listed, day: string | null): Draft {
  const announce = readAnnounce(textOf(term));
  const subjects = prose(field(details, 'list-subjects')).matchAll(/\(([^()]+)\)/g);
  const [abstract] = findAll(details, ({ name }) => name === 'p');
  return {
    ...arxivFields(readId(term)),
    title: prose(field(details, 'list-title')),
    abstract: prose(abstract),
    authors: links(field(details, 'list-authors')).map(textOf),
    categories: arxivCategories([...subjects].map(([, category]) => category)),
    announce,
    publishedOn: announce === 'new' ? day : null,
    listedOn: day,
    venue: prose(field(details, 'list-journal-ref')),
  };
}

function readAnnounce(note: string): Announce {
  if (note.includes('(replaced)')) return 'replace';
  return note.includes('(cross-list') ? 'cross' : 'new';
}

/** The text without its label, and with the addresses that the page hides in links. */
function prose(node: Element | string | undefined): string {
  if (typeof node !== 'object') return node ?? '';
  if (hasClass(node, 'descriptor')) return '';
  if (node.name === 'br') return ' ';
  const text = node.content.map(prose).join('');
  const address = node.name === 'a' ? node.attributes.href : undefined;
  const isHidden = address && HIDDEN_ADDRESS.test(plainText(text.slice(0, 200)));
  return isHidden ? address.replace(ADDED_SCHEME, '') : text;
}
