import { found, UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import {
  browsePapers,
  byAuthor,
  findPaper,
  type Paper,
  type PaperFilter,
  type SearchPage,
  searchPapers,
} from '@offprint/papers';
import { listSources, sourceLabel } from '@offprint/sources';
import { addDays, mondayOf } from '@offprint/time';
import { checkSlugs, inThread, inTopics, listTopics } from '@offprint/topics';
import type { Needs } from '../needs.ts';

export const PAGE_SIZE = 30;

export type PaperQuery = Partial<
  Record<'q' | 'author' | 'date' | 'from' | 'to' | 'topic' | 'source' | 'venue' | 'track', string>
> & {
  span?: 'day' | 'week';
  thread?: number;
  sort?: 'me';
  page: number;
};

export function spanOf({
  date,
  span,
  from,
  to,
}: Pick<PaperQuery, 'date' | 'span' | 'from' | 'to'>): Pick<PaperFilter, 'from' | 'to'> {
  if (from || to) return { from, to };
  if (!date || span !== 'week') return { from: date, to: date };
  const monday = mondayOf(date);
  return { from: monday, to: addDays(monday, 6) };
}

/** All but the days. An unknown topic is an error, so that a typing mistake is not "no papers". */
export async function filterOf(
  { db }: Needs<'db'>,
  { topic, thread, author, source, venue, track }: PaperQuery,
): Promise<PaperFilter> {
  if (track && !venue) throw new UserError(say('A track needs the venue that it is part of'));
  const conditions = [
    ...(topic ? [inTopics(checkSlugs(await listTopics(db), [topic]))] : []),
    ...(thread ? [inThread(thread)] : []),
    ...(author ? [await byAuthor(db, author)] : []),
  ];
  return { source, venue, track, conditions };
}

/** The query's filter with its dates. */
export async function datedFilterOf(needs: Needs<'db'>, query: PaperQuery): Promise<PaperFilter> {
  const filter = { ...(await filterOf(needs, query)), ...spanOf(query) };
  if (filter.from && filter.to && filter.from > filter.to)
    throw new UserError(say('The first day must not be after the last'));
  return filter;
}

export async function findPapers(
  needs: Needs<'db'>,
  query: PaperQuery,
  pageSize = PAGE_SIZE,
): Promise<SearchPage> {
  const filter = await datedFilterOf(needs, query);
  const paging = { offset: (query.page - 1) * pageSize, limit: pageSize };
  if (query.q?.trim()) return searchPapers(needs.db, query.q, filter, paging);
  return { ...(await browsePapers(needs.db, filter, paging)), isCut: false, matchesIn: () => [] };
}

export async function paperKnownAs(
  { db }: Needs<'db'>,
  reference: string | number,
): Promise<Paper> {
  return found(await findPaper(db, String(reference)), say('paper'));
}

/** What papers can be filtered by, besides topics. */
export interface PaperFilters {
  sources: { name: string; label: string }[];
  venues: string[];
}

export async function paperFilters({ db, recent }: Needs<'db' | 'recent'>): Promise<PaperFilters> {
  const sources = (await listSources(db)).map(({ name }) => ({ name, label: sourceLabel(name) }));
  return { sources, venues: await recent.venues() };
}
