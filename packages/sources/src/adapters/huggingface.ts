import { UserError } from '@offprint/errors';
import { addDays, HOUR, isWeekend, MINUTE } from '@offprint/time';
import type { ParsedDocument } from '../entry.ts';
import { fetchDocument, sizeOf } from '../fetching/fetch-document.ts';
import { FetchError } from '../fetching/fetch-error.ts';
import type { Adapter, DayFinding, DayRequest } from './adapter.ts';

const PAGE_SIZE = 100;
/** The API's own page size: a page this long may be full if our `limit` was ignored. */
const DEFAULT_PAGE_SIZE = 50;
/** The busiest days have about 100 papers. */
const MAX_PAGES = 20;
/** Lists and votes keep growing for this many days. */
const GROWING_DAYS = 4;
/** A holiday is a day or two: an archive of 351 weekdays has two with no paper. */
const SUSPECT_EMPTY_DAYS = 3;
const STAYS_EMPTY = `No papers on ${SUSPECT_EMPTY_DAYS} or more weekdays running, which is too long for a holiday`;

function rereadIn({ day, today }: DayRequest): number | undefined {
  if (day >= addDays(today, -1)) return 30 * MINUTE;
  return day >= addDays(today, -GROWING_DAYS) ? 4 * HOUR : undefined;
}

function authorisation({ settings }: DayRequest): Record<string, string> {
  return settings.huggingfaceToken ? { authorization: `Bearer ${settings.huggingfaceToken}` } : {};
}

function fetchPage(request: DayRequest, page: number): Promise<ParsedDocument> {
  const query = `date=${request.day}&limit=${PAGE_SIZE}&p=${page}`;
  return fetchDocument(request.http, {
    url: `${request.settings.huggingfaceUrl}/api/daily_papers?${query}`,
    headers: authorisation(request),
    formats: ['huggingface-api'],
    signal: request.signal,
  });
}

/** Whether the day is one of too many empty weekdays, with no paper listed on any later day. */
function staysEmpty({ day, today, known }: DayRequest): boolean {
  const records = [...known.values()];
  const listedDays = records.filter(({ entries }) => entries > 0).map((record) => record.day);
  const lastListed = listedDays.sort().at(-1) ?? '';
  if (isWeekend(day) || day <= lastListed) return false;
  const emptyDays = records
    .filter(({ state, detail }) => state === 'empty' || detail === STAYS_EMPTY)
    .map((record) => record.day);
  // Today's list may be yet to open, so it is no evidence.
  const run = [...new Set([...emptyDays, day])].filter(
    (each) => each > lastListed && each < today && !isWeekend(each),
  );
  return run.length >= SUSPECT_EMPTY_DAYS;
}

/** With no total to check it against, an empty weekday is settled only once a later reading agrees. */
function judgeEmptyList(request: DayRequest): DayFinding {
  const previous = request.known.get(request.day);
  if (previous?.entries) return { whole: false, detail: 'The list came back empty' };
  if (staysEmpty(request)) return { whole: false, detail: STAYS_EMPTY };
  const isSure = isWeekend(request.day) || previous?.state === 'empty';
  return { whole: true, rereadIn: rereadIn(request) ?? (isSure ? undefined : 4 * HOUR) };
}

async function readApi(request: DayRequest): Promise<DayFinding> {
  const seen = new Set<string>();
  for (let page = 0; page < MAX_PAGES; page++) {
    let document = await fetchPage(request, page);
    // A spurious empty page seldom comes twice running.
    if (sizeOf(document) === 0 && !isWeekend(request.day))
      document = await fetchPage(request, page);
    if (sizeOf(document) === 0 && page === 0) return judgeEmptyList(request);
    await request.keep(document);
    const before = seen.size;
    for (const entry of document.entries) seen.add(entry.externalId);
    const size = sizeOf(document);
    if (size < PAGE_SIZE && size !== DEFAULT_PAGE_SIZE)
      return { whole: true, rereadIn: rereadIn(request) };
    if (seen.size === before) return { whole: false, detail: 'The API repeats the same page' };
  }
  return { whole: false, detail: `The day has more than ${MAX_PAGES} pages` };
}

async function readDayPage(request: DayRequest): Promise<DayFinding> {
  const document = await fetchDocument(request.http, {
    url: `${request.settings.huggingfaceUrl}/papers/date/${request.day}`,
    headers: authorisation(request),
    formats: ['huggingface-page'],
    signal: request.signal,
  });
  if (document.day !== request.day)
    throw new FetchError('refused', `The page for ${request.day} shows ${document.day}`);
  if (sizeOf(document) === 0) return judgeEmptyList(request);
  await request.keep(document);
  const detail = 'Read from the day page, as the API failed';
  return { whole: true, detail, rereadIn: rereadIn(request) };
}

/** A date after the newest list is refused, not answered with an empty list. */
function isNotOpenYet(error: FetchError): boolean {
  return error.status === 400 && /less than or equal/i.test(error.body);
}

function judgeUnopenedList(request: DayRequest): DayFinding {
  if (staysEmpty(request)) return { whole: false, detail: STAYS_EMPTY };
  return { whole: true, detail: 'No list yet', rereadIn: rereadIn(request) ?? 4 * HOUR };
}

async function read(request: DayRequest): Promise<DayFinding> {
  try {
    return await readApi(request);
  } catch (error) {
    if (!(error instanceof FetchError) || error.fault === 'unreachable') throw error;
    if (isNotOpenYet(error)) return judgeUnopenedList(request);
    return readDayPage(request).catch((pageError) => {
      throw pageError instanceof FetchError ? error : pageError;
    });
  }
}

export const huggingface: Adapter = {
  zone: 'UTC',
  hasHistory: true,
  gateNames: ({ settings }) => [new URL(settings.huggingfaceUrl).host],
  identify(target): { target: string; name: string } {
    if (target) throw new UserError('Hugging Face has one list, so it takes no target');
    return { target: '', name: 'huggingface' };
  },
  read,
};
