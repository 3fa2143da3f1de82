import {
  browsePapers,
  MAX_QUERY_LENGTH,
  type PaperFilter,
  type SearchPage,
  searchPapers,
} from '@offprint/papers';
import { weekdayOf } from '@offprint/subscribers';
import { addDays } from '@offprint/time';
import { checkSlugs, inThread, inTopics, listTopics } from '@offprint/topics';
import { z } from 'zod';
import { dayField, idField, optional, pageField } from '../http/fields.ts';
import { pagingOf } from '../present/paging.ts';
import type { Site } from '../site.ts';

/** How papers are asked for, by pages and by the API alike. */
export const paperQuery = z.object({
  q: optional(
    z.string().max(MAX_QUERY_LENGTH, `A search can have up to ${MAX_QUERY_LENGTH} characters`),
  ).describe('Words, "phrases" and -exclusions; or an arXiv id, DOI or link'),
  date: optional(dayField).describe('The day of listing, as YYYY-MM-DD'),
  span: optional(z.enum(['day', 'week'])).describe('With `week`, Monday to Sunday around `date`'),
  topic: optional(z.string().max(100)).describe("A topic's slug"),
  thread: optional(idField),
  source: optional(z.string().max(100)).describe("A source's name"),
  venue: optional(z.string().max(500)),
  page: pageField,
});
export type PaperQuery = z.output<typeof paperQuery>;

export function spanOf({
  date,
  span,
}: Pick<PaperQuery, 'date' | 'span'>): Pick<PaperFilter, 'from' | 'to'> {
  if (!date || span !== 'week') return { from: date, to: date };
  const monday = addDays(date, 1 - weekdayOf(date));
  return { from: monday, to: addDays(monday, 6) };
}

/** All but the days. An unknown topic is an error, so that a typing mistake is not "no papers". */
export async function filterOf(
  { db }: Site,
  { topic, thread, source, venue }: PaperQuery,
): Promise<PaperFilter> {
  const conditions = [
    ...(topic ? [inTopics(checkSlugs(await listTopics(db), [topic]))] : []),
    ...(thread ? [inThread(thread)] : []),
  ];
  return { source, venue, conditions };
}

export async function findPapers(
  site: Site,
  query: PaperQuery,
  pageSize?: number,
): Promise<SearchPage> {
  const filter = { ...(await filterOf(site, query)), ...spanOf(query) };
  const paging = pagingOf(query.page, pageSize);
  if (query.q?.trim()) return searchPapers(site.db, query.q, filter, paging);
  return { ...(await browsePapers(site.db, filter, paging)), isCut: false, matchesIn: () => [] };
}
