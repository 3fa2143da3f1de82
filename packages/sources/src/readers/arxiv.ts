import { createHash } from 'node:crypto';
import { addDays, HOUR, isWeekend, SECOND, UserError } from '@offprint/config';
import type { ParsedDocument } from '../entry.ts';
import { fetchDocument, fetchIfChanged, sizeOf } from '../fetching/fetch-document.ts';
import { FetchError } from '../fetching/fetch-error.ts';
import type { Gate } from '../fetching/gates.ts';
import type { HttpReply } from '../fetching/http.ts';
import { ARXIV_GATE, ARXIV_ZONE, readDayFromApi } from './arxiv-api.ts';
import type { Finding, Reader, Reading } from './reader.ts';

/** The crawl delay that arXiv is reported to ask for on its pages. */
const PAGE_GATE: Gate = { name: "arXiv's pages", gap: 15 * SECOND };
/** Both a feed's limit and a catch-up page's size. */
const MAX_ITEMS = 2000;
const CATCH_UP_DAYS = 90;

function fingerprintOf(ids: string[]): string | undefined {
  if (ids.length === 0) return undefined;
  return createHash('sha256').update(ids.toSorted().join()).digest('hex');
}

async function fetchFeed(reading: Reading): Promise<HttpReply<ParsedDocument> | undefined> {
  const fetchAs = (format: string): Promise<HttpReply<ParsedDocument> | undefined> =>
    fetchIfChanged(reading.http, {
      url: `${reading.settings.arxivFeedUrl}/${format}/${reading.target}`,
      formats: ['arxiv-feed'],
      validators: reading.validators,
      gates: [ARXIV_GATE],
      signal: reading.signal,
    });
  try {
    return await fetchAs('rss');
  } catch (error) {
    if (!(error instanceof FetchError) || !['broken', 'refused'].includes(error.fault)) throw error;
    if (error.status === 400) throw new UserError(`arXiv has no category "${reading.target}"`);
    return fetchAs('atom');
  }
}

/** Today's listing from the feed. A finding that is not whole says why the feed is not enough. */
async function readFeed(reading: Reading): Promise<Finding> {
  const reply = await fetchFeed(reading);
  const isQuiet = isWeekend(reading.day);
  if (!reply) {
    if (isQuiet || reading.previous?.state === 'complete') return { whole: true, unchanged: true };
    return { whole: false, detail: 'The feed has not changed' };
  }
  const document = reply.value;
  const fingerprint = fingerprintOf(document.entries.map((entry) => entry.externalId));
  // The feed's date comes from arXiv's clock and not from its data, so only the ids can show this.
  const repeated = fingerprint && (await reading.dayWith(fingerprint));
  const otherDay = repeated || (document.day === reading.day ? undefined : document.day);
  await reading.keep(document, { otherDay: Boolean(otherDay) });
  await reading.remember(reply.validators);
  if (isQuiet && (otherDay || !fingerprint)) return { whole: true };
  if (otherDay) return { whole: false, detail: `The feed is stale: it shows ${otherDay}` };
  if (!fingerprint) return { whole: false, detail: 'The feed is empty on a weekday' };
  if (sizeOf(document) < MAX_ITEMS) return { whole: true, fingerprint };
  return { whole: false, fingerprint, detail: 'The feed is cut at 2,000 items' };
}

async function readCatchUp(reading: Reading): Promise<Finding> {
  const ids: string[] = [];
  for (let page = 1, size = 0, total = 0; ; page++) {
    const document = await fetchDocument(reading.http, {
      url: `${reading.settings.arxivUrl}/catchup/${reading.target}/${reading.day}?abs=True&page=${page}`,
      formats: ['arxiv-page'],
      gates: [PAGE_GATE, ARXIV_GATE],
      signal: reading.signal,
      objection: (found) => {
        if (found.day && found.day !== reading.day) return `The page shows ${found.day}`;
        if (ids.includes(found.entries[0]?.externalId ?? '')) return 'The same page came again';
        const isGap = sizeOf(found) === 0 && size < Math.max(total, found.total ?? 0);
        return isGap ? 'An empty page came in the middle of the listing' : undefined;
      },
    });
    await reading.keep(document);
    ids.push(...document.entries.map((entry) => entry.externalId));
    size += sizeOf(document);
    total = Math.max(total, document.total ?? 0);
    if (total > 0 ? size < total : sizeOf(document) >= MAX_ITEMS) continue;
    if (size > 0) return { whole: true, fingerprint: fingerprintOf(ids) };
    // An announcement can come late, so an empty day is settled only when it is well past.
    const rereadIn = reading.day >= addDays(reading.today, -1) ? 2 * HOUR : undefined;
    return { whole: true, detail: 'arXiv announced nothing', rereadIn };
  }
}

async function readListing(reading: Reading): Promise<Finding> {
  if (isWeekend(reading.day)) return { whole: true };
  if (reading.day < addDays(reading.today, -CATCH_UP_DAYS)) {
    await readDayFromApi(reading);
    return { whole: true, detail: 'Read from the search API, by date of submission' };
  }
  try {
    return await readCatchUp(reading);
  } catch (error) {
    if (!(error instanceof FetchError)) throw error;
    await readDayFromApi(reading).catch((apiError) => {
      throw apiError instanceof FetchError ? error : apiError;
    });
    // The API can lag by days, so what it gives does not prove the day whole.
    return { whole: false, detail: `${error.message}. The search API stood in` };
  }
}

async function read(reading: Reading): Promise<Finding> {
  if (reading.day < reading.today) return readListing(reading);
  const fromFeed = await readFeed(reading).catch((error): Finding => {
    if (!(error instanceof FetchError) || isWeekend(reading.day)) throw error;
    // With no network at all, say so at once. If it lasts, the other hosts are worth a try.
    if (error.fault === 'unreachable' && !reading.previous) throw error;
    return { whole: false, detail: error.message };
  });
  if (fromFeed.whole) return fromFeed;
  try {
    const finding = await readListing(reading);
    const detail = `${fromFeed.detail}. ${finding.detail ?? 'Read from the catch-up page'}`;
    return { ...finding, detail, fingerprint: fromFeed.fingerprint ?? finding.fingerprint };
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
