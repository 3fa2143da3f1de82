import { unsuppress } from '@offprint/flows';
import { searchSuppressions, suppressionOf } from '@offprint/subscribers';
import { z } from 'zod';
import { optional, pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { act, adminPath, pageOf, requireSure, show } from './respond.ts';

const PATH = '/admin/subscribers/suppressions';

export function suppressionPages(app: App, site: Site): void {
  const { db } = site;
  const querystring = z.object({ q: optional(z.string().max(254)), page: pageField });
  app.get(PATH, { schema: { querystring } }, async ({ query }, reply) =>
    show(site, reply, 'suppressions', {
      ...(await pageOf(PATH, query, (paging) => searchSuppressions(db, query.q ?? '', paging))),
      query,
    }),
  );

  const body = z.object({
    email: z.string().max(254),
    sure: z.string().optional(),
    back: adminPath(PATH),
  });
  app.post(`${PATH}/lift`, { schema: { body } }, ({ body: form }, reply) =>
    act(site, reply, { back: form.back }, async () => {
      // Mail to someone who reported it as spam harms delivery to everyone else.
      if ((await suppressionOf(db, form.email))?.reason === 'complaint') requireSure(form);
      return unsuppress(site, 'admin', form.email);
    }),
  );
}
