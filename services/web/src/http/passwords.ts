import { createHash, timingSafeEqual } from 'node:crypto';
import { enforceRate, forgetUses } from '@offprint/flows';
import { say } from '@offprint/language';
import { MINUTE } from '@offprint/time';
import type { FastifyRequest } from 'fastify';
import type { Site } from '../site.ts';
import { clientOf } from './guards.ts';
import { bearerToken } from './sessions.ts';

const GUESSES = { most: 10, window: 15 * MINUTE };

export function isSecret(given: string | undefined, secret: string | undefined): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return (
    given !== undefined && secret !== undefined && timingSafeEqual(digest(given), digest(secret))
  );
}

/** From Basic credentials, whatever the user name, or from a bearer token. */
export function passwordIn(request: FastifyRequest): string | undefined {
  const basic = request.headers.authorization?.match(/^Basic +(\S+)$/i)?.[1];
  return basic
    ? Buffer.from(basic, 'base64')
        .toString()
        .replace(/^[^:]*:/, '')
    : bearerToken(request);
}

/** Every way of trying the operator's password shares one limit per client. */
export async function isAdminPassword(
  site: Site,
  request: FastifyRequest,
  given: string,
): Promise<boolean> {
  const rate = { key: `admin ${clientOf(request)}`, ...GUESSES };
  await enforceRate(site, rate, say('wrong passwords'));
  const isRight = isSecret(given, site.adminPassword);
  if (isRight) await forgetUses(site, rate);
  return isRight;
}
