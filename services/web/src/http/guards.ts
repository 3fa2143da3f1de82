import { UserError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { say } from '@offprint/language';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { keepTyped } from './unsaved-form.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route trusts only a token or signature in the request itself, so any origin may post. */
    crossOrigin?: boolean;
  }
}

const HEADERS = {
  'content-security-policy':
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; font-src 'self'; " +
    "connect-src 'self'; frame-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
  // Paths hold tokens, so none is passed on. `no-referrer` would also blank the Origin of our forms.
  'referrer-policy': 'strict-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-cache',
};
const MAX_DEPTH = 8;

/** Browsers say where a request came from. Other clients carry no cookie of someone else's. */
function isFromElsewhere({ headers, host }: FastifyRequest, publicUrl: string): boolean {
  const relation = headers['sec-fetch-site'];
  if (relation) return relation !== 'same-origin' && relation !== 'none';
  const { origin } = headers;
  return (
    origin !== undefined && origin !== publicUrl && origin.replace(/^https?:\/\//, '') !== host
  );
}

function checkText(value: unknown, depth = 0): void {
  if (depth > MAX_DEPTH)
    throw new UserError(say('The request is nested more than {most} deep', { most: MAX_DEPTH }));
  // PostgreSQL cannot hold this character.
  if (typeof value === 'string' && value.includes('\0'))
    throw new UserError(say('The request holds a NUL character'));
  if (typeof value === 'object' && value !== null && !Buffer.isBuffer(value))
    for (const item of Object.values(value)) checkText(item, depth + 1);
}

export function guardRequests(app: FastifyInstance, { settings, log }: Instance): void {
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(HEADERS);
    const isSafe = ['GET', 'HEAD', 'OPTIONS'].includes(request.method);
    if (
      !isSafe &&
      !request.routeOptions.config.crossOrigin &&
      isFromElsewhere(request, settings.publicUrl)
    )
      throw new UserError(say('This form was sent from another site, so nothing was changed'), {
        code: 'forbidden',
      });
  });
  app.addHook('preValidation', async (request) => {
    checkText([request.query, request.params, request.body]);
    keepTyped(request);
  });
  app.addHook('onResponse', async ({ method, routeOptions }, reply) =>
    log.debug(
      `${method} ${routeOptions.url ?? '(no route)'} ${reply.statusCode} ${Math.round(reply.elapsedTime)} ms`,
    ),
  );
}

/** For a page that frames a mail, which is styled inline and takes the page's policy. */
export function allowInlineStyles(reply: FastifyReply): void {
  const policy = HEADERS['content-security-policy'];
  reply.header('content-security-policy', policy.replace("style-src 'self'", "$& 'unsafe-inline'"));
}

/** For routes whose pages are one person's: no cache or search engine is to keep them. */
export function keepPrivate(app: FastifyInstance): void {
  app.addHook('onRequest', async (_request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
  });
}

/** Who is asking, for rate limits. An IPv6 user has a whole /64 to choose addresses from. */
export function clientOf({ ip }: FastifyRequest): string {
  // Some proxies, such as Azure's, forward the port too, and it differs for every connection.
  const host = ip.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(host)) return host;
  const address = ipaddr.process(host);
  return String(
    address.kind() === 'ipv4' ? address : ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`),
  );
}
