import { addDays, HOUR, isWeekend, MINUTE, UserError } from '@offprint/config';
import type { ParsedDocument } from '../entry.ts';
import { fetchDocument, sizeOf } from '../fetching/fetch-document.ts';
import { FetchError } from '../fetching/fetch-error.ts';
import type { Finding, Reader, Reading } from './reader.ts';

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

function rereadIn({ day, today }: Reading): number | undefined {
  if (day >= addDays(today, -1)) return 30 * MINUTE;
  return day >= addDays(today, -GROWING_DAYS) ? 4 * HOUR : undefined;
}

function authorisation({ settings }: Reading): Record<string, string> {
  return settings.huggingfaceToken ? { authorization: `Bearer ${settings.huggingfaceToken}` } : {};
}

function fetchPage(reading: Reading, page: number): Promise<ParsedDocument> {
  const query = `date=${reading.day}&limit=${PAGE_SIZE}&p=${page}`;
  return fetchDocument(reading.http, {
    url: `${reading.settings.huggingfaceUrl}/api/daily_papers?${query}`,
    headers: authorisation(reading),
    formats: ['huggingface-api'],
    signal: reading.signal,
  });
}

/** Whether the day is one of too many empty weekdays, with no paper listed on any later day. */
function staysEmpty({ day, today, known }: Reading): boolean {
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
function judgeEmptyList(reading: Reading): Finding {
  const previous = reading.known.get(reading.day);
  if (previous?.entries) return { whole: false, detail: 'The list came back empty' };
  if (staysEmpty(reading)) return { whole: false, detail: STAYS_EMPTY };
  const isSure = isWeekend(reading.day) || previous?.state === 'empty';
  return { whole: true, rereadIn: rereadIn(reading) ?? (isSure ? undefined : 4 * HOUR) };
}

async function readApi(reading: Reading): Promise<Finding> {
  const seen = new Set<string>();
  for (let page = 0; page < MAX_PAGES; page++) {
    let document = await fetchPage(reading, page);
    // A spurious empty page seldom comes twice running.
    if (sizeOf(document) === 0 && !isWeekend(reading.day))
      document = await fetchPage(reading, page);
    if (sizeOf(document) === 0 && page === 0) return judgeEmptyList(reading);
    await reading.keep(document);
    const before = seen.size;
    for (const entry of document.entries) seen.add(entry.externalId);
    const size = sizeOf(document);
    if (size < PAGE_SIZE && size !== DEFAULT_PAGE_SIZE)
      return { whole: true, rereadIn: rereadIn(reading) };
    if (seen.size === before) return { whole: false, detail: 'The API repeats the same page' };
  }
  return { whole: false, detail: `The day has more than ${MAX_PAGES} pages` };
}

async function readDayPage(reading: Reading): Promise<Finding> {
  const document = await fetchDocument(reading.http, {
    url: `${reading.settings.huggingfaceUrl}/papers/date/${reading.day}`,
    headers: authorisation(reading),
    formats: ['huggingface-page'],
    signal: reading.signal,
  });
  if (document.day !== reading.day)
    throw new FetchError('refused', `The page for ${reading.day} shows ${document.day}`);
  if (sizeOf(document) === 0) return judgeEmptyList(reading);
  await reading.keep(document);
  const detail = 'Read from the day page, as the API failed';
  return { whole: true, detail, rereadIn: rereadIn(reading) };
}

/** A date after the newest list is refused, not answered with an empty list. */
function isNotOpenYet(error: FetchError): boolean {
  return error.status === 400 && /less than or equal/i.test(error.body);
}

function judgeUnopenedList(reading: Reading): Finding {
  if (staysEmpty(reading)) return { whole: false, detail: STAYS_EMPTY };
  return { whole: true, detail: 'No list yet', rereadIn: rereadIn(reading) ?? 4 * HOUR };
}

async function read(reading: Reading): Promise<Finding> {
  try {
    return await readApi(reading);
  } catch (error) {
    if (!(error instanceof FetchError) || error.fault === 'unreachable') throw error;
    if (isNotOpenYet(error)) return judgeUnopenedList(reading);
    return readDayPage(reading).catch((pageError) => {
      throw pageError instanceof FetchError ? error : pageError;
    });
  }
}

export const huggingface: Reader = {
  zone: 'UTC',
  hasHistory: true,
  identify(target): { target: string; name: string } {
    if (target) throw new UserError('Hugging Face has one list, so it takes no target');
    return { target: '', name: 'huggingface' };
  },
  read,
};
