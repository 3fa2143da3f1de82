import type { ArxivId } from '../arxiv-id.ts';
import type { Announce, ParsedDocument } from '../entry.ts';
import { arxivCategories, arxivFields, findArxivId } from './arxiv-entry.ts';
import { splitArxivAuthors } from './authors.ts';
import { dayAt, readDay } from './days.ts';
import { child, children, childText, type Element, textOf } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { FormatError } from './format-error.ts';
import { quote } from './values.ts';
import { checkMarkup } from './xml.ts';

const ANNOUNCES: Announce[] = ['new', 'cross', 'replace', 'replace-cross'];
const PREAMBLE = /^arXiv:(\S+)\s+Announce Type:\s*([a-z-]*)\s*(?:Abstract:)?/;
const FEED_ERROR = /^Feed error for query/;

export function isArxivFeed(channel: Element, items: Element[]): boolean {
  const title = childText(channel, 'title') ?? '';
  if (FEED_ERROR.test(title) || /updates on arXiv\.org$/i.test(title)) return true;
  const isAnnouncement = (item: Element): boolean =>
    childText(item, 'guid', 'id')?.startsWith('oai:arXiv.org:') ?? false;
  return items.filter(isAnnouncement).length > items.length / 2;
}

/** One day's announcement, as RSS or Atom. */
export function parseArxivFeed(channel: Element, items: Element[]): ParsedDocument {
  const title = childText(channel, 'title') ?? '';
  if (FEED_ERROR.test(title)) throw new FormatError(`arXiv reports an error: ${quote(title)}.`);
  const day = announcementDay(channel, items);
  const entries = readEntries(items, {
    read: (item) => readItem(item, day),
    describe: (item) => ({ externalId: readId(item)?.id ?? null, excerpt: textOf(item) }),
  });
  return { format: 'arxiv-feed', ...entries, day, total: null };
}

/** An empty Atom feed has only the time at which it was built, and days change in New York. */
function announcementDay(channel: Element, items: Element[]): string | null {
  const built = Date.parse(childText(channel, 'updated', 'lastBuildDate') ?? '');
  return (
    readDay(childText(channel, 'pubDate')) ??
    readDay(childText(items[0], 'published', 'pubDate')) ??
    dayAt(built, 'America/New_York')
  );
}

function readId(item: Element): ArxivId | null {
  return findArxivId([
    childText(item, 'guid', 'id'),
    childText(item, 'link') ?? child(item, 'link')?.attributes.href,
    PREAMBLE.exec(childText(item, 'description', 'summary') ?? '')?.[1],
  ]);
}

function readItem(item: Element, day: string | null): Draft {
  checkMarkup(item);
  const description = childText(item, 'description', 'summary') ?? '';
  const type = childText(item, 'arxiv:announce_type') ?? PREAMBLE.exec(description)?.[2];
  const announce = ANNOUNCES.find((word) => word === type);
  const listedOn = readDay(childText(item, 'pubDate', 'published')) ?? day;
  const authors = [...children(item, 'dc:creator'), ...children(item, 'author')];
  return {
    ...arxivFields(readId(item)),
    title: childText(item, 'title'),
    abstract: description.replace(PREAMBLE, ''),
    authors: authors.flatMap((line) => splitArxivAuthors(textOf(child(line, 'name') ?? line))),
    doi: childText(item, 'arxiv:doi'),
    categories: arxivCategories(
      children(item, 'category').map((category) => category.attributes.term ?? textOf(category)),
    ),
    announce,
    // A cross-list or a replacement can be years old, and the feed does not say.
    publishedOn: announce === 'new' ? listedOn : null,
    listedOn,
    venue: childText(item, 'arxiv:journal_reference'),
  };
}
