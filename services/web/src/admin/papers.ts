import { UserError } from '@offprint/errors';
import {
  findPaper,
  listingsOf,
  mergePapers,
  mergesToReview,
  type Paper,
  requirePaper,
  splitListing,
} from '@offprint/papers';
import { checkSlugs, correctTag, listTopics, tagsOf } from '@offprint/topics';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { found } from '../http/errors.ts';
import { idParams, optional } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { act, backTo, show } from './respond.ts';

const PATH = '/admin/papers';
const MERGES_SHOWN = 50;
const reference = z.string().max(500);

async function showMerges(
  site: Site,
  reply: FastifyReply,
  form: object = {},
): Promise<FastifyReply> {
  return show(site, reply, 'papers', {
    merges: await mergesToReview(site.db, MERGES_SHOWN),
    ...form,
  });
}

async function paperWith({ db }: Site, id: number): Promise<Paper> {
  return found(await findPaper(db, String(id)), 'paper');
}

async function showPaper(
  site: Site,
  reply: FastifyReply,
  paper: Paper,
  form: object = {},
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
    listings: await listingsOf(db, paper.id),
    ...form,
  });
}

function decisions(app: App, site: Site): void {
  const { db } = site;
  const merge = { params: idParams, body: z.object({ other: reference }) };
  app.post(`${PATH}/:id/merge`, { schema: merge }, async ({ params, body: typed }, reply) => {
    const paper = await paperWith(site, params.id);
    const refused = (problem: string): Promise<FastifyReply> =>
      showPaper(site, reply, paper, { typed, problem });
    return act(site, reply, { back: `${PATH}/${paper.id}`, refused }, async () => {
      const other = await requirePaper(db, typed.other);
      const id = await mergePapers(db, paper.id, other.id);
      return { action: `Merged papers ${paper.id} and ${other.id}`, to: `${PATH}/${id}` };
    });
  });

  const split = { params: idParams, body: backTo(PATH) };
  app.post(`${PATH}/listings/:id/split`, { schema: split }, ({ params: { id }, body }, reply) =>
    act(site, reply, body, async () => ({
      action: `Split off listing ${id}, which is now paper ${await splitListing(db, id)}`,
    })),
  );

  const correction = z.object({ topic: z.string().max(100), applies: z.enum(['yes', 'no']) });
  app.post(
    `${PATH}/:id/tags`,
    { schema: { params: idParams, body: correction } },
    async ({ params, body }, reply) => {
      const paper = await paperWith(site, params.id);
      return act(site, reply, { back: `${PATH}/${paper.id}` }, async () => {
        const [topic = ''] = checkSlugs(await listTopics(db), [body.topic]);
        const applies = body.applies === 'yes';
        await correctTag(db, paper, topic, applies);
        return {
          action: applies
            ? `Added the topic ${topic} to paper ${paper.id}`
            : `Removed the topic ${topic} from paper ${paper.id}`,
          note: 'The tagger learns from this',
        };
      });
    },
  );
}

export function paperReviewPages(app: App, site: Site): void {
  const querystring = z.object({ paper: optional(reference) });
  app.get(PATH, { schema: { querystring } }, async ({ query: typed }, reply) => {
    if (typed.paper === undefined) return showMerges(site, reply);
    try {
      return reply.redirect(`${PATH}/${(await requirePaper(site.db, typed.paper)).id}`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return showMerges(site, reply.status(404), { typed, problem: error.message });
    }
  });

  app.get(`${PATH}/:id`, { schema: { params: idParams } }, async ({ params }, reply) =>
    showPaper(site, reply, await paperWith(site, params.id)),
  );
  decisions(app, site);
}
