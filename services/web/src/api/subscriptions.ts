import { preferencesSchema, subscriberById, votesOf } from '@offprint/subscribers';

import { z } from 'zod';
import { confirm, LAPSED_LINK, requestSignIn, requestSubscription } from '../flows/sign-up.ts';
import {
  digestByToken,
  passedOver,
  previewForNewcomer,
  viewOf,
  voteInDigest,
} from '../flows/web-digest.ts';
import { found, HttpError } from '../http/errors.ts';
import { idField, tokenParams } from '../http/fields.ts';
import { clientOf } from '../http/guards.ts';
import { beginSession, holderOf } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';
import {
  briefPaperShape,
  failures,
  messageShape,
  nothing,
  sectionsJson,
  sectionsShape,
} from './shapes.ts';

const tags = ['Subscriptions'];
const email = z.string().max(1000);
const { topics, hour, timeZone } = preferencesSchema.shape;
const mailedToken = z.object({
  token: z.string().max(200).describe('The last part of the mailed link'),
});
const session = z.string().describe('A bearer token for /me, good for 90 days');
const accepted = { 202: messageShape, ...failures };

function signUpRoutes(app: App, site: Site): void {
  const subscribe = {
    tags,
    summary: 'Ask for a confirmation mail. The answer is the same for a known address',
    body: z.object({ email, topics, hour: hour.optional(), timeZone: timeZone.optional() }),
    response: accepted,
  };
  app.post('/subscriptions', { schema: subscribe }, async (request, reply) => {
    await requestSubscription(site, clientOf(request), request.body);
    return reply.status(202).send({ message: 'Check your mail for a link to confirm' });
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
    summary: 'Preview last week for some topics',
    body: z.object({ topics }),
    response: { 200: z.object({ sections: sectionsShape }), ...failures },
  };
  app.post('/previews', { schema: preview }, async (request) => {
    const view = await previewForNewcomer(site, clientOf(request), request.body.topics);
    return { sections: sectionsJson(view) };
  });
}

function signInRoutes(app: App, site: Site): void {
  const link = {
    tags,
    summary: 'Ask for a sign-in link',
    body: z.object({ email }),
    response: accepted,
  };
  app.post('/sign-in-links', { schema: link }, async (request, reply) => {
    await requestSignIn(site, clientOf(request), request.body.email);
    return reply
      .status(202)
      .send({ message: 'If that address is subscribed, a link is on its way' });
  });

  const begin = {
    tags,
    summary: 'Trade a sign-in link for a session',
    body: mailedToken,
    response: { 200: z.object({ session }), ...failures },
  };
  app.post('/sessions', { schema: begin }, async ({ body }, reply) => {
    const reader = await holderOf(site, 'sign-in', body.token);
    if (!reader) throw new HttpError(410, LAPSED_LINK);
    return { session: beginSession(site, reply, reader) };
  });
}

function digestRoutes(app: App, site: Site): void {
  const vote = z.enum(['like', 'dislike']);
  const digestShape = z.object({
    date: z.string(),
    sections: sectionsShape,
    notes: z.array(z.string()),
    followUps: z
      .array(z.object({ paper: briefPaperShape, news: z.string() }))
      .describe('Liked papers that have gained code or a venue'),
    passedOver: z.record(z.string(), z.array(briefPaperShape)).describe('By section'),
    votes: z.record(z.string(), vote).describe('By paper id'),
  });
  const one = {
    tags,
    summary: 'One digest, by the token of its web link',
    params: tokenParams,
    response: { 200: digestShape, ...failures },
  };
  app.get('/digests/:token', { schema: one }, async ({ params }) => {
    const digest = await digestByToken(site, params.token);
    const reader = found(await subscriberById(site.db, digest.subscriberId), 'digest');
    const [view, rest] = [
      await viewOf(site, digest, reader.fullAbstracts),
      await passedOver(site, digest),
    ];
    const ids = new Set(
      [...(view?.items.map((item) => item.paper) ?? []), ...Object.values(rest).flat()].map(
        ({ id }) => id,
      ),
    );
    const votes = [...(await votesOf(site.db, reader.id))].filter(([id]) => ids.has(id));
    return {
      date: digest.localDate,
      sections: sectionsJson(view),
      notes: view?.notes ?? [],
      followUps: view?.followUps ?? [],
      passedOver: rest,
      votes: Object.fromEntries(votes),
    };
  });

  const cast = {
    tags,
    summary: 'Vote on a paper in a digest. Null takes the vote back',
    params: tokenParams.extend({ paperId: idField }),
    body: z.object({ vote: vote.nullable() }),
    response: { 204: nothing, ...failures },
  };
  app.put('/digests/:token/votes/:paperId', { schema: cast }, async ({ params, body }, reply) => {
    await voteInDigest(site, await digestByToken(site, params.token), params.paperId, body.vote);
    return reply.status(204).send(null);
  });
}

export function subscriptionApi(app: App, site: Site): void {
  signUpRoutes(app, site);
  signInRoutes(app, site);
  digestRoutes(app, site);
}
