import { addDays, isWeekend, SECOND, type SourceSettings, timeOn } from '@offprint/config';
import type { ParsedDocument } from '../entry.ts';
import { fetchDocument, sizeOf } from '../fetching/fetch-document.ts';
import type { Gate } from '../fetching/gates.ts';
import type { Http } from '../fetching/http.ts';
import type { KeepOptions, Reading } from './reader.ts';

export const ARXIV_ZONE = 'America/New_York';
/** arXiv's terms: one request in three seconds, over one connection, across all our machines. */
export const ARXIV_GATE: Gate = { name: 'arXiv', gap: 3 * SECOND };
export const IDS_PER_REQUEST = 100;

const PAGE_SIZE = 500;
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

/** The last moment at which a paper can be submitted to be listed on `day`. */
function cutOff(day: string): Date {
  let eve = addDays(day, -1);
  while (isWeekend(eve)) eve = addDays(eve, -1);
  return timeOn(eve, CUT_OFF_HOUR, ARXIV_ZONE);
}

async function readSubmitted(
  reading: Reading,
  window: [Date, Date],
  options: KeepOptions,
): Promise<void> {
  const [from, to] = window.map((time) => time.toISOString().replace(/\D/g, '').slice(0, 12));
  const search = `cat:${reading.target}${reading.target.includes('.') ? '' : '*'}`;
  for (let start = 0, total = 0; start === 0 || start < total; ) {
    const query = new URLSearchParams({
      search_query: `${search} AND submittedDate:[${from} TO ${to}]`,
      sortBy: 'submittedDate',
      sortOrder: 'ascending',
      start: String(start),
      max_results: String(PAGE_SIZE),
    });
    const document = await fetchDocument(reading.http, {
      url: `${reading.settings.arxivApiUrl}/api/query?${query}`,
      formats: ['arxiv-api'],
      gates: [ARXIV_GATE],
      signal: reading.signal,
      objection: (page) =>
        sizeOf(page) === 0 && start < Math.max(total, page.total ?? 0)
          ? 'An empty page came in the middle of the results'
          : undefined,
    });
    if (sizeOf(document) === 0) return;
    await reading.keep(document, options);
    total = Math.max(total, document.total ?? 0);
    start += sizeOf(document);
  }
}

/** Reads the papers submitted in time for the day, and those of the week before that came late. */
export async function readDayFromApi(reading: Reading): Promise<void> {
  let lastListing = addDays(reading.day, -1);
  while (isWeekend(lastListing)) lastListing = addDays(lastListing, -1);
  const opens = cutOff(lastListing);
  await readSubmitted(reading, [opens, cutOff(reading.day)], {});
  const overlapFrom = addDays(lastListing, -OVERLAP_DAYS);
  const backfill = overlapFrom < reading.newsFrom;
  await readSubmitted(reading, [cutOff(overlapFrom), opens], { otherDay: true, backfill });
}
