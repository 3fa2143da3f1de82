import { listOutbox, readOutbox } from '@offprint/delivery';
import { found } from '@offprint/errors';
import { z } from 'zod';
import { deliveryParams, pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { pageOf, show } from './respond.ts';

/** A mail is styled inline. It may run nothing and load nothing. */
const MAIL_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'; sandbox allow-top-navigation-by-user-activation";
const schema = { params: deliveryParams };

export function outboxPages(app: App, site: Site): void {
  const { db } = site;
  app.get(
    '/admin/outbox',
    { schema: { querystring: z.object({ page: pageField }) } },
    async ({ query }, reply) =>
      show(site, reply, 'outbox', {
        ...(await pageOf('/admin/outbox', query, ({ limit, offset }) =>
          listOutbox(db, limit, offset),
        )),
      }),
  );

  app.get('/admin/outbox/:id', { schema }, async ({ params: { id } }, reply) =>
    show(site, reply, 'outbox-mail', { id, mail: found(await readOutbox(db, id), 'mail').mail }),
  );

  app.get('/admin/outbox/:id/html', { schema }, async ({ params }, reply) => {
    const { html = '' } = found(await readOutbox(db, params.id), 'mail').mail;
    reply.header('content-security-policy', MAIL_POLICY).type('text/html; charset=utf-8');
    // MJML aims a button at a new window, which the sandbox does not open.
    return html.replaceAll(' target="_blank"', '').replace('<head>', '<head><base target="_top">');
  });

  app.get('/admin/outbox/:id/raw', { schema }, async ({ params }, reply) =>
    reply
      .type('text/plain; charset=utf-8')
      .send(found(await readOutbox(db, params.id), 'mail').raw),
  );
}
