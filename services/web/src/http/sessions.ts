import { type Subscriber, subscriberById, TOKEN_LIFETIMES } from '@offprint/subscribers';
import { SECOND } from '@offprint/time';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Site } from '../site.ts';
import { HttpError } from './errors.ts';

export const COOKIES = { session: 'offprint_session', admin: 'offprint_admin' };

export function setTokenCookie(
  site: Site,
  reply: FastifyReply,
  purpose: keyof typeof COOKIES,
  token: string,
): void {
  reply.setCookie(COOKIES[purpose], token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: site.settings.publicUrl.startsWith('https:'),
    maxAge: TOKEN_LIFETIMES[purpose] / SECOND,
  });
}

/** The subscriber that a token names, unless their address has changed since it was made. */
export async function holderOf(
  { db, tokens }: Site,
  purpose: 'session' | 'sign-in' | 'feed',
  token: string | undefined,
): Promise<Subscriber | undefined> {
  const [id, epoch] = tokens.verify(purpose, token ?? '') ?? [];
  const subscriber = id === undefined ? undefined : await subscriberById(db, id);
  return subscriber?.sessionEpoch === epoch ? subscriber : undefined;
}

/** Sets the cookie, and returns the same token for API clients to send as a bearer token. */
export function beginSession(
  site: Site,
  reply: FastifyReply,
  { id, sessionEpoch }: Subscriber,
): string {
  const token = site.tokens.sign('session', id, sessionEpoch);
  setTokenCookie(site, reply, 'session', token);
  return token;
}

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return headers.authorization?.match(/^Bearer +(.+)$/i)?.[1];
}

export function readerOf(site: Site, request: FastifyRequest): Promise<Subscriber | undefined> {
  return holderOf(site, 'session', bearerToken(request) ?? request.cookies[COOKIES.session]);
}

export async function requireReader(site: Site, request: FastifyRequest): Promise<Subscriber> {
  const reader = await readerOf(site, request);
  if (!reader) throw new HttpError(401, 'Sign in first', { 'www-authenticate': 'Bearer' });
  return reader;
}
