import { found } from '@offprint/errors';
import {
  glancesAt,
  paperFilters,
  paperKnownAs,
  threadsOfWeek,
  topicBySlug,
  topicChoices,
  volumeOf,
} from '@offprint/flows';
import { say } from '@offprint/language';
import { CHANGE_KINDS, listingsOf, MAX_RESULTS, toBibtex } from '@offprint/papers';
import { findRelated } from '@offprint/relevance';
import { inThread, inTopics, threadById } from '@offprint/topics';
import { z } from 'zod';
import { PAPER_VIEWS, SEARCHES, SUBJECT_VIEWS } from '../http/costly.ts';
import { idParams } from '../http/fields.ts';
import { PAPER_PATHS, referenceIn } from '../http/paper-paths.ts';
import { paperQuery } from '../http/paper-query.ts';
import { readingOf } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import { findCards } from '../present/paper-list.ts';
import type { App, Site } from '../site.ts';
import {
  failures,
  pagingQuery,
  pagingShape,
  paperJson,
  paperShape,
  slicePage,
  textOrNull,
  threadShape,
  volumeJson,
  volumeShape,
} from './shapes.ts';

const tags = ['Catalogue'];

const topicShape = z.object({
  slug: z.string(),
  name: z.string(),
  group: z.string(),
  description: z.string(),
  papersPerWeek: z.int(),
});
const listingShape = z.object({
  id: z.int(),
  source: z.string(),
  title: z.string(),
  url: textOrNull,
  listedOn: textOrNull,
  venue: textOrNull,
  matchReason: textOrNull,
});

function searchRoutes(app: App, site: Site): void {
  const totalIsCut = z
    .boolean()
    .describe(
      `A search matched more than the ${MAX_RESULTS} papers that it ranks. A venue is searched whole`,
    );
  const changes = z
    .array(z.object({ kind: z.enum(CHANGE_KINDS), typed: z.string(), used: textOrNull }))
    .describe('How `q` was changed to find the nearest papers. Empty when they match as typed');
  const list = {
    tags,
    summary: 'List or search papers',
    querystring: paperQuery.extend(pagingQuery),
    response: {
      200: z.object({ papers: z.array(paperShape), ...pagingShape, totalIsCut, changes }),
      ...failures,
    },
  };
  app.get('/papers', { config: { costly: SEARCHES }, schema: list }, async (request, reply) => {
    const { query } = request;
    if (query.sort) reply.header('cache-control', 'no-store');
    const {
      cards,
      total,
      isCut,
      changes = [],
    } = await findCards(site, request, query, query.perPage);
    return {
      papers: cards.map(paperJson),
      total,
      totalIsCut: isCut,
      changes,
      page: query.page,
      perPage: query.perPage,
    };
  });

  const sources = z.array(z.object({ name: z.string(), label: z.string() }));
  const filters = {
    tags,
    summary: 'The sources and venues that papers can be filtered by',
    response: { 200: z.object({ sources, venues: z.array(z.string()) }) },
  };
  app.get('/filters', { schema: filters }, () => paperFilters(site));
}

function paperRoutes(app: App, site: Site): void {
  const { db } = site;
  const one = {
    tags,
    summary: 'One paper, by its id or arXiv id, with its listings, related papers and BibTeX',

    response: {
      200: z.object({
        paper: paperShape,
        listings: z.array(listingShape),
        related: z.array(paperShape),
        bibtex: z.string(),
      }),
      ...failures,
    },
  };
  for (const { path, params } of PAPER_PATHS)
    app.get(
      path,
      { config: { costly: PAPER_VIEWS }, schema: { ...one, params } },
      async (request) => {
        const paper = await paperKnownAs(site, referenceIn(request.params));
        const [card, ...related] = (
          await cardsOf(site, await readingOf(site, request), [
            paper,
            ...(await findRelated(db, paper, 10)),
          ])
        ).map(paperJson);
        return {
          paper: found(card, say('paper')),
          listings: await listingsOf(db, paper.id),
          related,
          bibtex: toBibtex(paper),
        };
      },
    );
}

function topicRoutes(app: App, site: Site): void {
  const list = {
    tags,
    summary: 'List every topic',
    response: { 200: z.object({ topics: z.array(topicShape) }) },
  };
  app.get('/topics', { schema: list }, async () => ({ topics: await topicChoices(site) }));

  const one = {
    tags,
    summary: 'One topic, with its volume',
    params: z.object({ slug: z.string() }),
    response: { 200: z.object({ topic: topicShape, volume: volumeShape }), ...failures },
  };
  app.get(
    '/topics/:slug',
    { config: { costly: SUBJECT_VIEWS }, schema: one },
    async ({ params: { slug } }) => ({
      topic: {
        ...(await topicBySlug(site, slug)),
        papersPerWeek: (await site.recent.papersPerWeek()).get(slug) ?? 0,
      },
      volume: volumeJson((await volumeOf(site, [inTopics([slug])])).counts),
    }),
  );
}

function threadRoutes(app: App, site: Site): void {
  const threads = z.array(
    threadShape.extend({
      paperCount: z.int().describe('Papers in the last week'),
      topPaper: z
        .object({ id: z.int(), title: z.string() })
        .nullable()
        .describe("The week's most upvoted"),
      volume: volumeShape.describe('The last four weeks'),
    }),
  );
  const list = {
    tags,
    summary: "List last week's threads, the rising ones first",
    querystring: paperQuery.pick({ topic: true }).extend(pagingQuery),
    response: { 200: z.object({ threads, ...pagingShape }), ...failures },
  };
  app.get('/threads', { config: { costly: SUBJECT_VIEWS }, schema: list }, async ({ query }) => {
    const topic = query.topic ? await topicBySlug(site, query.topic) : undefined;
    const [page, paging] = slicePage(await threadsOfWeek(site, topic), query);
    const { glances } = await glancesAt(site, page, topic);
    return {
      threads: glances.map((each) => ({
        ...each,
        paperCount: each.size,
        volume: volumeJson(each.counts),
      })),
      ...paging,
    };
  });

  const one = {
    tags,
    summary: 'One thread, with its volume. Its papers are at /papers?thread=',
    params: idParams,
    response: { 200: z.object({ thread: threadShape, volume: volumeShape }), ...failures },
  };
  app.get(
    '/threads/:id',
    { config: { costly: SUBJECT_VIEWS }, schema: one },
    async ({ params: { id } }) => ({
      thread: found(await threadById(site.db, id), say('thread')),
      volume: volumeJson((await volumeOf(site, [inThread(id)])).counts),
    }),
  );
}

export function catalogueApi(app: App, site: Site): void {
  searchRoutes(app, site);
  paperRoutes(app, site);
  topicRoutes(app, site);
  threadRoutes(app, site);
}
