import { groupBy } from '@offprint/collections';
import {
  conferenceKnownAs,
  conferenceTopics,
  type PaperQuery,
  topicBySlug,
  trackNamed,
} from '@offprint/flows';
import { type Conference, listConferences } from '@offprint/papers';
import { translated } from '@offprint/topics';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { CONFERENCE_VIEWS } from '../http/costly.ts';
import { paperQuery } from '../http/paper-query.ts';
import { withQuery } from '../present/paging.ts';
import { paperList } from '../present/paper-list.ts';
import type { ConferenceView } from '../present/reader-views.ts';
import type { App, Site } from '../site.ts';

const params = z.object({ slug: z.string() });
const querystring = paperQuery.pick({ q: true, track: true, topic: true, sort: true, page: true });

async function conferencePage(
  site: Site,
  reply: FastifyReply,
  conference: Conference,
  given: PaperQuery,
): Promise<ConferenceView> {
  const path = `/conferences/${conference.slug}`;
  const track = given.track && trackNamed(conference, given.track);
  const query = { ...given, track, q: given.q?.trim() || undefined };
  const link = (changes: Partial<PaperQuery>): string =>
    withQuery(path, { ...query, page: 1, ...changes });
  return {
    ...(await paperList(site, reply, path, { ...query, venue: conference.slug }, query)),
    conference,
    query,
    topic: query.topic ? await topicBySlug(site, query.topic) : undefined,
    tracks: conference.tracks.map(({ name, paperCount }) => ({
      name,
      url: link({ track: name }),
      isCurrent: name === track,
      paperCount: query.q || query.topic ? undefined : paperCount,
    })),
    topics: (await conferenceTopics(site, conference, track)).map((topic) => ({
      name: translated(topic, 'name'),
      url: link({ topic: topic.slug }),
      isCurrent: topic.slug === query.topic,
      paperCount: query.q ? undefined : topic.paperCount,
    })),
    without: { track: link({ track: undefined }), topic: link({ topic: undefined }) },
  };
}

export function conferencePages(app: App, site: Site): void {
  const config = { costly: CONFERENCE_VIEWS };
  app.get('/conferences', { config }, async (_request, reply) => {
    const byYear = groupBy(await listConferences(site.db), ({ year }) => year);
    const years = [...byYear].map(([year, conferences]) => ({ year, conferences }));
    return site.render(reply, 'conferences', { years });
  });

  app.get(
    '/conferences/:slug',
    { config, schema: { params, querystring } },
    async ({ params, query }, reply) => {
      const conference = await conferenceKnownAs(site, params.slug);
      return site.render(reply, 'conference', await conferencePage(site, reply, conference, query));
    },
  );
}
