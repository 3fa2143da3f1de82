import type { Paper } from '@offprint/papers';
import { escapeMarkup } from '@offprint/wording';
import type { FastifyReply } from 'fastify';
import type { Site } from '../site.ts';

export const FEED_LENGTH = 100;
const MOST_AUTHORS = 20;

/** XML cannot carry these characters, even escaped. */
function xml(text: string): string {
  return escapeMarkup(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));
}

function timeOf(paper: Paper): string {
  return (paper.eligibleAt ?? new Date(paper.listedOn ?? 0)).toISOString();
}

function entry(paper: Paper, siteUrl: string): string {
  const page = `${siteUrl}/papers/${paper.id}`;
  const authors = paper.authors
    .slice(0, MOST_AUTHORS)
    .map((name) => `<author><name>${xml(name)}</name></author>`);
  return `<entry>
<id>${page}</id>
<title type="text">${xml(paper.title)}</title>
<updated>${timeOf(paper)}</updated>
<link href="${xml(paper.url ?? page)}"/>
<link rel="related" href="${page}"/>
${authors.join('')}
<summary type="text">${xml(paper.abstract ?? '')}</summary>
</entry>`;
}

/** RFC 4287. */
export function sendFeed(
  site: Site,
  reply: FastifyReply,
  feed: { title: string; url: string; papers: Paper[] },
): FastifyReply {
  const { name, url: siteUrl } = site.settings.newsletter;
  const updated = feed.papers.map(timeOf).sort().at(-1) ?? site.clock.now().toISOString();
  return reply
    .type('application/atom+xml; charset=utf-8')
    .send(`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>${xml(feed.url)}</id>
<title type="text">${xml(`${name}: ${feed.title}`)}</title>
<author><name>${xml(name)}</name></author>
<updated>${updated}</updated>
<link rel="self" href="${xml(feed.url)}"/>
<link href="${siteUrl}/"/>
${feed.papers.map((paper) => entry(paper, siteUrl)).join('\n')}
</feed>
`);
}
