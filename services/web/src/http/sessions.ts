import type { CookieSerializeOptions } from '@fastify/cookie';
import { UserError } from '@offprint/errors';
import { holderOf, type SignedIn, signOut, type Visitor } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { say } from '@offprint/language';
import { nonce, type Reading, type Subscriber, TOKEN_LIFETIMES } from '@offprint/subscribers';
import { SECOND } from '@offprint/time';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { clientOf } from './guards.ts';
import { isForReaders, speakAsChosen } from './language.ts';

export const COOKIES = {
  session: 'offprint_session',
  voter: 'offprint_voter',
  admin: 'offprint_admin',
};

export function cookieOptions({ settings }: Instance, lifetime: number): CookieSerializeOptions {
  const secure = settings.publicUrl.startsWith('https:');
  return { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: lifetime / SECOND };
}

export function setTokenCookie(
  site: Instance,
  reply: FastifyReply,
  purpose: keyof typeof COOKIES,
  token: string,
): void {
  reply.setCookie(COOKIES[purpose], token, cookieOptions(site, TOKEN_LIFETIMES[purpose]));
}

/** Sets the cookie, and returns the same token for API clients to send as a bearer token. */
export function beginSession(
  site: Instance,
  reply: FastifyReply,
  { id, sessionEpoch }: Subscriber,
): string {
  const token = site.tokens.sign('session', id, sessionEpoch, nonce());
  setTokenCookie(site, reply, 'session', token);
  return token;
}

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return headers.authorization?.match(/^Bearer +(.+)$/i)?.[1];
}

export function readerOf(site: Instance, request: FastifyRequest): Promise<Subscriber | undefined> {
  return holderOf(site, 'session', bearerToken(request) ?? request.cookies[COOKIES.session]);
}

/** Before a request is checked, so that even its refusal is in the reader's language. */
export function speakToReaders(app: FastifyInstance, site: Instance): void {
  app.addHook('onRequest', async (request) => {
    if (isForReaders(request)) speakAsChosen(request, (await readerOf(site, request))?.language);
  });
}

/** How papers are shown to whoever is asking. */
export async function readingOf(site: Instance, request: FastifyRequest): Promise<Reading> {
  const visitor = { fullAbstracts: false, summaries: true, language: request.language };
  return (await readerOf(site, request)) ?? visitor;
}

export async function signedIn(site: Instance, request: FastifyRequest): Promise<SignedIn> {
  const reader = await readerOf(site, request);
  if (!reader) throw new UserError(say('Sign in first'), { code: 'not-signed-in' });
  const means = request.url.startsWith('/api/') ? 'the API' : 'the preferences page';
  return { ...visitorOf(request), reader, means };
}

export async function requireReader(site: Instance, request: FastifyRequest): Promise<Subscriber> {
  return (await signedIn(site, request)).reader;
}

export function visitorOf(request: FastifyRequest): Visitor {
  return { client: clientOf(request), language: request.language };
}

export async function endSession(
  site: Instance,
  reply: FastifyReply,
  purpose: 'session' | 'admin',
): Promise<FastifyReply> {
  const { request } = reply;
  for (const token of [request.cookies[COOKIES[purpose]], bearerToken(request)])
    await signOut(site, purpose, token);
  if (purpose === 'session') reply.clearCookie(COOKIES.voter, { path: '/' });
  return reply.clearCookie(COOKIES[purpose], { path: '/' }).redirect('/', 303);
}
