import { found } from '@offprint/errors';
import { feedPapers, holderOf, openDigest, voteInDigest } from '@offprint/flows';
import { say } from '@offprint/language';
import { papersById } from '@offprint/papers';
import type { Subscriber } from '@offprint/subscribers';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { idField, optional, tokenParams, voteForm } from '../http/fields.ts';
import { speakAsMailed } from '../http/language.ts';
import { COOKIES, readerOf, setTokenCookie } from '../http/sessions.ts';
import { FEED_LENGTH, sendFeed } from '../present/atom.ts';
import { viewerOf } from '../present/viewer.ts';
import type { App, Site } from '../site.ts';

/** Which vote link was followed. Opening it casts nothing: the page's button, or its script, does. */
const querystring = z.object({ like: optional(idField), dislike: optional(idField) });

/** A mail scanner may run the page's script, but has neither of the reader's cookies. */
async function isOwnBrowser(
  site: Site,
  request: FastifyRequest,
  { id }: Subscriber,
): Promise<boolean> {
  const holders = [
    await readerOf(site, request),
    await holderOf(site, 'voter', request.cookies[COOKIES.voter]),
  ];
  return holders.some((holder) => holder?.id === id);
}

export function digestPages(app: App, site: Site): void {
  app.get(
    '/digests/:token',
    { schema: { params: tokenParams, querystring } },
    async (request, reply) => {
      const { params, query } = request;
      const { reader, view, conference, passedOver, votes } = await openDigest(
        site,
        params.token,
        request.hasChosenLanguage ? request.language : undefined,
      );
      speakAsMailed(request, reader.language);
      const voting = {
        action: `/digests/${params.token}`,
        votes,
        ...query,
        isTrusted: await isOwnBrowser(site, request, reader),
      };
      const viewer = { ...(await viewerOf(site, reply)), back: voting.action, voting };
      const papers = await papersById(
        site.db,
        view.items.map(({ paper }) => paper.id),
      );
      return site.render(reply, 'digest', { view, conference, passedOver, papers, viewer });
    },
  );

  app.post(
    '/digests/:token',
    { schema: { params: tokenParams, body: voteForm } },
    async (request, reply) => {
      const { paper, vote } = request.body;
      const { id, sessionEpoch } = await voteInDigest(site, request.params.token, paper, vote);
      setTokenCookie(site, reply, 'voter', site.tokens.sign('voter', id, sessionEpoch));
      return reply.redirect(`/digests/${request.params.token}#p${paper}`, 303);
    },
  );

  app.get('/feeds/:token', { schema: { params: tokenParams } }, async ({ params }, reply) => {
    const reader = found(await holderOf(site, 'feed', params.token), say('feed'));
    const papers = await feedPapers(site, reader, FEED_LENGTH);
    return sendFeed(site, reply, {
      title: say('your papers').in(reader.language),
      url: site.links.feed(reader),
      papers,
    });
  });
}
