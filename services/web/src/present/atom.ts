import { firstSeenTimes, type Paper } from '@offprint/papers';
import XmlBuilder from 'fast-xml-builder';
import type { FastifyReply } from 'fastify';
import type { Site } from '../site.ts';

export const FEED_LENGTH = 100;
const MOST_AUTHORS = 20;

/** XML cannot carry these characters, even escaped. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;
const xml = new XmlBuilder({
  ignoreAttributes: false,
  attributeNamePrefix: '$',
  suppressEmptyNode: true,
});

/** RFC 4287. */
export async function sendFeed(
  site: Site,
  reply: FastifyReply,
  { title, url, papers }: { title: string; url: string; papers: Paper[] },
): Promise<FastifyReply> {
  const { name, url: siteUrl } = site.settings.newsletter;
  const firstSeen = await firstSeenTimes(
    site.db,
    papers.map(({ id }) => id),
  );
  const entries = papers.map((paper) => {
    const page = `${siteUrl}/papers/${paper.id}`;
    // Atom wants an instant, so a month or a year stands for its start.
    const time = paper.eligibleAt ?? paper.listedOn ?? paper.publishedIn ?? firstSeen.get(paper.id);
    return {
      id: page,
      title: { $type: 'text', '#text': paper.title },
      updated: new Date(time ?? site.clock.now()).toISOString(),
      link: [{ $href: paper.url ?? page }, { $rel: 'related', $href: page }],
      author: paper.authors.slice(0, MOST_AUTHORS).map((author) => ({ name: author })),
      summary: { $type: 'text', '#text': paper.abstract ?? '' },
    };
  });
  const times = entries.map(({ updated }) => updated).sort();
  const feed = {
    $xmlns: 'http://www.w3.org/2005/Atom',
    id: url,
    title: { $type: 'text', '#text': `${name}: ${title}` },
    author: { name },
    updated: times.at(-1) ?? site.clock.now().toISOString(),
    link: [{ $rel: 'self', $href: url }, { $href: `${siteUrl}/` }],
    entry: entries,
  };
  const atom = xml.build({ '?xml': { $version: '1.0', $encoding: 'utf-8' }, feed });
  return reply.type('application/atom+xml; charset=utf-8').send(atom.replace(UNWRITABLE, ' '));
}
