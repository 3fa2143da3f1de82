import type { App, Site } from '../site.ts';
import { outboxPages } from './outbox.ts';
import { queuePages } from './queues.ts';
import { adminSignInPages, requireOperator } from './sign-in.ts';

export function adminPages(app: App, site: Site): void {
  adminSignInPages(app, site);
  // The guard belongs to this scope, not to a path, so a page added here cannot be left open.
  app.register(async (guarded: App) => {
    requireOperator(guarded, site);
    guarded.get('/admin', (_request, reply) => reply.redirect('/admin/outbox'));
    outboxPages(guarded, site);
    guarded.register(async (scope: App) => queuePages(scope, site));
  });
}
