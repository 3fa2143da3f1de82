import { STATUS_CODES } from 'node:http';
import { describeError, UserError } from '@offprint/errors';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { z } from 'zod';
import type { App, Site } from '../site.ts';

/** A `UserError` with a status other than 400. */
export class HttpError extends UserError {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

/** The one shape of every error from the API. */
export const errorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .describe('`code` is the status in words, such as not_found. `message` is for people');

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new HttpError(404, `There is no such ${what}`);
  return value;
}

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
  reply.status('status' in error && typeof error.status === 'number' ? error.status : 400);
  if (error instanceof HttpError) reply.headers(error.headers);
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
    return site.render(reply, status === 401 ? 'sign-in' : 'error', { status, message });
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
