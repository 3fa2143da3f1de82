import { UserError } from '@offprint/errors';
import {
  confirm,
  LAPSED_LINK,
  previewForNewcomer,
  requestSignIn,
  requestSubscription,
  useSignInLink,
  wishesSchema,
} from '@offprint/flows';
import { say } from '@offprint/language';
import { preferencesSchema } from '@offprint/subscribers';
import { z } from 'zod';
import { PREVIEWS } from '../http/costly.ts';
import { emailField } from '../http/fields.ts';
import { beginSession, visitorOf } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';
import { failures, messageShape, previewJson, previewShape } from './shapes.ts';

const tags = ['Subscriptions'];

const { hour, timeZone, language } = preferencesSchema.shape;
const mailedToken = z.object({
  token: z.string().max(200).describe('The last part of the mailed link'),
});
const session = z.string().describe('A bearer token for /me, good for 90 days');
const accepted = { 202: messageShape, ...failures };

function signUpRoutes(app: App, site: Site): void {
  const subscribe = {
    tags,
    summary: 'Ask for a confirmation mail. The answer is the same for a known address',
    body: wishesSchema.extend({
      email: emailField,
      hour: hour.optional(),
      timeZone: timeZone.optional(),
      language: language.optional().describe('By default, from Accept-Language'),
    }),
    response: accepted,
  };
  app.post('/subscriptions', { schema: subscribe }, async (request, reply) => {
    await requestSubscription(site, visitorOf(request), request.body);
    return reply
      .status(202)
      .send({ message: say('Check your mail for a link to confirm').in(request.language) });
  });

  const outcome = z.enum(['confirmed', 'moved', 'already-confirmed']);
  const confirmation = {
    tags,
    summary: 'Confirm a subscription, an invitation or a new address',
    body: mailedToken,
    response: { 200: z.object({ outcome, session: session.nullable() }), ...failures },
  };
  app.post('/confirmations', { schema: confirmation }, async ({ body }, reply) => {
    const result = await confirm(site, body.token);
    if (!('subscriber' in result)) return { outcome: 'already-confirmed' as const, session: null };
    return { outcome: result.outcome, session: beginSession(site, reply, result.subscriber) };
  });

  const preview = {
    tags,
    summary: 'Preview last week for some interests, papers or topics',
    body: wishesSchema,
    response: { 200: previewShape, ...failures },
  };
  app.post('/previews', { config: { costly: PREVIEWS }, schema: preview }, async (request) => {
    return previewJson(await previewForNewcomer(site, visitorOf(request), request.body));
  });
}

function signInRoutes(app: App, site: Site): void {
  const link = {
    tags,
    summary: 'Ask for a sign-in link',
    body: z.object({ email: emailField }),
    response: accepted,
  };
  app.post('/sign-in-links', { schema: link }, async (request, reply) => {
    await requestSignIn(site, visitorOf(request), request.body.email);
    return reply.status(202).send({
      message: say('If that address is subscribed, a link is on its way').in(request.language),
    });
  });

  const begin = {
    tags,
    summary: 'Trade a sign-in link for a session, once',
    body: mailedToken,
    response: { 200: z.object({ session }), ...failures },
  };
  app.post('/sessions', { schema: begin }, async (request, reply) => {
    const reader = await useSignInLink(site, visitorOf(request), request.body.token);
    if (!reader) throw new UserError(LAPSED_LINK, { code: 'gone' });
    return { session: beginSession(site, reply, reader) };
  });
}

export function subscriptionApi(app: App, site: Site): void {
  signUpRoutes(app, site);
  signInRoutes(app, site);
}
