import { parseArxivId } from '../arxiv-id.ts';
import type { ParsedDocument } from '../entry.ts';
import { arxivCategories, arxivFields } from './arxiv-entry.ts';
import { readDay } from './days.ts';
import { child, children, childText, type Element, textOf } from './elements.ts';
import { type Draft, readEntries } from './entries.ts';
import { FormatError } from './format-error.ts';
import { quote, readCount } from './values.ts';
import { checkMarkup } from './xml.ts';

export function isArxivApi(feed: Element, items: Element[]): boolean {
  const firstId = childText(items[0], 'id') ?? '';
  return (
    /^arXiv (?:Query|Search Results)/i.test(childText(feed, 'title') ?? '') ||
    /arxiv\.org\/api\//.test(`${childText(feed, 'id')} ${firstId}`) ||
    (child(feed, 'opensearch:totalResults') !== undefined && parseArxivId(firstId) !== null)
  );
}

/** One page of results from the search API. */
export function parseArxivApi(feed: Element, items: Element[]): ParsedDocument {
  const error = items.find((item) => childText(item, 'id')?.includes('/api/errors'));
  if (error) {
    throw new FormatError(`arXiv reports an error: ${quote(childText(error, 'summary') ?? '')}.`);
  }
  const total = readCount(childText(feed, 'opensearch:totalResults'));
  const start = readCount(childText(feed, 'opensearch:startIndex')) ?? 0;
  if (items.length === 0 && total !== null && start < total) {
    throw new FormatError(`arXiv sent an empty page at result ${start} of ${total}.`);
  }
  const entries = readEntries(items, {
    read: readResult,
    describe: (item) => ({
      externalId: parseArxivId(childText(item, 'id') ?? '')?.id ?? null,
      excerpt: textOf(item),
    }),
  });
  return { format: 'arxiv-api', ...entries, day: null, total };
}

function readResult(item: Element): Draft {
  checkMarkup(item);
  const categories = [...children(item, 'arxiv:primary_category'), ...children(item, 'category')];
  return {
    ...arxivFields(parseArxivId(childText(item, 'id') ?? '')),
    title: childText(item, 'title'),
    abstract: childText(item, 'summary'),
    authors: children(item, 'author').map((author) => childText(author, 'name') ?? ''),
    doi: childText(item, 'arxiv:doi'),
    categories: arxivCategories(categories.map(({ attributes }) => attributes.term)),
    publishedOn: readDay(childText(item, 'published')),
    venue: childText(item, 'arxiv:journal_ref'),
  };
}
