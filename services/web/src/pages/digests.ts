import { found } from '@offprint/errors';
import { feedPapers, holderOf, openDigest, voteInDigest } from '@offprint/flows';
import { z } from 'zod';
import { idField, optional, tokenParams, voteForm } from '../http/fields.ts';
import { FEED_LENGTH, sendFeed } from '../present/atom.ts';
import type { App, Site } from '../site.ts';

/** Which vote link was followed, so that its button can be ready to press. Nothing is cast by it. */
const querystring = z.object({ like: optional(idField), dislike: optional(idField) });

export function digestPages(app: App, site: Site): void {
  app.get(
    '/digests/:token',
    { schema: { params: tokenParams, querystring } },
    async ({ params, query }, reply) => {
      const { view, passedOver, votes } = await openDigest(site, params.token);
      const voting = { action: `/digests/${params.token}`, votes, ...query };
      return site.render(reply, 'digest', { view, passedOver, voting });
    },
  );

  app.post(
    '/digests/:token',
    { schema: { params: tokenParams, body: voteForm } },
    async (request, reply) => {
      const { paper, vote } = request.body;
      await voteInDigest(site, request.params.token, paper, vote);
      return reply.redirect(`/digests/${request.params.token}#p${paper}`, 303);
    },
  );

  app.get('/feeds/:token', { schema: { params: tokenParams } }, async ({ params }, reply) => {
    const reader = found(await holderOf(site, 'feed', params.token), 'feed');
    const papers = await feedPapers(site, reader, FEED_LENGTH);
    return sendFeed(site, reply, { title: 'your papers', url: site.links.feed(reader), papers });
  });
}
