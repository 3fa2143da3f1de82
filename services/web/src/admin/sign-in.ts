import { isSpent, nonce } from '@offprint/subscribers';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { isAdminPassword, passwordIn } from '../http/passwords.ts';
import { COOKIES, endSession, setTokenCookie } from '../http/sessions.ts';
import { isPlainForm, unsavedForm } from '../http/unsaved-form.ts';
import type { App, Site } from '../site.ts';
import { adminPath } from './respond.ts';

/** Signed into the cookie, so that a new password ends every session. */
function passwordMark({ tokens, adminPassword }: Site): number {
  return Number.parseInt(tokens.seal(`password ${adminPassword}`).slice(0, 12), 16);
}

async function isOperator(site: Site, request: FastifyRequest): Promise<boolean> {
  const token = request.cookies[COOKIES.admin] ?? '';
  const isSigned = site.tokens.verify('admin', token)?.[0] === passwordMark(site);
  if (isSigned && !(await isSpent(site.db, token))) return true;
  const password = passwordIn(request);
  return password !== undefined && isAdminPassword(site, request, password);
}

/**
 * Guards every route of `app` and of the plugins within it. No body is read first, but for a plain
 * form's, which is handed back so that what was typed is not lost.
 */
export function requireOperator(app: App, site: Site): void {
  async function guard(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (await isOperator(site, request)) return undefined;
    const next = request.method === 'GET' ? request.url : '/admin';
    return site.render(reply.status(401), 'admin/sign-in', { next, unsaved: unsavedForm(request) });
  }
  app.addHook('onRequest', async (request, reply) =>
    isPlainForm(request) ? undefined : guard(request, reply),
  );
  app.addHook('preValidation', async (request, reply) =>
    isPlainForm(request) ? guard(request, reply) : undefined,
  );
}

/** The one admin route outside the guard. */
export function adminSignIn(app: App, site: Site): void {
  const body = z.object({
    password: z.string().max(1000),
    next: adminPath('/admin'),
  });
  app.post('/admin/sign-in', { schema: { body } }, async (request, reply) => {
    const { password, next } = request.body;
    if (!(await isAdminPassword(site, request, password)))
      return site.render(reply.status(401), 'admin/sign-in', {
        next,
        problem: 'That is not the password',
      });
    setTokenCookie(site, reply, 'admin', site.tokens.sign('admin', passwordMark(site), nonce()));
    return reply.redirect(next, 303);
  });
}

export function adminSessionPages(app: App, site: Site): void {
  app.get('/admin/sign-in', (_request, reply) => reply.redirect('/admin'));
  app.post('/admin/sign-out', (_request, reply) => endSession(site, reply, 'admin'));
}
