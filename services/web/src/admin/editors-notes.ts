import { noteRoutes } from '../pages/editors-notes.ts';
import type { App, Site } from '../site.ts';
import { show } from './respond.ts';

const PATH = '/admin/notes';

export function notePages(app: App, site: Site): void {
  noteRoutes(app, site, {
    route: PATH,
    editorOf: async () => 'admin' as const,
    pathFor: () => PATH,
    show: (reply, desk) => show(site, reply, 'notes', { desk }),
  });
}
