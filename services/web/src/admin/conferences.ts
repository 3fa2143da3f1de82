import {
  announceConference,
  conferenceStanding,
  conferenceStandings,
  previewAnnouncement,
} from '@offprint/flows';
import { z } from 'zod';
import type { App, Site } from '../site.ts';
import { act, requireSure, show, sureBody } from './respond.ts';

const PATH = '/admin/papers/conferences';
const params = z.object({ slug: z.string() });

export function announcementPages(app: App, site: Site): void {
  app.get(PATH, async (_request, reply) =>
    show(site, reply, 'conferences', { conferences: await conferenceStandings(site) }),
  );

  app.get(`${PATH}/:slug`, { schema: { params } }, async ({ params }, reply) => {
    const conference = await conferenceStanding(site, params.slug);
    return show(site, reply, 'conference', {
      conference,
      ...(await previewAnnouncement(site, conference)),
    });
  });

  app.post(
    `${PATH}/:slug/announce`,
    { schema: { params, body: sureBody } },
    ({ params, body }, reply) =>
      act(site, reply, { back: `${PATH}/${encodeURIComponent(params.slug)}` }, async () => {
        requireSure(body);
        return { ...(await announceConference(site, 'admin', params.slug)), to: PATH };
      }),
  );
}
