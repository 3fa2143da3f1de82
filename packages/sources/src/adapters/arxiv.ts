import { createHash } from 'node:crypto';
import { UserError } from '@offprint/errors';
import { addDays, HOUR, isWeekend, MINUTE, SECOND } from '@offprint/time';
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
import type { Adapter, DayFinding, DayRequest } from './adapter.ts';
import { ARXIV_GATE, ARXIV_ZONE, readDayFromApi, readHeldFromApi } from './arxiv-api.ts';
import { arxivCategory } from './arxiv-categories.ts';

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

function isRecent({ day, today }: DayRequest): boolean {
  return day >= addDays(today, -1);
}

/** Whether we know the last announcement before this day, and so would recognise it in a stale feed. */
function knowsLastListing({ day, known }: DayRequest): boolean {
  let last = addDays(day, -1);
  while (isWeekend(last) || known.get(last)?.state === 'empty') last = addDays(last, -1);
  return Boolean(known.get(last)?.fingerprint);
}

async function fetchFeed(request: DayRequest): Promise<HttpReply<ParsedDocument> | undefined> {
  // "Unchanged" answers nothing unless the feed was good last time.
  const isComplete = request.known.get(request.day)?.state === 'complete';
  const fetchAs = (format: string): Promise<HttpReply<ParsedDocument> | undefined> =>
    fetchIfChanged(request.http, {
      url: `${request.settings.arxivFeedUrl}/${format}/${request.target}`,
      formats: ['arxiv-feed'],
      validators: isComplete ? request.validators : null,
      gates: [ARXIV_GATE],
      signal: request.signal,
    });
  try {
    return await fetchAs('rss');
  } catch (error) {
    if (!(error instanceof FetchError) || !['broken', 'refused'].includes(error.fault)) throw error;
    if (error.body.includes('Feed error for query'))
      throw new UserError(`arXiv has no category "${request.target}"`);
    return fetchAs('atom');
  }
}

/** Today's listing from the feed. A finding that is not whole says why the feed is not enough. */
async function readFeed(request: DayRequest): Promise<DayFinding> {
  const reply = await fetchFeed(request);
  if (!reply) return { whole: true };
  const document = reply.value;
  const fingerprint = fingerprintOf(document.entries);
  if (!fingerprint) return { whole: false, detail: 'The feed is empty on a weekday' };
  // The feed's date comes from arXiv's clock and not from its data, so only the ids can show this.
  const repeated = [...request.known.values()].find(
    (other) => other.day !== request.day && other.fingerprint === fingerprint,
  );
  const shown = repeated?.day ?? document.day ?? request.day;
  await request.keep(document, { otherDay: shown !== request.day });
  await request.remember(reply.validators);
  if (shown !== request.day)
    return { whole: false, detail: `The feed is stale: it shows ${shown}` };
  if (sizeOf(document) >= MAX_ITEMS)
    return { whole: false, fingerprint, detail: 'The feed is cut at 2,000 items' };
  if (knowsLastListing(request)) return { whole: true, fingerprint, entries: sizeOf(document) };
  return { whole: false, fingerprint, detail: 'The feed has no earlier day to be checked against' };
}

async function readCatchUp(request: DayRequest): Promise<DayFinding> {
  const entries: Entry[] = [];
  for (let page = 1, size = 0, total = 0; page <= MAX_PAGES; page++) {
    const seen = new Set(entries.map((entry) => entry.externalId));
    const document = await fetchDocument(request.http, {
      url: `${request.settings.arxivUrl}/catchup/${request.target}/${request.day}?abs=True&page=${page}`,
      formats: ['arxiv-page'],
      gates: [PAGE_GATE, ARXIV_GATE],
      signal: request.signal,
      objection: (found) =>
        found.day && found.day !== request.day
          ? `The page shows ${found.day}`
          : pageObjection(found, seen, size, total),
    });
    await request.keep(document);
    entries.push(...document.entries);
    size += sizeOf(document);
    total = Math.max(total, document.total ?? 0);
    if (total > 0 ? size < total : sizeOf(document) >= MAX_ITEMS) continue;
    if (size > 0) return { whole: true, entries: size, fingerprint: fingerprintOf(entries) };
    // An announcement can come late, so an empty day is settled only when it is well past.
    const rereadIn = isRecent(request) ? 2 * HOUR : undefined;
    return { whole: true, entries: 0, detail: 'arXiv announced nothing', rereadIn };
  }
  throw new FetchError('refused', `The day has more than ${MAX_PAGES} catch-up pages`);
}

/** In place of a catch-up page that failed with `error`. */
async function standIn(request: DayRequest, error: FetchError): Promise<DayFinding> {
  try {
    await readDayFromApi(request);
    await readHeldFromApi(request);
  } catch (apiError) {
    throw apiError instanceof FetchError ? error : apiError;
  }
  const tries = request.known.get(request.day)?.attempts ?? 0;
  if (tries >= TRIES_BEFORE_API && request.day <= addDays(request.today, -API_LAG_DAYS))
    return { whole: true, detail: `${error.message}. ${FROM_API}` };
  // The API's answers change once a day, so there is no hurry to ask it again.
  const rereadIn = request.day === request.today ? 30 * MINUTE : 6 * HOUR;
  return { whole: false, detail: `${error.message}. The search API stood in`, rereadIn };
}

async function readListing(request: DayRequest): Promise<DayFinding> {
  if (request.day < addDays(request.today, -CATCH_UP_DAYS)) {
    await readDayFromApi(request);
    return { whole: true, detail: FROM_API };
  }
  return readCatchUp(request).catch((error) => {
    if (!(error instanceof FetchError)) throw error;
    return standIn(request, error);
  });
}

async function read(request: DayRequest): Promise<DayFinding> {
  if (isWeekend(request.day)) return { whole: true };
  if (request.day < request.today) return readListing(request);
  const fromFeed = await readFeed(request).catch((error): DayFinding => {
    if (!(error instanceof FetchError)) throw error;
    // With no network at all, say so at once. If it lasts, the other hosts are worth a try.
    if (error.fault === 'unreachable' && !request.known.has(request.day)) throw error;
    return { whole: false, detail: error.message };
  });
  if (fromFeed.whole) return fromFeed;
  try {
    const finding = await readListing(request);
    const detail = `${fromFeed.detail}. ${finding.detail ?? 'Read from the catch-up page'}`;
    const fingerprint = finding.whole ? finding.fingerprint : fromFeed.fingerprint;
    return { ...finding, detail, fingerprint };
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    throw new FetchError(error.fault, `${fromFeed.detail}. ${error.message}`, error);
  }
}

export const arxiv: Adapter = {
  zone: ARXIV_ZONE,
  hasHistory: true,
  identify(target = ''): { target: string; name: string } {
    const category = arxivCategory(target);
    return { target: category, name: `arxiv-${category}` };
  },
  gateNames: ({ day, today }) =>
    day < today ? [ARXIV_GATE.name, PAGE_GATE.name] : [ARXIV_GATE.name],
  read,
};
