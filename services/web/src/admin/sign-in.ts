import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { isAdminPassword, passwordIn } from '../http/passwords.ts';
import { COOKIES, setTokenCookie } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';
import { adminPath } from './respond.ts';

/** Signed into the cookie, so that a new password ends every session. */
function passwordMark({ tokens, adminPassword }: Site): number {
  return Number.parseInt(tokens.seal(`password ${adminPassword}`).slice(0, 12), 16);
}

async function isOperator(site: Site, request: FastifyRequest): Promise<boolean> {
  if (site.tokens.verify('admin', request.cookies[COOKIES.admin] ?? '')?.[0] === passwordMark(site))
    return true;
  const password = passwordIn(request);
  return password !== undefined && isAdminPassword(site, request, password);
}

/** Guards every route of `app` and of the plugins within it, before any body is read. */
export function requireOperator(app: App, site: Site): void {
  app.addHook('onRequest', async (request, reply) => {
    if (await isOperator(site, request)) return undefined;
    return site.render(reply.status(401), 'admin/sign-in', {
      next: request.method === 'GET' ? request.url : '/admin',
    });
  });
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
    setTokenCookie(site, reply, 'admin', site.tokens.sign('admin', passwordMark(site)));
    return reply.redirect(next, 303);
  });
}

export function adminSessionPages(app: App): void {
  app.get('/admin/sign-in', (_request, reply) => reply.redirect('/admin'));
  app.post('/admin/sign-out', (_request, reply) =>
    reply.clearCookie(COOKIES.admin, { path: '/' }).redirect('/', 303),
  );
}
