import { parseArxivId } from '../arxiv-id.ts';
import type { Entry, ParsedDocument, SetAsideEntry } from '../entry.ts';
import { EntryError, FormatError } from './format-error.ts';
import {
  MAX_ABSTRACT_LENGTH,
  MAX_AUTHORS,
  MAX_CATEGORIES,
  MAX_ENTRIES,
  MAX_FAULTS,
  MAX_ID_LENGTH,
  MAX_LABEL_LENGTH,
  MAX_TITLE_LENGTH,
} from './limits.ts';
import { plainText, readCount, readDoi, readUrl, shorten } from './values.ts';

/** What a parser found, before any check. Days must already have passed through `readDay`. */
export type Draft = { [Field in keyof Entry]?: Entry[Field] | null };

export interface EntryReader<Item> {
  /** Throws `EntryError` to set the item aside. */
  read(item: Item): Draft;
  /** For an item that was set aside. */
  describe(item: Item): { externalId: string | null; excerpt: string; line?: number };
}

/** Reads each item, setting aside the bad ones. A document with only bad ones is refused. */
export function readEntries<Item>(
  items: Iterable<Item>,
  reader: EntryReader<Item>,
): Pick<ParsedDocument, 'entries' | 'setAside'> {
  const entries: Entry[] = [];
  const setAside: SetAsideEntry[] = [];
  for (const item of items) {
    try {
      entries.push(finishEntry(reader.read(item)));
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      const { externalId, excerpt, line } = reader.describe(item);
      setAside.push({
        position: line ?? entries.length + setAside.length + 1,
        externalId: shorten(externalId ?? '', MAX_ID_LENGTH) || null,
        reason: error.message,
        excerpt: shorten(excerpt, 200),
      });
    }
    if (setAside.length > MAX_FAULTS) refuse(`More than ${MAX_FAULTS} entries are bad`, setAside);
    if (entries.length > MAX_ENTRIES) {
      throw new FormatError(`The document has more than ${MAX_ENTRIES} entries.`);
    }
  }
  if (entries.length === 0 && setAside.length > 0) refuse('No entry could be read', setAside);
  return { entries, setAside };
}

function refuse(problem: string, [first]: SetAsideEntry[]): never {
  throw new FormatError(`${problem}. Entry ${first?.position}: ${first?.reason}`);
}

/** Every entry passes through here, so this is where the promises of `Entry` are kept. */
function finishEntry(draft: Draft): Entry {
  const title = limitText(draft.title, MAX_TITLE_LENGTH, 'title');
  if (!title || !/[^\p{Cf} ]/u.test(title)) throw new EntryError('It has no title.');
  const doi = readDoi(draft.doi);
  return {
    externalId: checkId(draft.externalId),
    title,
    abstract: limitText(draft.abstract, MAX_ABSTRACT_LENGTH, 'abstract'),
    authors: limitList(draft.authors, MAX_AUTHORS, 'authors'),
    arxivId: draft.arxivId ?? null,
    doi: doi && !parseArxivId(doi) ? doi : null,
    url: readUrl(draft.url),
    pdfUrl: readUrl(draft.pdfUrl),
    codeUrl: readUrl(draft.codeUrl),
    projectUrl: readUrl(draft.projectUrl),
    categories: [...new Set(limitList(draft.categories, MAX_CATEGORIES, 'categories'))],
    version: draft.version ?? null,
    announce: draft.announce ?? null,
    publishedOn: draft.publishedOn ?? null,
    ...(draft.publishedIn && { publishedIn: draft.publishedIn }),
    listedOn: draft.listedOn ?? null,
    venue: label(draft.venue),
    subjectArea: label(draft.subjectArea),
    organisation: label(draft.organisation),
    upvotes: readCount(draft.upvotes),
    commentCount: readCount(draft.commentCount),
    ...(draft.withdrawn && { withdrawn: true }),
  };
}

/** An id is never tidied, since that could make two ids one. */
function checkId(id: string | null | undefined): string {
  if (!id?.trim()) throw new EntryError('It has no id.');
  if (id.length > MAX_ID_LENGTH) {
    throw new EntryError(`Its id is longer than ${MAX_ID_LENGTH} characters.`);
  }
  if (/[\p{Cc}\p{Cs}]/u.test(id)) throw new EntryError('Its id has unprintable characters.');
  return id;
}

function limitText(text: string | null | undefined, limit: number, field: string): string | null {
  const trimmed = text?.trim() ?? '';
  if (trimmed.length > limit) {
    throw new EntryError(`Its ${field} is longer than ${limit} characters.`);
  }
  return plainText(trimmed) || null;
}

function limitList(list: string[] | null | undefined, limit: number, field: string): string[] {
  if (list && list.length > limit) throw new EntryError(`It has more than ${limit} ${field}.`);
  return (list ?? []).map(label).filter((text) => text !== null);
}

function label(text: string | null | undefined): string | null {
  return (text && shorten(text, MAX_LABEL_LENGTH)) || null;
}
