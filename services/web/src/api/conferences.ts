import { conferenceKnownAs, conferenceTopics } from '@offprint/flows';
import { listConferences } from '@offprint/papers';
import { z } from 'zod';
import { CONFERENCE_VIEWS } from '../http/costly.ts';
import type { App, Site } from '../site.ts';
import { failures } from './shapes.ts';

const tags = ['Catalogue'];
const config = { costly: CONFERENCE_VIEWS };

const counted = z.object({ name: z.string(), paperCount: z.int() });
const named = counted.extend({ slug: z.string() });
const conferenceShape = named.extend({ year: z.int(), tracks: z.array(counted) });

export function conferenceApi(app: App, site: Site): void {
  const list = {
    tags,
    summary: 'List every conference, the latest year first',
    response: { 200: z.object({ conferences: z.array(conferenceShape) }), ...failures },
  };
  app.get('/conferences', { config, schema: list }, async () => ({
    conferences: await listConferences(site.db),
  }));

  const one = {
    tags,
    summary: 'One conference, with its topics. Its papers are at /papers?venue=',
    params: z.object({ slug: z.string() }),
    response: {
      200: z.object({ conference: conferenceShape, topics: z.array(named) }),
      ...failures,
    },
  };
  app.get('/conferences/:slug', { config, schema: one }, async ({ params }) => {
    const conference = await conferenceKnownAs(site, params.slug);
    return { conference, topics: await conferenceTopics(site, conference) };
  });
}
