import { MAX_DRAFT_LENGTH, nextDigestOf, ownDraft, papersLike, watchDraft } from '@offprint/flows';
import { draftsOf, removeDraft } from '@offprint/subscribers';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { DRAFTS } from '../http/costly.ts';
import { refuse } from '../http/errors.ts';
import { idParams } from '../http/fields.ts';
import { readingOf, requireReader, signedIn } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import { viewerOf } from '../present/viewer.ts';
import type { App, Site } from '../site.ts';

const PATH = '/drafts';

/** The text travels only in a form's body: an address ends up in logs and histories. */
const body = z.object({ text: z.string().default(''), action: z.literal('watch').optional() });

type Outcome = Omit<ReaderViews['drafts'], 'drafts' | 'next' | 'longest'>;

async function resultsFor(site: Site, request: FastifyRequest, text: string): Promise<Outcome> {
  const { papers, matchesIn, isPartial } = await papersLike(site, text);
  const cards = await cardsOf(site, await readingOf(site, request), papers, { matchesIn });
  return { text, isPartial, cards };
}

async function show(site: Site, reply: FastifyReply, outcome: Outcome): Promise<FastifyReply> {
  const viewer = await viewerOf(site, reply);
  const { reader } = viewer;
  return site.render(reply, 'drafts', {
    ...outcome,
    viewer,
    longest: MAX_DRAFT_LENGTH,
    drafts: reader ? await draftsOf(site.db, [reader.id]) : [],
    next: reader && (await nextDigestOf(site, reader)),
  });
}

export function draftPages(app: App, site: Site): void {
  const config = { costly: DRAFTS };
  app.get(PATH, (_request, reply) => show(site, reply, {}));

  app.post(PATH, { config, schema: { body } }, async (request, reply) => {
    const { text, action } = request.body;
    const by = action && (await signedIn(site, request));
    try {
      if (by) return reply.redirect(`${PATH}/${(await watchDraft(site, by, text)).id}`, 303);
      return show(site, reply, await resultsFor(site, request, text));
    } catch (error) {
      return show(site, reply, { text, problem: refuse(reply, error) });
    }
  });

  app.get(`${PATH}/:id`, { config, schema: { params: idParams } }, async (request, reply) => {
    const { id, text } = await ownDraft(
      site,
      await requireReader(site, request),
      request.params.id,
    );
    return show(site, reply, { ...(await resultsFor(site, request, text)), watchedId: id });
  });

  app.post(`${PATH}/:id/remove`, { schema: { params: idParams } }, async (request, reply) => {
    await removeDraft(site.db, (await requireReader(site, request)).id, request.params.id);
    return reply.redirect(PATH, 303);
  });
}
