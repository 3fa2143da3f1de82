import { MAX_DRAFT_LENGTH, papersLike, SIMILAR_PAPERS, watchDraft } from '@offprint/flows';
import { type Draft, draftsOf, MAX_DRAFTS, removeDraft } from '@offprint/subscribers';
import { z } from 'zod';
import { DRAFTS } from '../http/costly.ts';
import { idParams } from '../http/fields.ts';
import { readingOf, requireReader, signedIn } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import type { App, Site } from '../site.ts';
import { done, failures, own, paperJson, paperShape } from './shapes.ts';

const body = z.object({
  text: z.string().describe(`An abstract, or any text of up to ${MAX_DRAFT_LENGTH} characters`),
});
const draftShape = z.object({
  id: z.int(),
  name: z.string().describe('Its first words'),
  text: z.string(),
  createdAt: z.iso.datetime(),
});

function draftJson(draft: Draft): z.infer<typeof draftShape> {
  return { ...draft, createdAt: draft.createdAt.toISOString() };
}

function similarRoute(app: App, site: Site): void {
  const sharedTerms = z
    .array(z.string())
    .describe("The text's telling terms, as this paper has them");
  const schema = {
    tags: ['Catalogue'],
    summary: `The ${SIMILAR_PAPERS} papers closest to a text, closest first. The text is not logged or stored`,
    body,
    response: {
      200: z.object({
        papers: z.array(paperShape.extend({ sharedTerms })),
        isPartial: z.boolean().describe('After an upgrade, older papers are still being indexed'),
      }),
      ...failures,
    },
  };
  app.post('/papers/similar', { config: { costly: DRAFTS }, schema }, async (request) => {
    const { papers, matchesIn, isPartial } = await papersLike(site, request.body.text);
    const termsIn = (text: string): string[] =>
      matchesIn(text).map(({ start, end }) => text.slice(start, end).toLowerCase());
    const cards = await cardsOf(site, await readingOf(site, request), papers);
    return {
      isPartial,
      papers: cards.map((card) => ({
        ...paperJson(card),
        sharedTerms: [...new Set([card.title, card.abstract ?? ''].flatMap(termsIn))],
      })),
    };
  });
}

export function draftApi(app: App, site: Site): void {
  similarRoute(app, site);

  const list = {
    ...own,
    summary: 'The drafts that the reader watches, newest first',
    response: { 200: z.object({ drafts: z.array(draftShape) }), ...failures },
  };
  app.get('/me/drafts', { schema: list }, async (request) => {
    const { id } = await requireReader(site, request);
    return { drafts: (await draftsOf(site.db, [id])).map(draftJson) };
  });

  const watch = {
    ...own,
    summary: `Watch a draft, one of up to ${MAX_DRAFTS}, so that close work opens the next digest`,
    body,
    response: { 200: z.object({ draft: draftShape }), ...failures },
  };
  app.post('/me/drafts', { config: { costly: DRAFTS }, schema: watch }, async (request) => ({
    draft: draftJson(await watchDraft(site, await signedIn(site, request), request.body.text)),
  }));

  const remove = { ...own, summary: 'Delete a watched draft', params: idParams, response: done };
  app.delete('/me/drafts/:id', { schema: remove }, async (request, reply) => {
    await removeDraft(site.db, (await requireReader(site, request)).id, request.params.id);
    return reply.status(204).send(null);
  });
}
