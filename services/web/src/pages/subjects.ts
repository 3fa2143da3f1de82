import { found } from '@offprint/errors';
import {
  filterOf,
  findPapers,
  glancesAt,
  type PaperQuery,
  threadsOfWeek,
  topicBySlug,
  topicGroups,
  volumeOf,
} from '@offprint/flows';
import { say } from '@offprint/language';
import { hasConferences } from '@offprint/papers';
import { type Topic, threadById } from '@offprint/topics';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { SUBJECT_VIEWS } from '../http/costly.ts';
import { idParams } from '../http/fields.ts';
import { paperQuery } from '../http/paper-query.ts';
import { FEED_LENGTH, sendFeed } from '../present/atom.ts';
import { dailyChart } from '../present/chart.ts';
import { paperList } from '../present/paper-list.ts';
import type { ReaderViews, ThreadList } from '../present/reader-views.ts';
import type { App, Site } from '../site.ts';

const querystring = paperQuery.pick({ page: true, sort: true });
const slugParams = z.object({ slug: z.string() });

/** How many threads get a plot and a paper, and how many of those may be there for rising. */
const LEADS = { page: { most: 9, rising: 6 }, topic: { most: 3, rising: 2 } };

async function threadList(site: Site, topic?: Topic): Promise<ThreadList> {
  const { most, rising } = topic ? LEADS.topic : LEADS.page;
  const threads = await threadsOfWeek(site, topic);
  const risen = threads.filter((thread) => thread.rising).slice(0, rising);
  const others = threads
    .filter((thread) => !risen.includes(thread))
    .sort((a, b) => b.size - a.size);
  const { days, glances } = await glancesAt(
    site,
    [...risen, ...others.splice(0, most - risen.length)],
    topic,
  );
  const leads = glances.map((each) => ({
    ...each,
    chart: dailyChart(each.name, days, each.counts),
  }));
  return { leads, others };
}

async function papersAndVolume(
  site: Site,
  reply: FastifyReply,
  path: string,
  query: PaperQuery,
): Promise<Omit<ReaderViews['thread'], 'thread'>> {
  const { days, counts } = await volumeOf(site, (await filterOf(site, query)).conditions);
  return {
    ...(await paperList(site, reply, path, query, { page: query.page, sort: query.sort })),
    chart: dailyChart(say('Papers a day'), days, counts),
  };
}

/** Topics and threads. */
export function subjectPages(app: App, site: Site): void {
  const { db, render, settings } = site;
  app.get('/topics', async (_request, reply) =>
    render(reply, 'topics', {
      groups: await topicGroups(site),
      hasConferences: await hasConferences(db),
    }),
  );

  app.get(
    '/topics/:slug',
    { config: { costly: SUBJECT_VIEWS }, schema: { params: slugParams, querystring } },
    async ({ params, query }, reply) => {
      const topic = await topicBySlug(site, params.slug);
      return render(reply, 'topic', {
        ...(await papersAndVolume(site, reply, `/topics/${topic.slug}`, {
          ...query,
          topic: topic.slug,
        })),
        topic,
        perWeek: (await site.recent.papersPerWeek()).get(topic.slug) ?? 0,
        threads: await threadList(site, topic),
      });
    },
  );

  app.get(
    '/topics/:slug/feed.atom',
    { schema: { params: slugParams } },
    async ({ params }, reply) => {
      const { slug, name } = await topicBySlug(site, params.slug);
      const { papers } = await findPapers(site, { topic: slug, page: 1 }, FEED_LENGTH);
      return sendFeed(site, reply, {
        title: name,
        url: `${settings.publicUrl}/topics/${slug}/feed.atom`,
        papers,
      });
    },
  );

  app.get('/threads', { config: { costly: SUBJECT_VIEWS } }, async (_request, reply) =>
    render(reply, 'threads', {
      threads: await threadList(site),
      week: await site.recent.lastWeek(),
      hasConferences: await hasConferences(db),
    }),
  );

  app.get(
    '/threads/:id',
    { config: { costly: SUBJECT_VIEWS }, schema: { params: idParams, querystring } },
    async ({ params, query }, reply) => {
      const thread = found(await threadById(db, params.id), say('thread'));
      const listing = await papersAndVolume(site, reply, `/threads/${thread.id}`, {
        ...query,
        thread: thread.id,
      });
      return render(reply, 'thread', { ...listing, thread });
    },
  );
}
