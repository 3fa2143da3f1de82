import type { SourceSettings } from '@offprint/config';
import { addDays, isWeekend, MINUTE, SECOND, timeOn } from '@offprint/time';
import type { ParsedDocument } from '../entry.ts';
import { fetchDocument, pageObjection, sizeOf } from '../fetching/fetch-document.ts';
import { FetchError } from '../fetching/fetch-error.ts';
import type { Gate } from '../fetching/gates.ts';
import type { Http } from '../fetching/http.ts';
import type { DayRequest, KeepOptions } from './adapter.ts';

export const ARXIV_ZONE = 'America/New_York';
/** arXiv's terms: one request in three seconds, over one connection, across all our machines. */
export const ARXIV_GATE: Gate = { name: 'arXiv', gap: 3 * SECOND };
export const IDS_PER_REQUEST = 100;

const PAGE_SIZE = 500;
/** The API is reported to fail past this many results of one query, though its manual says 30,000. */
const MAX_RESULTS = 10_000;
const CUT_OFF_HOUR = 14;
/** Moderation can hold a paper back for days, and the API does not say when it was announced. */
const OVERLAP_DAYS = 7;

export interface ArxivAccess {
  http: Http;
  settings: SourceSettings;
  signal?: AbortSignal;
}

/** Unknown ids are left out of the reply. */
export function fetchByIds(access: ArxivAccess, ids: string[]): Promise<ParsedDocument> {
  const query = `id_list=${ids.join(',')}&max_results=${ids.length}`;
  return fetchDocument(access.http, {
    url: `${access.settings.arxivApiUrl}/api/query?${query}`,
    formats: ['arxiv-api'],
    gates: [ARXIV_GATE],
    signal: access.signal,
  });
}

function lastWeekday(before: string): string {
  const day = addDays(before, -1);
  return isWeekend(day) ? lastWeekday(day) : day;
}

/** The last moment at which a paper can be submitted to be listed on `day`. */
function cutOff(day: string): Date {
  return timeOn(lastWeekday(day), CUT_OFF_HOUR, ARXIV_ZONE);
}

function searchUrl({ settings, target }: DayRequest, window: [Date, Date], start: number): string {
  const [from, to] = window.map((time) => time.toISOString().replace(/\D/g, '').slice(0, 12));
  const category = `cat:${target}${target.includes('.') ? '' : '*'}`;
  const query = new URLSearchParams({
    search_query: `${category} AND submittedDate:[${from} TO ${to}]`,
    sortBy: 'submittedDate',
    sortOrder: 'ascending',
    start: String(start),
    max_results: String(PAGE_SIZE),
  });
  return `${settings.arxivApiUrl}/api/query?${query}`;
}

async function readSubmitted(
  request: DayRequest,
  window: [Date, Date],
  options: KeepOptions,
): Promise<void> {
  const seen = new Set<string>();
  for (let start = 0, total = 0; start === 0 || start < total; ) {
    if (total > MAX_RESULTS) return readHalves(request, window, options);
    const fetchPage = (): Promise<ParsedDocument> =>
      fetchDocument(request.http, {
        url: searchUrl(request, window, start),
        formats: ['arxiv-api'],
        gates: [ARXIV_GATE],
        signal: request.signal,
        objection: (page) => pageObjection(page, seen, start, total),
      });
    let document = await fetchPage();
    // A spurious empty first page has no earlier total to give it away, so it must be repeated.
    if (sizeOf(document) === 0) document = await fetchPage();
    if (sizeOf(document) === 0) return;
    await request.keep(document, options);
    for (const entry of document.entries) seen.add(entry.externalId);
    total = Math.max(total, document.total ?? 0);
    start += sizeOf(document);
  }
}

async function readHalves(
  request: DayRequest,
  [from, to]: [Date, Date],
  options: KeepOptions,
): Promise<void> {
  if (+to - +from <= MINUTE) throw new FetchError('refused', 'The search has too many results');
  const middle = new Date((+from + +to) / 2);
  await readSubmitted(request, [from, middle], options);
  await readSubmitted(request, [middle, to], options);
}

/** Reads the papers that were submitted in time for the day, and not for the one before. */
export function readDayFromApi(request: DayRequest): Promise<void> {
  return readSubmitted(request, [cutOff(lastWeekday(request.day)), cutOff(request.day)], {});
}

/** Reads the week of submissions before the day's own, for any that moderation held until then. */
export function readHeldFromApi(request: DayRequest): Promise<void> {
  const lastListing = lastWeekday(request.day);
  const from = addDays(lastListing, -OVERLAP_DAYS);
  const options = { otherDay: true, backfill: from < request.newsFrom };
  return readSubmitted(request, [cutOff(from), cutOff(lastListing)], options);
}
