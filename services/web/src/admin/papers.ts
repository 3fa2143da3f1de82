import { UserError } from '@offprint/errors';
import {
  correctTopic,
  mergeTwoPapers,
  paperKnownAs,
  papersMeantBy,
  splitOffListing,
} from '@offprint/flows';
import { listingsOf, mergesToReview, type Paper } from '@offprint/papers';
import { loadSummaries } from '@offprint/summaries';
import { listTopics, tagsOf } from '@offprint/topics';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { idParams, optional } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import type { Refused } from './admin-views.ts';
import { act, backTo, show } from './respond.ts';

const PATH = '/admin/papers';
const MERGES_SHOWN = 50;
const reference = z.string().max(500);

async function showMerges(
  site: Site,
  reply: FastifyReply,
  form: Refused & { matches?: Paper[] } = {},
): Promise<FastifyReply> {
  return show(site, reply, 'papers', {
    merges: await mergesToReview(site.db, MERGES_SHOWN),
    ...form,
  });
}

async function showPaper(
  site: Site,
  reply: FastifyReply,
  paper: Paper,
  form: Refused = {},
): Promise<FastifyReply> {
  const { db } = site;
  const tags = (await tagsOf(db, [paper.id])).get(paper.id) ?? [];
  const others = (await listTopics(db)).filter(
    ({ slug }) => !tags.some(({ topic }) => topic === slug),
  );
  others.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return show(site, reply, 'paper', {
    paper,
    tags,
    others,
    summaries: (await loadSummaries(db, site.settings.llm ? [paper] : []))(paper),
    listings: await listingsOf(db, paper.id),
    ...form,
  });
}

function decisions(app: App, site: Site): void {
  const merge = { params: idParams, body: z.object({ other: reference }) };
  app.post(`${PATH}/:id/merge`, { schema: merge }, async ({ params, body: typed }, reply) => {
    const paper = await paperKnownAs(site, params.id);
    const refused = (problem: string): Promise<FastifyReply> =>
      showPaper(site, reply, paper, { typed, problem });
    return act(site, reply, { back: `${PATH}/${paper.id}`, refused }, async () => {
      const done = await mergeTwoPapers(site, 'admin', String(paper.id), typed.other);
      return { ...done, to: `${PATH}/${done.paperId}` };
    });
  });

  const split = { params: idParams, body: backTo(PATH) };
  app.post(`${PATH}/listings/:id/split`, { schema: split }, ({ params: { id }, body }, reply) =>
    act(site, reply, body, () => splitOffListing(site, 'admin', id)),
  );

  const correction = z.object({ topic: z.string().max(100), applies: z.enum(['yes', 'no']) });
  app.post(
    `${PATH}/:id/tags`,
    { schema: { params: idParams, body: correction } },
    async ({ params, body }, reply) => {
      const paper = await paperKnownAs(site, params.id);
      return act(site, reply, { back: `${PATH}/${paper.id}` }, () =>
        correctTopic(site, 'admin', { paper, slug: body.topic, applies: body.applies === 'yes' }),
      );
    },
  );
}

export function paperReviewPages(app: App, site: Site): void {
  const querystring = z.object({ paper: optional(reference) });
  app.get(PATH, { schema: { querystring } }, async ({ query: typed }, reply) => {
    if (typed.paper === undefined) return showMerges(site, reply);
    try {
      const { named, matches } = await papersMeantBy(site, typed.paper);
      if (named) return reply.redirect(`${PATH}/${named.id}`);
      return showMerges(site, reply, { typed, matches });
    } catch (error) {
      return showMerges(site, reply, { typed, problem: refuse(reply, error) });
    }
  });

  const comparing = { params: idParams, querystring: z.object({ other: reference.default('') }) };
  app.get(`${PATH}/:id/merge`, { schema: comparing }, async ({ params, query: typed }, reply) => {
    const paper = await paperKnownAs(site, params.id);
    try {
      const { named, matches } = await papersMeantBy(site, typed.other);
      const others = (named ? [named] : matches).filter(({ id }) => id !== paper.id);
      if (others.length === 0) throw new UserError('That finds only this paper');
      return show(
        site,
        reply,
        'merge',
        named ? { paper, other: named } : { paper, matches: others },
      );
    } catch (error) {
      return showPaper(site, reply, paper, { typed, problem: refuse(reply, error) });
    }
  });

  app.get(`${PATH}/:id`, { schema: { params: idParams } }, async ({ params }, reply) =>
    showPaper(site, reply, await paperKnownAs(site, params.id)),
  );
  decisions(app, site);
}
