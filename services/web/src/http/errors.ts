import { STATUS_CODES } from 'node:http';
import { describeError, UserError, type UserErrorCode } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { App, Site } from '../site.ts';

const STATUSES: Record<UserErrorCode, number> = {
  invalid: 400,
  'not-signed-in': 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  gone: 410,
  'too-large': 413,
  'too-many': 429,
  upstream: 502,
};

/** The one shape of every error from the API. */
export const errorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .describe('`code` is the status in words, such as not_found. `message` is for people');

/** Our own messages are whole sentences. zod's need the name of the field before them. */
export function describeIssue(path: string, message: string): string {
  return path && /^(Invalid|Too|Unrecognized)/.test(message) ? `${path}: ${message}` : message;
}

/**
 * For a form that is shown again: gives the reply the error's status and headers, and returns what to
 * tell the visitor. An error that is not theirs to fix is thrown on.
 */
export function refuse(reply: FastifyReply, error: unknown): string {
  if (!(error instanceof UserError)) throw error;
  reply.status(STATUSES[error.code]);
  if (error.retryIn) reply.header('retry-after', Math.ceil(error.retryIn / SECOND));
  if (error.code === 'not-signed-in' && !reply.hasHeader('www-authenticate'))
    reply.header('www-authenticate', 'Bearer');
  return error.message;
}

function explain(error: FastifyError): [number, string] | undefined {
  if (hasZodFastifySchemaValidationErrors(error)) {
    const issues = error.validation.map(({ instancePath, message = '' }) =>
      describeIssue(instancePath.slice(1), message),
    );
    return [error.validationContext === 'params' ? 404 : 400, issues.slice(0, 3).join('. ')];
  }
  const status = error.statusCode ?? 500;
  return status >= 400 && status < 500 ? [status, error.message] : undefined;
}

export function sendError(
  site: Site,
  reply: FastifyReply,
  status: number,
  message: string,
): FastifyReply {
  const title = STATUS_CODES[status] ?? 'Error';
  reply.status(status);
  const isForProgram = /^\/(api\/|webhooks\/|metrics)/.test(reply.request.url);
  if (!isForProgram)
    return status === 401
      ? site.render(reply, 'sign-in', {})
      : site.render(reply, 'error', { status, message });
  return reply.send({ error: { code: title.toLowerCase().replace(/\W+/g, '_'), message } });
}

export function handleErrors(app: App, site: Site): void {
  app.setNotFoundHandler((_request, reply) =>
    sendError(site, reply, 404, 'There is nothing at this address'),
  );
  app.setErrorHandler((error: FastifyError, request: FastifyRequest, reply) => {
    if (error instanceof UserError) {
      const message = refuse(reply, error);
      return sendError(site, reply, reply.statusCode, message);
    }
    const known = explain(error);
    if (known) return sendError(site, reply, ...known);
    // The route's pattern, never the address: that may hold a token.
    site.log.error(
      { err: error },
      `${request.method} ${request.routeOptions.url} failed: ${describeError(error)}`,
    );
    return sendError(site, reply, 500, 'Something went wrong on our side. Please try again');
  });
}
