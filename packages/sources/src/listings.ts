import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { batches } from '@offprint/collections';
import {
  among,
  type Database,
  fromExcluded,
  indexedTransaction,
  type ListingsTable,
  takeLock,
} from '@offprint/database';
import { addDays } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import type { Selectable } from 'kysely';
import type { Entry, ParsedDocument, SetAsideEntry } from './entry.ts';

export type Listing = Selectable<ListingsTable>;

export interface Arrival {
  source: string;
  backfill: boolean;
  /** The listing day, for entries that do not give their own. */
  day: string | null;
  now: Date;
}

export interface Stored {
  added: number;
  changed: number;
}

const BATCH_SIZE = 200;
const FACTS = [
  'title',
  'abstract',
  'authors',
  'arxivId',
  'doi',
  'url',
  'pdfUrl',
  'codeUrl',
  'projectUrl',
  'categories',
  'version',
  'publishedOn',
  'publishedIn',
  'listedOn',
  'venue',
  'subjectArea',
  'organisation',
  'upvotes',
  'commentCount',
  'standing',
] as const;
type Facts = Pick<Listing, (typeof FACTS)[number]>;

/** A paper can be added to another category years after it came out. Its id gives its month. */
function isLateCrossList({ announce, arxivId, listedOn }: Omit<Entry, 'publishedIn'>): boolean {
  if (announce !== 'cross') return false;
  const month = arxivId?.match(/^(\d\d)(\d\d)\./);
  if (!month) return arxivId !== null;
  return listedOn !== null && `20${month[1]}-${month[2]}` < addDays(listedOn, -14).slice(0, 7);
}

function factsOf(given: Entry, arrival: Arrival): Facts {
  const entry = {
    ...given,
    listedOn: given.listedOn ?? arrival.day,
    publishedIn: given.publishedIn ?? null,
  };
  const { externalId: _id, announce, withdrawn, ...facts } = entry;
  if (withdrawn || announce?.startsWith('replace') || isLateCrossList(entry))
    return { ...facts, standing: 'revision' };
  return { ...facts, standing: arrival.backfill ? 'backfill' : 'news' };
}

function isBlank(value: unknown): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}

/** Which of two sightings of a listing is its first announcement. */
function originOf(stored: Facts, fresh: Facts): Pick<Facts, 'standing' | 'listedOn'> {
  if (fresh.standing === 'revision')
    return { standing: stored.standing, listedOn: stored.listedOn ?? fresh.listedOn };
  // Catching up newest first can meet a paper's revision before its first announcement.
  if (stored.standing === 'revision') return { standing: fresh.standing, listedOn: fresh.listedOn };
  // A search finds papers with no day, and so cannot know that they are not news.
  const isFirstDated = stored.listedOn === null && fresh.listedOn !== null;
  // A stale feed gives yesterday's papers today's date.
  const [listedOn = null] = [stored.listedOn, fresh.listedOn].filter((day) => day !== null).sort();
  const standing = isFirstDated && fresh.standing === 'news' ? 'news' : stored.standing;
  return { standing, listedOn };
}

/** Documents differ in detail and come in any order: neither a blank nor an older version wins. */
function combine(stored: Facts, fresh: Facts): Facts {
  const isOlder = (fresh.version ?? Number.POSITIVE_INFINITY) < (stored.version ?? 0);
  const [first, second] = isOlder ? [stored, fresh] : [fresh, stored];
  const facts = FACTS.map((name) => [name, isBlank(first[name]) ? second[name] : first[name]]);
  return { ...Object.fromEntries(facts), ...originOf(stored, fresh) };
}

/** arXiv's pages rewrite links and accents, so the same words from its feed or API are the truer. */
function withStoredWording(stored: Facts, page: Facts): Facts {
  const letters = (text: string | null): string | undefined =>
    text?.normalize('NFKD').replace(/http:\/\/|\\[a-z]\b|[^\p{L}\p{N}]/giu, '');
  const truer = <Name extends 'title' | 'abstract'>(name: Name): Facts[Name] =>
    letters(stored[name]) === letters(page[name]) ? stored[name] : page[name];
  return { ...page, title: truer('title'), abstract: truer('abstract') };
}

async function storeBatch(
  db: Database,
  entries: Entry[],
  arrival: Arrival,
  document: ParsedDocument,
): Promise<Stored> {
  const ids = entries.map((entry) => entry.externalId);
  // Two writers of one source take turns, or each would combine with what the other replaces.
  await takeLock(db, 'listings', arrival.source);
  // The source is not a condition: the planner takes a new one to be small, and would read it all.
  const rows = await db
    .selectFrom('listings')
    .select(['source', 'externalId', ...FACTS])
    .where(among('externalId', ids))
    .execute();
  const stored = new Map<string, Facts>();
  for (const { source, externalId, ...facts } of rows)
    if (source === arrival.source) stored.set(externalId, facts);
  const latest = new Map<string, Facts>();
  for (const entry of entries) {
    const earlier = latest.get(entry.externalId) ?? stored.get(entry.externalId);
    const given = factsOf(entry, arrival);
    const fresh =
      earlier && document.format === 'arxiv-page' ? withStoredWording(earlier, given) : given;
    const facts = earlier ? combine(earlier, fresh) : fresh;
    // A venue has the last word on its own papers, also when it takes an acceptance back.
    if (isVenue(document)) facts.venue = entry.withdrawn ? null : entry.venue;
    latest.set(entry.externalId, facts);
  }
  const writes = [...latest]
    .filter(([id, facts]) => !isDeepStrictEqual(facts, stored.get(id)))
    .map(([externalId, facts]) => ({ ...facts, externalId }));
  if (writes.length > 0)
    await db
      .insertInto('listings')
      .values(writes.map((row) => ({ ...row, source: arrival.source, firstSeenAt: arrival.now })))
      .onConflict((conflict) =>
        conflict
          .columns(['source', 'externalId'])
          .doUpdateSet({ ...fromExcluded(FACTS), pending: true }),
      )
      .execute();
  const added = latest.size - stored.size;
  return { added, changed: writes.length - added };
}

async function setAside(db: Database, entries: SetAsideEntry[], arrival: Arrival): Promise<void> {
  const rows = entries.map(({ externalId, reason, excerpt }) => ({
    source: arrival.source,
    fingerprint: createHash('sha256')
      .update(`${externalId ?? excerpt} ${reason}`)
      .digest('hex'),
    externalId: externalId && oneLine(externalId),
    reason: oneLine(reason),
    excerpt: oneLine(excerpt),
    seenAt: arrival.now,
  }));
  for (const batch of batches(rows, BATCH_SIZE))
    await db
      .insertInto('setAsideEntries')
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** A venue gives thousands of papers at once. They join the site, but are not mailed. */
function isVenue({ format }: ParsedDocument): boolean {
  return format === 'openreview' || format === 'acl-anthology';
}

/** Stores a document's entries as listings. One that says nothing new is not written at all. */
export async function storeDocument(
  db: Database,
  document: ParsedDocument,
  arrival: Arrival,
): Promise<Stored> {
  const total = { added: 0, changed: 0 };
  const backfill = arrival.backfill || isVenue(document);
  const dated = { ...arrival, backfill, day: document.day ?? arrival.day };
  for (const batch of batches(document.entries, BATCH_SIZE)) {
    const { added, changed } = await indexedTransaction(db, (transaction) =>
      storeBatch(transaction, batch, dated, document),
    );
    total.added += added;
    total.changed += changed;
  }
  await setAside(db, document.setAside, arrival);
  return total;
}

/** Stores a document that came from a file or address and belongs to no source. */
export function importDocument(
  db: Database,
  document: ParsedDocument,
  { backfill, now }: Pick<Arrival, 'backfill' | 'now'>,
): Promise<Stored> {
  // Two unrelated files can both call a paper "1". Without the title, one would replace the other.
  const entries = document.entries.map((entry) => {
    const work = isVenue(document) ? '' : (entry.arxivId ?? entry.doi ?? entry.title);
    const mark = createHash('sha256').update(work).digest('hex').slice(0, 12);
    return { ...entry, externalId: `${entry.externalId.slice(0, 500)}#${mark}` };
  });
  const source = `import:${document.format}`;
  const arrival = { source, backfill, day: null, now };
  return storeDocument(db, { ...document, entries }, arrival);
}
