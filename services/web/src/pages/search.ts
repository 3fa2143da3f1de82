import {
  followAuthor,
  followedAs,
  nextDigestOf,
  type PaperQuery,
  paperFilters,
  spanOf,
} from '@offprint/flows';
import { hasPapersToIndex, MAX_QUERY_LENGTH } from '@offprint/papers';
import { MAX_AUTHOR_LENGTH } from '@offprint/subscribers';
import { listTopics } from '@offprint/topics';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { AUTHOR_VIEWS, SEARCHES } from '../http/costly.ts';
import { refuse } from '../http/errors.ts';
import { paperQuery } from '../http/paper-query.ts';
import { readerOf, signedIn } from '../http/sessions.ts';
import { withQuery } from '../present/paging.ts';
import { paperList } from '../present/paper-list.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import type { App, Site } from '../site.ts';

/** The form, filled in. A filter that has no field of its own is carried along, so none is lost. */
async function searchForm(site: Site, given: PaperQuery): Promise<ReaderViews['search']> {
  const { q, topic, source, venue, from, to, date, span, page, sort, ...carried } = given;
  const filters = { topic, source, venue, ...spanOf(given), ...carried };
  const { sources, venues } = await paperFilters(site);
  const isListed = !source || sources.some(({ name }) => name === source);
  return {
    query: { ...given, ...filters },
    longest: MAX_QUERY_LENGTH,
    choices: {
      topics: await listTopics(site.db),
      sources: isListed ? sources : [...sources, { name: source, label: source }],
      venues: !venue || venues.includes(venue) ? venues : [...venues, venue],
    },
    carried: Object.entries(carried).filter(([, value]) => value),
    unfiltered: Object.values(filters).some(Boolean)
      ? withQuery('/search', { q, sort })
      : undefined,
  };
}

async function authorPage(
  site: Site,
  reply: FastifyReply,
  { name, ...shown }: Pick<PaperQuery, 'page' | 'sort'> & { name: string },
): Promise<ReaderViews['author']> {
  const reader = await readerOf(site, reply.request);
  const address = { name, ...shown };
  return {
    ...(await paperList(site, reply, '/authors', { ...shown, author: name }, address)),
    name,
    canFollow: name.length <= MAX_AUTHOR_LENGTH,
    isFollowed: reader && followedAs(reader, name).length > 0,
    next: reader && (await nextDigestOf(site, reader)),
    isIndexing: await hasPapersToIndex(site.db),
  };
}

export function searchPages(app: App, site: Site): void {
  app.get(
    '/search',
    { config: { costly: SEARCHES }, schema: { querystring: paperQuery } },
    async ({ query }, reply) => {
      const form = await searchForm(site, query);
      if (!query.q?.trim() && !form.unfiltered) return site.render(reply, 'search', form);
      const found = await paperList(site, reply, '/search', query).catch((error: unknown) => ({
        problem: refuse(reply, error),
      }));
      return site.render(reply, 'search', { ...form, ...found });
    },
  );

  const querystring = paperQuery
    .pick({ page: true, sort: true })
    .extend({ name: paperQuery.shape.author });
  app.get(
    '/authors',
    { config: { costly: AUTHOR_VIEWS }, schema: { querystring } },
    async ({ query }, reply) => {
      const name = query.name?.trim();
      if (!name) return reply.redirect('/search');
      return site.render(reply, 'author', await authorPage(site, reply, { ...query, name }));
    },
  );

  const body = z.object({
    name: z.string().trim().max(MAX_AUTHOR_LENGTH),
    action: z.enum(['follow', 'unfollow']),
  });
  app.post('/preferences/authors', { schema: { body } }, async (request, reply) => {
    const { name, action } = request.body;
    await followAuthor(site, await signedIn(site, request), name, action === 'follow');
    return reply.redirect(withQuery('/authors', { name }), 303);
  });
}
