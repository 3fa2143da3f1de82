import { createHash } from 'node:crypto';
import { dayIn, timeOn } from '@offprint/time';
import { DateTime } from 'luxon';
import type { Answer } from '../stand-in.ts';
import { type Announced, lastWeekday, NEW_YORK } from './catalogue.ts';
import { escapeMarkup, type Visit } from './site.ts';

const NAMESPACES =
  'xmlns:arxiv="http://arxiv.org/schemas/atom" xmlns:dc="http://purl.org/dc/elements/1.1/"';
const CATEGORY = /^(cs|stat|math|eess|econ|physics|q-bio|q-fin|[a-z]+-ph)(\.[\w-]+)?$/;

function summary({ arxivId, version, type, abstract }: Announced): string {
  return `arXiv:${arxivId}v${version} Announce Type: ${type} \nAbstract: ${escapeMarkup(abstract)}`;
}

function commonFields({ title, type, authors }: Announced): string {
  return `<title>${escapeMarkup(title)}</title><arxiv:announce_type>${type}</arxiv:announce_type>
<dc:creator>${escapeMarkup(authors.join(', '))}</dc:creator>`;
}

function rss(title: string, midnight: DateTime, items: Announced[]): string {
  const date = `<pubDate>${midnight.toRFC2822()}</pubDate>`;
  const item = (paper: Announced): string => `<item>${commonFields(paper)}${date}
<link>https://arxiv.org/abs/${paper.arxivId}</link><description>${summary(paper)}</description>
<guid isPermaLink="false">oai:arXiv.org:${paper.arxivId}v${paper.version}</guid>
${paper.categories.map((category) => `<category>${category}</category>`).join('')}</item>`;
  return `<?xml version='1.0' encoding='UTF-8'?>
<rss ${NAMESPACES} version="2.0"><channel><title>${title}</title>${date}
<lastBuildDate>${midnight.toUTC().toRFC2822()}</lastBuildDate>${items.map(item).join('\n')}</channel></rss>`;
}

function atom(title: string, midnight: DateTime, items: Announced[]): string {
  const date = `<published>${midnight.toISO({ suppressMilliseconds: true })}</published>`;
  const entry = (paper: Announced): string => `<entry>${commonFields(paper)}${date}
<id>oai:arXiv.org:${paper.arxivId}v${paper.version}</id><summary>${summary(paper)}</summary>
<link href="https://arxiv.org/abs/${paper.arxivId}" rel="alternate" type="text/html"/>
${paper.categories.map((category) => `<category term="${category}"/>`).join('')}</entry>`;
  return `<?xml version='1.0' encoding='UTF-8'?>
<feed ${NAMESPACES} xmlns="http://www.w3.org/2005/Atom"><title>${title}</title>
<updated>${midnight.toUTC().toISO()}</updated>${items.map(entry).join('\n')}</feed>`;
}

/** `/rss/cs.CL` and `/atom/cs.CL+cs.AI`. As at arXiv, the date comes from the clock, not the data. */
export function arxivFeed({ url, headers, now, catalogue, twist, maxItems }: Visit): Answer {
  const [, format, query = ''] = url.pathname.split('/');
  const render = format === 'rss' ? rss : atom;
  const today = dayIn(NEW_YORK, now);
  const midnight = DateTime.fromJSDate(timeOn(today, 0, NEW_YORK), { zone: NEW_YORK });
  const categories = query.split('+');
  if (!categories.every((category) => CATEGORY.test(category)))
    return { status: 400, body: render(`Feed error for query: ${query}`, midnight, []) };

  const day = twist === 'stale' ? lastWeekday(today) : today;
  // The cut keeps replacements, and so loses new papers first.
  const items =
    twist === 'empty-page' ? [] : catalogue.announcement(categories, day).slice(-maxItems);
  const body = render(`${query} updates on arXiv.org`, midnight, items);
  const etag = `"${createHash('sha256').update(body).digest('hex')}"`;
  if (headers['if-none-match'] === etag) return { status: 304, headers: { etag } };
  return { headers: { etag, 'content-type': `application/${format}+xml` }, body };
}
