import { findPapers, findPapersFor, type PaperQuery } from '@offprint/flows';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readingOf, signedIn } from '../http/sessions.ts';
import type { Site } from '../site.ts';
import { cardsOf } from './cards.ts';
import { pagerOf, withQuery } from './paging.ts';
import type { PaperList } from './reader-views.ts';

export async function findCards(
  site: Site,
  request: FastifyRequest,
  query: PaperQuery,
  pageSize?: number,
): Promise<Pick<PaperList, 'cards' | 'total' | 'isCut' | 'changes' | 'authors'>> {
  const page = await (query.sort
    ? findPapersFor(site, await signedIn(site, request), query, pageSize)
    : findPapers(site, query, pageSize));
  const { total, isCut, changes, authors } = page;
  const cards = await cardsOf(site, await readingOf(site, request), page.papers, page);
  return { cards, total, isCut, changes, authors };
}

/** One page of papers at `path`. `shown` is the part of the query that its address holds. */
export async function paperList(
  site: Site,
  reply: FastifyReply,
  path: string,
  query: PaperQuery,
  shown = query,
): Promise<PaperList> {
  const found = await findCards(site, reply.request, query);
  const other = withQuery(path, { ...shown, page: 1, sort: query.sort ? undefined : 'me' });
  return {
    ...found,
    pager: pagerOf(path, shown, found.total),
    order: { isForMe: query.sort === 'me', other },
  };
}
