import { listActions } from '@offprint/operations';
import { z } from 'zod';
import { pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { pageOf, show } from './respond.ts';

const PATH = '/admin/record';

export function recordPages(app: App, site: Site): void {
  const querystring = z.object({ page: pageField });
  app.get(PATH, { schema: { querystring } }, async ({ query }, reply) => {
    const page = await pageOf(PATH, query, ({ limit, offset }) =>
      listActions(site.db, limit, offset),
    );
    return show(site, reply, 'record', page);
  });
}
