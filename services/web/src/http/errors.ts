import { STATUS_CODES } from 'node:http';
import { describeError, UserError, type UserErrorCode } from '@offprint/errors';
import { ENGLISH, inLanguage, type Message, recall, say } from '@offprint/language';
import { SECOND } from '@offprint/time';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { viewerOf } from '../present/viewer.ts';
import type { App, Site } from '../site.ts';
import { unsavedForm } from './unsaved-form.ts';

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

const NOTHING_HERE = say('There is nothing at this address');

/** Our own messages are whole sentences. zod's are for programmers, and need the field's name. */
function describeIssue(path: string, message: string, isForProgram = false): Message | string {
  if (!/^(Invalid|Too|Unrecognized)/.test(message)) return recall(message) ?? message;
  if (isForProgram) return path ? `${path}: ${message}` : message;
  const field = path.replace(/\/.*/, '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return field
    ? say('The value for “{field}” is missing or cannot be used', { field })
    : say('The form came empty');
}

/** For a form's values, which are checked apart from its route so that it can be shown again. */
export function checkTyped<T>(schema: z.ZodType<T>, typed: unknown): T {
  const { data, error } = schema.safeParse(typed);
  if (!error) return data;
  throw new UserError(
    describeIssue(String(error.issues[0]?.path[0]), error.issues[0]?.message ?? ''),
  );
}

function isFromProgram({ url }: FastifyRequest): boolean {
  return /^\/(api\/|webhooks\/|metrics)/.test(url);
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
  return inLanguage(reply.request.language, error.wording);
}

/** For a request that Fastify itself refused. */
export function explainRefusal(
  error: FastifyError,
  request: FastifyRequest,
): [number, Message | string] | undefined {
  const isForProgram = isFromProgram(request);
  if (hasZodFastifySchemaValidationErrors(error)) {
    const issues = error.validation.map(({ instancePath, message = '' }) =>
      inLanguage(request.language, describeIssue(instancePath.slice(1), message, isForProgram)),
    );
    const message = [...new Set(issues)]
      .slice(0, 3)
      .reduce((first, second) => say('{first}. {second}', { first, second }).in(request.language));
    if (error.validationContext !== 'params') return [400, message];
    return [404, isForProgram ? message : NOTHING_HERE];
  }
  const status = error.statusCode ?? 500;
  if (status < 400 || status >= 500) return undefined;
  if (isForProgram) return [status, error.message];
  return [
    status,
    status === 413
      ? say('That was too much to send at once, so nothing was saved')
      : say('The address or the form could not be read'),
  ];
}

export async function sendError(
  site: Site,
  reply: FastifyReply,
  status: number,
  words: Message | string,
): Promise<FastifyReply> {
  // A request that the router refused has been through no hook.
  reply.request.language ??= ENGLISH;
  const message = inLanguage(reply.request.language, words);
  const title = STATUS_CODES[status] ?? 'Error';
  reply.status(status);
  if (isFromProgram(reply.request))
    return reply.send({ error: { code: title.toLowerCase().replace(/\W+/g, '_'), message } });
  if (status === 401) return site.render(reply, 'sign-in', { unsaved: unsavedForm(reply.request) });
  // The fault may be the database's, and this page must be shown without it.
  const nobody = { back: '/' };
  const viewer = status < 429 ? await viewerOf(site, reply).catch(() => nobody) : nobody;
  return site.render(reply, 'error', { status, message, viewer });
}

export function handleErrors(app: App, site: Site): void {
  app.setNotFoundHandler((_request, reply) => sendError(site, reply, 404, NOTHING_HERE));
  app.setErrorHandler((error: FastifyError, request: FastifyRequest, reply) => {
    if (error instanceof UserError) {
      const message = refuse(reply, error);
      return sendError(site, reply, reply.statusCode, message);
    }
    const known = explainRefusal(error, request);
    if (known) return sendError(site, reply, ...known);
    // The route's pattern, never the address: that may hold a token.
    site.log.error(
      { err: error },
      `${request.method} ${request.routeOptions.url} failed: ${describeError(error)}`,
    );
    return sendError(site, reply, 500, say('Something went wrong on our side. Please try again'));
  });
}
