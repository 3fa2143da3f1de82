import { UserError } from '@offprint/errors';
import {
  confirm,
  holderOf,
  LAPSED_LINK,
  leave,
  nextDigestOf,
  type PendingSignup,
  pendingSignup,
  quickVotePapers,
  requestSignIn,
  useSignInLink,
} from '@offprint/flows';
import { say } from '@offprint/language';
import { subscriberById } from '@offprint/subscribers';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { emailField, tokenParams } from '../http/fields.ts';
import { speakAsChosen, speakAsMailed } from '../http/language.ts';
import { beginSession, endSession, readerOf, visitorOf } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import { TUNE_PATH, viewerOf } from '../present/viewer.ts';
import type { App, Site } from '../site.ts';

// Mail scanners open every link and may run its scripts. So a link opens a page with a button, and
// only the button's POST acts.

const schema = { params: tokenParams };

/** An invitation was written before anyone knew its reader's language, so their browser decides. */
async function openSignup(
  site: Site,
  request: FastifyRequest,
  token: string,
): Promise<PendingSignup> {
  const pending = await pendingSignup(site, token);
  speakAsMailed(
    request,
    pending.signup.invited ? pending.known?.language : pending.signup.language,
  );
  return pending;
}

function confirmPages(app: App, site: Site): void {
  const { render } = site;
  app.get('/confirm/:token', { schema }, async (request, reply) =>
    render(reply, 'confirm', await openSignup(site, request, request.params.token)),
  );

  app.post('/confirm/:token', { schema }, async (request, reply) => {
    const { token } = request.params;
    await openSignup(site, request, token);
    const confirmation = await confirm(site, token, request.language);
    // Only its first use signs in, since the link is older and longer-lived than a sign-in link.
    const reader = 'subscriber' in confirmation ? confirmation.subscriber : undefined;
    if (reader) beginSession(site, reply, reader);
    speakAsChosen(request, reader?.language);
    const papers =
      reader && confirmation.outcome === 'confirmed' ? await quickVotePapers(site, reader) : [];
    return render(reply, 'confirmed', {
      outcome: confirmation.outcome,
      reader,
      next: reader && (await nextDigestOf(site, reader)),
      cards: reader ? await cardsOf(site, reader, papers) : [],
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
      if (!reader)
        return render(reply.status(410), 'sign-in', { problem: LAPSED_LINK.in(request.language) });
      speakAsMailed(request, reader.language);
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
      throw new UserError(
        say('This link is not whole. You can also leave from the preferences page'),
        {
          code: 'not-found',
        },
      );
    return id;
  }
  // The link alone says who is leaving, so no body, however odd, may stand in the way.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.get('/unsubscribe/:token', { schema }, async (request, reply) => {
    const reader = await subscriberById(site.db, subscriberIdOf(request.params.token));
    speakAsMailed(request, reader?.language);
    return site.render(reply, 'unsubscribe', { hasLeft: reader?.status !== 'active' });
  });
  app.post(
    '/unsubscribe/:token',
    { schema, config: { crossOrigin: true } },
    async (request, reply) => {
      const id = subscriberIdOf(request.params.token);
      const means = String(request.body).includes('One-Click')
        ? 'one click in a mail program'
        : 'the link in a mail';
      await leave(site, id, means);
      speakAsMailed(request, (await subscriberById(site.db, id))?.language);
      return site.render(reply, 'unsubscribe', { hasLeft: true });
    },
  );
}

export function mailedLinkPages(app: App, site: Site): void {
  confirmPages(app, site);
  signInPages(app, site);
}
