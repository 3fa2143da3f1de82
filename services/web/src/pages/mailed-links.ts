import { UserError } from '@offprint/errors';
import {
  confirm,
  holderOf,
  LAPSED_LINK,
  leave,
  nextDigestOf,
  pendingSignup,
  quickVotePapers,
  requestSignIn,
  useSignInLink,
} from '@offprint/flows';
import { subscriberById } from '@offprint/subscribers';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { emailField, tokenParams } from '../http/fields.ts';
import { beginSession, endSession, readerOf, visitorOf } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import { TUNE_PATH, viewerOf } from '../present/viewer.ts';
import type { App, Site } from '../site.ts';

// Mail scanners open every link and may run its scripts. So a link opens a page with a button, and
// only the button's POST acts.

const schema = { params: tokenParams };

function confirmPages(app: App, site: Site): void {
  const { render } = site;
  app.get('/confirm/:token', { schema }, async ({ params }, reply) =>
    render(reply, 'confirm', await pendingSignup(site, params.token)),
  );

  app.post('/confirm/:token', { schema }, async ({ params }, reply) => {
    const confirmation = await confirm(site, params.token);
    // Only its first use signs in, since the link is older and longer-lived than a sign-in link.
    const reader = 'subscriber' in confirmation ? confirmation.subscriber : undefined;
    if (reader) beginSession(site, reply, reader);
    const papers =
      reader && confirmation.outcome === 'confirmed' ? await quickVotePapers(site, reader) : [];
    return render(reply, 'confirmed', {
      outcome: confirmation.outcome,
      reader,
      next: reader && (await nextDigestOf(site, reader)),
      cards: await cardsOf(site, reader, papers),
      viewer: { ...(await viewerOf(site, reply, reader)), back: TUNE_PATH },
    });
  });
}

function signInPages(app: App, site: Site): void {
  const { render } = site;
  app.get('/sign-in', (_request, reply) => render(reply, 'sign-in', {}));

  app.post(
    '/sign-in',
    { schema: { body: z.object({ email: emailField }) } },
    async (request, reply) => {
      const { email } = request.body;
      try {
        await requestSignIn(site, visitorOf(request), email);
        return render(reply, 'check-mail', { email, isSignIn: true });
      } catch (error) {
        return render(reply, 'sign-in', { email, problem: refuse(reply, error) });
      }
    },
  );

  app.route({
    method: ['GET', 'POST'],
    url: '/sign-in/:token',
    schema,
    async handler(request, reply): Promise<unknown> {
      const { params, method } = request;
      const reader = await (method === 'POST'
        ? useSignInLink(site, visitorOf(request), params.token)
        : holderOf(site, 'sign-in', params.token));
      // A second press, or the same link a little later: this browser has what it came for.
      if (!reader && (await readerOf(site, request))) return reply.redirect('/preferences', 303);
      if (!reader) return render(reply.status(410), 'sign-in', { problem: LAPSED_LINK });
      if (method !== 'POST') return render(reply, 'sign-in-link', { reader });
      beginSession(site, reply, reader);
      return reply.redirect('/preferences', 303);
    },
  });

  app.post('/sign-out', (_request, reply) => endSession(site, reply, 'session'));
}

/** RFC 8058: the POST comes from the mail provider with no cookie, and must not be redirected. */
export function unsubscribePages(app: App, site: Site): void {
  function subscriberIdOf(token: string): number {
    const [id] = site.tokens.verify('unsubscribe', token) ?? [];
    if (id === undefined)
      throw new UserError('This link is not whole. You can also leave from the preferences page', {
        code: 'not-found',
      });
    return id;
  }
  // The link alone says who is leaving, so no body, however odd, may stand in the way.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.get('/unsubscribe/:token', { schema }, async ({ params }, reply) => {
    const reader = await subscriberById(site.db, subscriberIdOf(params.token));
    return site.render(reply, 'unsubscribe', { hasLeft: reader?.status !== 'active' });
  });
  app.post(
    '/unsubscribe/:token',
    { schema, config: { crossOrigin: true } },
    async ({ params, body }, reply) => {
      const means = String(body).includes('One-Click')
        ? 'one click in a mail program'
        : 'the link in a mail';
      await leave(site, subscriberIdOf(params.token), means);
      return site.render(reply, 'unsubscribe', { hasLeft: true });
    },
  );
}

export function mailedLinkPages(app: App, site: Site): void {
  confirmPages(app, site);
  signInPages(app, site);
}
