import {
  groupPicksFor,
  type InGroup,
  meetingsOf,
  PAGE_SIZE,
  recommend,
  recommendedPapers,
  shortlistFor,
  withdrawRecommendation,
} from '@offprint/flows';
import { findPaper } from '@offprint/papers';
import { membershipsOf, recommendationsOf } from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { idField, optional, ownPath, pageField, slugParams } from '../http/fields.ts';
import { inGroup } from '../http/in-group.ts';
import { requireReader } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import { frameOf, recommendedCards } from '../present/group-views.ts';
import { pagerOf } from '../present/paging.ts';
import type { App, Site } from '../site.ts';

const params = slugParams;
const chosen = z.object({ paper: z.string().max(1000).default(''), back: optional(ownPath) });

async function showForm(
  site: Site,
  reply: FastifyReply,
  by: InGroup,
  { paper: reference, ...typed }: z.infer<typeof chosen> & { comment?: string; problem?: string },
): Promise<FastifyReply> {
  const paper = await findPaper(site.db, reference);
  const all = await recommendationsOf(site.db, by.group.id, paper ? [paper.id] : []);
  const mine = all.find(({ subscriberId }) => subscriberId === by.reader.id);
  return site.render(reply, 'groups/recommend', {
    frame: frameOf(by),
    paper,
    reference,
    comment: mine?.comment ?? '',
    isMine: mine !== undefined,
    others: all.filter((each) => each !== mine),
    ...typed,
  });
}

function recommendingPages(app: App, site: Site): void {
  const path = '/groups/:slug/recommend';
  app.get(path, { schema: { params, querystring: chosen } }, async (request, reply) =>
    showForm(site, reply, await inGroup(site, request), request.query),
  );

  const body = chosen.extend({ comment: z.string().default('') });
  app.post(path, { schema: { params, body } }, async (request, reply) => {
    const by = await inGroup(site, request);
    const { paper, comment, back = frameOf(by).base } = request.body;
    try {
      const { id } = await recommend(site, by, paper, comment);
      return reply.redirect(`${back}#p${id}`, 303);
    } catch (error) {
      return showForm(site, reply, by, { ...request.body, problem: refuse(reply, error) });
    }
  });

  const withdrawal = chosen.extend({ paper: idField, whose: z.enum(['mine', 'everyones']) });
  app.post(
    '/groups/:slug/withdraw',
    { schema: { params, body: withdrawal } },
    async (request, reply) => {
      const by = await inGroup(site, request);
      const { paper, whose, back = frameOf(by).base } = request.body;
      await withdrawRecommendation(site, by, paper, whose);
      return reply.redirect(`${back}#p${paper}`, 303);
    },
  );
}

export function groupPaperPages(app: App, site: Site): void {
  app.get('/groups', async (request, reply) => {
    const [first, second] = await membershipsOf(site.db, (await requireReader(site, request)).id);
    if (!first) return reply.callNotFound();
    return second ? site.render(reply, 'groups/index', {}) : reply.redirect(frameOf(first).base);
  });

  const querystring = z.object({ page: pageField });
  app.get('/groups/:slug', { schema: { params, querystring } }, async (request, reply) => {
    const by = await inGroup(site, request);
    const [frame, { page }] = [frameOf(by), request.query];
    const { papers, total } = await recommendedPapers(site, by, { page, perPage: PAGE_SIZE });
    return site.render(reply, 'groups/recommended', {
      frame,
      cards: await recommendedCards(site, by.reader, papers),
      pager: pagerOf(frame.base, { page }, total),
      next: (await meetingsOf(site, by.group)).find(({ startsAt }) => startsAt > site.clock.now()),
    });
  });

  app.get('/groups/:slug/shortlist', { schema: { params } }, async (request, reply) => {
    const by = await inGroup(site, request);
    const frame = frameOf(by);
    const cards = await recommendedCards(site, by.reader, await shortlistFor(site, by));
    if (frame.isOrganiser)
      for (const card of cards) card.planUrl = `${frame.base}/meetings/new?paper=${card.id}`;
    const picks = await cardsOf(site, by.reader, await groupPicksFor(site, by));
    return site.render(reply, 'groups/shortlist', { frame, cards, picks });
  });
  recommendingPages(app, site);
}
