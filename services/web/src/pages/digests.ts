import { papersOfListings } from '@offprint/papers';
import { interestsOf } from '@offprint/subscribers';
import { z } from 'zod';
import { digestByToken, lastWeekFor, openDigest, voteInDigest } from '../flows/web-digest.ts';
import { found } from '../http/errors.ts';
import { idField, optional, tokenParams, voteForm } from '../http/fields.ts';
import { holderOf } from '../http/sessions.ts';
import { FEED_LENGTH, sendFeed } from '../present/atom.ts';
import type { App, Site } from '../site.ts';

/** Which vote link was followed, so that its button can be ready to press. Nothing is cast by it. */
const querystring = z.object({ like: optional(idField), dislike: optional(idField) });

export function digestPages(app: App, site: Site): void {
  const { db } = site;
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
      const digest = await digestByToken(site, request.params.token);
      await voteInDigest(site, digest, paper, vote);
      return reply.redirect(`/digests/${request.params.token}#p${paper}`, 303);
    },
  );

  // From the reader's settings and not from their digests, so that it goes on while mail is paused.
  app.get('/feeds/:token', { schema: { params: tokenParams } }, async ({ params }, reply) => {
    const reader = found(await holderOf(site, 'feed', params.token), 'feed');
    const interests = await interestsOf(db, reader.id);
    const { listingIds, shown } = await lastWeekFor(site, {
      ...reader,
      interests,
      length: FEED_LENGTH,
    });
    const papers = await papersOfListings(db, listingIds.slice(0, shown));
    const ranked = listingIds.flatMap((id) => papers.get(id) ?? []);
    return sendFeed(site, reply, {
      title: 'your papers',
      url: site.links.feed(reader),
      papers: ranked,
    });
  });
}
