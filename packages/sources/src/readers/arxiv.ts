import { createHash } from 'node:crypto';
import { addDays, HOUR, isWeekend, MINUTE, SECOND, UserError } from '@offprint/config';
import type { Entry, ParsedDocument } from '../entry.ts';
import {
  fetchDocument,
  fetchIfChanged,
  pageObjection,
  sizeOf,
} from '../fetching/fetch-document.ts';
import { FetchError } from '../fetching/fetch-error.ts';
import type { Gate } from '../fetching/gates.ts';
import type { HttpReply } from '../fetching/http.ts';
import { ARXIV_GATE, ARXIV_ZONE, readDayFromApi, readHeldFromApi } from './arxiv-api.ts';
import type { Finding, Reader, Reading } from './reader.ts';

/** The crawl delay that arXiv is reported to ask for on its pages. */
const PAGE_GATE: Gate = { name: "arXiv's pages", gap: 15 * SECOND };
/** Both a feed's limit and a catch-up page's size. */
const MAX_ITEMS = 2000;
const CATCH_UP_DAYS = 90;
/** All of arXiv announces about 3,000 entries on its busiest days. */
const MAX_PAGES = 20;
/** The search API can lag by days, so only after this many is its word taken for a day. */
const API_LAG_DAYS = 7;
const TRIES_BEFORE_API = 3;
const FROM_API = 'Read from the search API, by date of submission';

/** Of the new papers where there are any, since feeds and pages need not show the same replacements. */
function fingerprintOf(entries: Entry[]): string | undefined {
  const fresh = entries.filter((entry) => entry.announce === 'new');
  const ids = (fresh.length > 0 ? fresh : entries).map((entry) => entry.externalId);
  return ids.length > 0 ? createHash('sha256').update(ids.sort().join()).digest('hex') : undefined;
}

function isRecent({ day, today }: Reading): boolean {
  return day >= addDays(today, -1);
}

/** Whether we know the last announcement before this day, and so would recognise it in a stale feed. */
function knowsLastListing({ day, known }: Reading): boolean {
  let last = addDays(day, -1);
  while (isWeekend(last) || known.get(last)?.state === 'empty') last = addDays(last, -1);
  return Boolean(known.get(last)?.fingerprint);
}

async function fetchFeed(reading: Reading): Promise<HttpReply<ParsedDocument> | undefined> {
  // "Unchanged" answers nothing unless the feed was good last time.
  const isComplete = reading.known.get(reading.day)?.state === 'complete';
  const fetchAs = (format: string): Promise<HttpReply<ParsedDocument> | undefined> =>
    fetchIfChanged(reading.http, {
      url: `${reading.settings.arxivFeedUrl}/${format}/${reading.target}`,
      formats: ['arxiv-feed'],
      validators: isComplete ? reading.validators : null,
      gates: [ARXIV_GATE],
      signal: reading.signal,
    });
  try {
    return await fetchAs('rss');
  } catch (error) {
    if (!(error instanceof FetchError) || !['broken', 'refused'].includes(error.fault)) throw error;
    if (error.body.includes('Feed error for query'))
      throw new UserError(`arXiv has no category "${reading.target}"`);
    return fetchAs('atom');
  }
}

/** Today's listing from the feed. A finding that is not whole says why the feed is not enough. */
async function readFeed(reading: Reading): Promise<Finding> {
  const reply = await fetchFeed(reading);
  if (!reply) return { whole: true };
  const document = reply.value;
  const fingerprint = fingerprintOf(document.entries);
  if (!fingerprint) return { whole: false, detail: 'The feed is empty on a weekday' };
  // The feed's date comes from arXiv's clock and not from its data, so only the ids can show this.
  const repeated = [...reading.known.values()].find(
    (other) => other.day !== reading.day && other.fingerprint === fingerprint,
  );
  const shown = repeated?.day ?? document.day ?? reading.day;
  await reading.keep(document, { otherDay: shown !== reading.day });
  await reading.remember(reply.validators);
  if (shown !== reading.day)
    return { whole: false, detail: `The feed is stale: it shows ${shown}` };
  if (sizeOf(document) >= MAX_ITEMS)
    return { whole: false, fingerprint, detail: 'The feed is cut at 2,000 items' };
  if (knowsLastListing(reading)) return { whole: true, fingerprint, entries: sizeOf(document) };
  return { whole: false, fingerprint, detail: 'The feed has no earlier day to be checked against' };
}

async function readCatchUp(reading: Reading): Promise<Finding> {
  const entries: Entry[] = [];
  for (let page = 1, size = 0, total = 0; page <= MAX_PAGES; page++) {
    const seen = new Set(entries.map((entry) => entry.externalId));
    const document = await fetchDocument(reading.http, {
      url: `${reading.settings.arxivUrl}/catchup/${reading.target}/${reading.day}?abs=True&page=${page}`,
      formats: ['arxiv-page'],
      gates: [PAGE_GATE, ARXIV_GATE],
      signal: reading.signal,
      objection: (found) =>
        found.day && found.day !== reading.day
          ? `The page shows ${found.day}`
          : pageObjection(found, seen, size, total),
    });
    await reading.keep(document);
    entries.push(...document.entries);
    size += sizeOf(document);
    total = Math.max(total, document.total ?? 0);
    if (total > 0 ? size < total : sizeOf(document) >= MAX_ITEMS) continue;
    if (size > 0) return { whole: true, entries: size, fingerprint: fingerprintOf(entries) };
    // An announcement can come late, so an empty day is settled only when it is well past.
    const rereadIn = isRecent(reading) ? 2 * HOUR : undefined;
    return { whole: true, entries: 0, detail: 'arXiv announced nothing', rereadIn };
  }
  throw new FetchError('refused', `The day has more than ${MAX_PAGES} catch-up pages`);
}

/** In place of a catch-up page that failed with `error`. */
async function standIn(reading: Reading, error: FetchError): Promise<Finding> {
  try {
    await readDayFromApi(reading);
    await readHeldFromApi(reading);
  } catch (apiError) {
    throw apiError instanceof FetchError ? error : apiError;
  }
  const tries = reading.known.get(reading.day)?.attempts ?? 0;
  if (tries >= TRIES_BEFORE_API && reading.day <= addDays(reading.today, -API_LAG_DAYS))
    return { whole: true, detail: `${error.message}. ${FROM_API}` };
  // The API's answers change once a day, so there is no hurry to ask it again.
  const rereadIn = reading.day === reading.today ? 30 * MINUTE : 6 * HOUR;
  return { whole: false, detail: `${error.message}. The search API stood in`, rereadIn };
}

async function readListing(reading: Reading): Promise<Finding> {
  if (reading.day < addDays(reading.today, -CATCH_UP_DAYS)) {
    await readDayFromApi(reading);
    return { whole: true, detail: FROM_API };
  }
  return readCatchUp(reading).catch((error) => {
    if (!(error instanceof FetchError)) throw error;
    return standIn(reading, error);
  });
}

async function read(reading: Reading): Promise<Finding> {
  if (isWeekend(reading.day)) return { whole: true };
  if (reading.day < reading.today) return readListing(reading);
  const fromFeed = await readFeed(reading).catch((error): Finding => {
    if (!(error instanceof FetchError)) throw error;
    // With no network at all, say so at once. If it lasts, the other hosts are worth a try.
    if (error.fault === 'unreachable' && !reading.known.has(reading.day)) throw error;
    return { whole: false, detail: error.message };
  });
  if (fromFeed.whole) return fromFeed;
  try {
    const finding = await readListing(reading);
    const detail = `${fromFeed.detail}. ${finding.detail ?? 'Read from the catch-up page'}`;
    const fingerprint = finding.whole ? finding.fingerprint : fromFeed.fingerprint;
    return { ...finding, detail, fingerprint };
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    throw new FetchError(error.fault, `${fromFeed.detail}. ${error.message}`, error);
  }
}

export const arxiv: Reader = {
  zone: ARXIV_ZONE,
  hasHistory: true,
  identify(target = ''): { target: string; name: string } {
    const [, archive, subject] = target.match(/^([a-z-]{2,12})(?:\.([a-z-]{2,20}))?$/i) ?? [];
    if (!archive) throw new UserError(`"${target}" is not an arXiv category, such as cs.RO`);
    const suffix = subject?.length === 2 ? subject.toUpperCase() : subject?.toLowerCase();
    const category = [archive.toLowerCase(), suffix].filter(Boolean).join('.');
    return { target: category, name: `arxiv-${category}` };
  },
  read,
};
