import type { ParsedDocument } from '../entry.ts';
import { readUtcDay } from './days.ts';
import { type Draft, readEntries } from './entries.ts';
import { EntryError } from './format-error.ts';
import { asNames, asObject, asString, isObject, type JsonObject } from './json.ts';
import { readCount, readDoi, readUrl } from './values.ts';

const SITE = 'https://openreview.net';

/** The last part of a `venueid` for each state short of acceptance. DBLP files arXiv under CORR. */
const NOT_ACCEPTED =
  /[/_](?:Submission|Rejected|Withdrawn|Under_Review|Decision_Pending)$|\/journals\/CORR\//i;
const WITHDRAWN = /\/(?:Withdrawn|Retracted)[^/]{0,40}$/i;

/** A page of notes. Every paper is listed; `venue` tells the accepted ones from the rest. */
export function parseOpenReview(notes: unknown[], count: unknown): ParsedDocument {
  const entries = readEntries(notes, {
    read: (note) => readNote(asObject(note)),
    describe: (note) => ({
      externalId: asString(asObject(note).id),
      excerpt: JSON.stringify(note),
    }),
  });
  return { format: 'openreview', ...entries, day: null, total: readCount(count) };
}

function readNote(note: JsonObject): Draft {
  const id = asString(note.id);
  if (id && note.forum && note.forum !== id) {
    throw new EntryError('It is a review or a comment, not a paper.');
  }
  const text = (name: string): string | null => asString(field(note, name));
  const externalIds = Array.isArray(note.externalIds) ? note.externalIds : [];
  const withdrawn = Boolean(note.ddate) || WITHDRAWN.test(text('venueid') ?? '');
  const venue = withdrawn ? null : acceptedVenue(text('venueid'), text('venue'), text('title'));
  return {
    externalId: id,
    title: text('title'),
    abstract: text('abstract'),
    authors: asNames(field(note, 'authors')),
    doi: [...externalIds.map(asString), text('doi'), text('html')].find(readDoi),
    url: `${SITE}/forum?${new URLSearchParams({ id: id ?? '' })}`,
    pdfUrl: readUrl(text('pdf'), SITE),
    codeUrl: text('code'),
    publishedOn: readUtcDay(note.odate) ?? readUtcDay(note.pdate) ?? readUtcDay(note.cdate),
    listedOn: readUtcDay(note.pdate) ?? readUtcDay(note.odate),
    venue,
    subjectArea: text('primary_area') ?? text('research_area') ?? text('primary_subject_area'),
    withdrawn: withdrawn || null,
  };
}

/** API v2 wraps each field as `{value}`, and v1 does not. */
function field(note: JsonObject, name: string): unknown {
  const value = asObject(note.content)[name];
  return isObject(value) ? value.value : value;
}

function acceptedVenue(
  id: string | null,
  name: string | null,
  title: string | null,
): string | null {
  if (!id || NOT_ACCEPTED.test(id) || name?.startsWith('Submitted to ')) return null;
  // Records imported from ORCID repeat their title when they know no venue.
  return name === title ? null : (name ?? id);
}
