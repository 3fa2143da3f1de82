import { importSeedPapers, quickVotePapers, seedsAndVotesOf, voteAsReader } from '@offprint/flows';
import { removeTasteItem } from '@offprint/subscribers';
import { z } from 'zod';
import { idField, idParams, voteBody } from '../http/fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import type { App, Site } from '../site.ts';
import {
  done,
  failures,
  own,
  pagingQuery,
  pagingShape,
  paperJson,
  paperShape,
  slicePage,
  textOrNull,
} from './shapes.ts';

/** Room for 2 MB of BibTeX, once JSON has escaped it. */
const MAX_BODY_BYTES = 3 * 2 ** 20;

const itemShape = z.object({
  id: z.int().describe("The item's own, and not a paper's"),
  kind: z.enum(['seed', 'like', 'dislike']),
  title: textOrNull,
  arxivId: textOrNull,
});

export function tasteApi(app: App, site: Site): void {
  const list = {
    ...own,
    summary: 'Seed papers and votes, newest first',
    querystring: z.object(pagingQuery),
    response: { 200: z.object({ items: z.array(itemShape), ...pagingShape }), ...failures },
  };
  app.get('/me/taste', { schema: list }, async (request) => {
    const all = await seedsAndVotesOf(site, await requireReader(site, request));
    const [items, paging] = slicePage(all, request.query);
    return { items, ...paging };
  });

  const add = {
    ...own,
    summary: 'Add seed papers',
    body: z.object({ text: z.string().describe('arXiv ids or links, BibTeX, RIS or CSL-JSON') }),
    response: { 200: z.object({ addedCount: z.int(), skipped: z.array(z.string()) }), ...failures },
  };
  app.post('/me/taste', { schema: add, bodyLimit: MAX_BODY_BYTES }, async (request) => {
    const by = await signedIn(site, request);
    const { addedCount, skipped } = await importSeedPapers(site, by, [request.body.text]);
    return { addedCount, skipped: skipped.map((line) => line.in(by.language)) };
  });

  const questions = {
    ...own,
    summary: 'Ten recent papers on which votes would teach most',
    response: { 200: z.object({ papers: z.array(paperShape) }), ...failures },
  };
  app.get('/me/taste/questions', { schema: questions }, async (request) => {
    const reader = await requireReader(site, request);
    const papers = await quickVotePapers(site, reader);
    return { papers: (await cardsOf(site, reader, papers)).map(paperJson) };
  });

  const cast = {
    ...own,
    summary: 'Vote on any paper. Null takes the vote back',
    params: z.object({ paperId: idField }),
    body: voteBody,
    response: done,
  };
  app.put('/me/votes/:paperId', { schema: cast }, async (request, reply) => {
    await voteAsReader(
      site,
      await signedIn(site, request),
      request.params.paperId,
      request.body.vote,
    );
    return reply.status(204).send(null);
  });

  const remove = {
    ...own,
    summary: 'Remove a seed paper or a vote',
    params: idParams,
    response: done,
  };
  app.delete('/me/taste/:id', { schema: remove }, async (request, reply) => {
    await removeTasteItem(site.db, (await requireReader(site, request)).id, request.params.id);
    return reply.status(204).send(null);
  });
}
