import {
  citationFor,
  filterOf,
  type PaperQuery,
  paperFilters,
  paperKnownAs,
  spanOf,
} from '@offprint/flows';
import {
  hasConferences,
  listConferences,
  listingsOf,
  metaTagsOf,
  nearestDay,
  type Paper,
} from '@offprint/papers';
import { findRelated } from '@offprint/relevance';
import { sourceLabel } from '@offprint/sources';
import { addDays, dayIn } from '@offprint/time';
import { listTopics } from '@offprint/topics';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { PAPER_VIEWS } from '../http/costly.ts';
import { PAPER_PATHS, referenceIn } from '../http/paper-paths.ts';
import { paperQuery } from '../http/paper-query.ts';
import { readerOf, readingOf } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import { withQuery } from '../present/paging.ts';
import { paperList } from '../present/paper-list.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import type { App, Site } from '../site.ts';

const RELATED_PAPERS = 10;

/** With no date, the latest day that has such papers. A venue's papers have no day, so show them all. */
async function dayPage(
  site: Site,
  reply: FastifyReply,
  given: PaperQuery,
): Promise<ReaderViews['papers']> {
  const { db, clock } = site;
  const filter = await filterOf(site, given);
  const latest = (): Promise<string | undefined> =>
    nearestDay(db, addDays(dayIn('UTC', clock.now()), 1), 'earlier', filter);
  const date = given.venue ? undefined : (given.date ?? (await latest()));
  const query = { ...given, date };
  const { from, to } = spanOf(query);
  const [list, earlier, later, choices] = await Promise.all([
    paperList(site, reply, '/papers', query),
    from && nearestDay(db, addDays(from, -1), 'earlier', filter),
    to && nearestDay(db, addDays(to, 1), 'later', filter),
    paperFilters(site),
  ]);
  const link = (changes: Partial<PaperQuery>): string =>
    withQuery('/papers', { ...query, page: 1, ...changes });
  return {
    query,
    from,
    to,
    ...list,
    hasConferences: await hasConferences(db),
    choices: { ...choices, topics: await listTopics(db) },
    earlier: earlier && link({ date: earlier }),
    later: later && link({ date: later }),
    spans: { day: link({ span: undefined }), week: link({ span: 'week' }) },
  };
}

async function paperPage(
  site: Site,
  request: FastifyRequest,
  paper: Paper,
): Promise<ReaderViews['paper']> {
  const { db } = site;
  const listings = await listingsOf(db, paper.id);
  const [card, ...related] = await cardsOf(site, await readingOf(site, request), [
    paper,
    ...(await findRelated(db, paper, RELATED_PAPERS)),
  ]);
  return {
    card,
    related,
    ...(await citationFor(site, await readerOf(site, request), paper)),
    metaTags: metaTagsOf(paper),
    listings: listings.map((listing) => ({
      ...listing,
      label: sourceLabel(listing.source),
      url: listingUrl(listing),
    })),
  };
}

function listingUrl({
  source,
  arxivId,
  url,
}: { source: string } & Pick<Paper, 'arxivId' | 'url'>): string | null {
  return arxivId && source.includes('huggingface')
    ? `https://huggingface.co/papers/${arxivId}`
    : url;
}

export function paperPages(app: App, site: Site): void {
  const { db, render } = site;
  app.get('/papers', { schema: { querystring: paperQuery } }, async ({ query }, reply) => {
    // The API searches at this path, so people try it here too.
    if (query.q?.trim() || query.from || query.to || query.author)
      return reply.redirect(withQuery('/search', query));
    const [conference] = query.venue && !query.source ? await listConferences(db, query.venue) : [];
    if (conference) {
      const { track, topic, sort, page } = query;
      const path = `/conferences/${conference.slug}`;
      return reply.redirect(withQuery(path, { track, topic, sort, page }));
    }
    return render(reply, 'papers', await dayPage(site, reply, query));
  });

  for (const { path, params } of PAPER_PATHS) {
    // An arXiv id, or the id of a paper that was merged away, leads to the paper's own address.
    app.get(
      path,
      { config: { costly: PAPER_VIEWS }, schema: { params } },
      async (request, reply) => {
        const reference = referenceIn(request.params);
        const paper = await paperKnownAs(site, reference);
        if (String(paper.id) !== reference) return reply.redirect(`/papers/${paper.id}`);
        return render(reply, 'paper', await paperPage(site, request, paper));
      },
    );

    app.get(`${path}/citation.bib`, { schema: { params } }, async (request, reply) => {
      const paper = await paperKnownAs(site, referenceIn(request.params));
      const reader = await readerOf(site, request);
      if (reader) reply.header('cache-control', 'no-store');
      const { bibtex } = await citationFor(site, reader, paper);
      return reply.type('application/x-bibtex; charset=utf-8').send(bibtex);
    });
  }
}
