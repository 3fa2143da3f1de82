import type { Entry, ParsedDocument } from '../../src/entry.ts';
import { parseDocument } from '../../src/formats/parse-document.ts';

export function parse(text: string): ParsedDocument {
  return parseDocument(Buffer.from(text));
}

export function firstEntry(text: string): Entry | undefined {
  return parse(text).entries[0];
}

const NAMESPACES = [
  'xmlns:dc="http://purl.org/dc/elements/1.1/"',
  'xmlns:content="http://purl.org/rss/1.0/modules/content/"',
  'xmlns:arxiv="http://arxiv.org/schemas/atom"',
  'xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/"',
].join(' ');

export function rss(items: string, channel = '<title>Journal of Moths</title>'): string {
  return `<?xml version="1.0"?>\n<rss version="2.0" ${NAMESPACES}><channel>${channel}${items}</channel></rss>`;
}

export function atom(content: string): string {
  return `<feed xmlns="http://www.w3.org/2005/Atom" ${NAMESPACES}>${content}</feed>`;
}

export const ARXIV_CHANNEL = `<title>cs.CL updates on arXiv.org</title>
<pubDate>Tue, 03 Mar 2026 00:00:00 -0500</pubDate>`;

export const ARXIV_RSS = rss(
  String.raw`<item>
  <title>Counting Moths when $n&lt;5$</title>
  <link>https://arxiv.org/abs/2603.00010</link>
  <description>arXiv:2603.00010v1 Announce Type: new
Abstract: We count &lt;think&gt; tags &amp;amp; moths.</description>
  <guid isPermaLink="false">oai:arXiv.org:2603.00010v1</guid>
  <category>cs.CL</category><category>cs.AI</category>
  <arxiv:announce_type>new</arxiv:announce_type>
  <arxiv:DOI>10.1000/Moth.1 10.1000/moth.2</arxiv:DOI>
  <dc:creator>Ren\'e Tamm (Lamp Lab, Tartu), Zoë Brandt</dc:creator>
</item>
<item>
  <title>Older Moths</title>
  <description>arXiv:math/0611800v3 Announce Type: replace-cross
Abstract: Revised.</description>
  <guid>oai:arXiv.org:math/0611800v3</guid>
</item>`,
  ARXIV_CHANNEL,
);

export const ARXIV_ATOM = atom(`<title>cs.CL updates on arXiv.org</title>
<updated>2026-03-03T05:00:19.866337+00:00</updated>
<entry>
  <id>oai:arXiv.org:2603.00010v2</id><title>Counting Moths</title>
  <summary>arXiv:2603.00010v2 Announce Type: cross
Abstract: We count.</summary>
  <category term="cs.LG"/><category term="cs.CL"/>
  <published>2026-03-03T00:00:00-05:00</published>
  <arxiv:announce_type>cross</arxiv:announce_type>
  <dc:creator>Ida Tamm, Zoë Brandt</dc:creator>
</entry>`);

export function arxivApi(entries: string, total: number, start = 0): string {
  return atom(`<title>arXiv Query: search_query=moths</title>
<opensearch:totalResults>${total}</opensearch:totalResults>
<opensearch:startIndex>${start}</opensearch:startIndex>${entries}`);
}

export const ARXIV_API = arxivApi(
  `<entry>
  <id>http://arxiv.org/abs/2603.00010v2</id><title>0</title><summary>  We
  count.</summary>
  <published>2026-02-27T18:00:00Z</published>
  <category term="cs.AI"/><category term="I.2.7"/><category term="cs.CL"/>
  <arxiv:primary_category term="cs.CL"/>
  <author><name>Zoë Brandt</name><arxiv:affiliation>Lamp Lab</arxiv:affiliation></author>
</entry>`,
  41,
);

export function arxivPage(content: string): string {
  return `<!DOCTYPE html>\n<html><head><title>Moths</title></head><body><div id='dlpage'>${content}</div></body></html>`;
}

export function listed(id: string, note = '', abstract = ''): string {
  return `<dt><a name='item1'>[1]</a> <a href ="/abs/${id}">arXiv:${id}</a> ${note}
  [<a href="/pdf/${id}">pdf</a>, <a href="https://arxiv.org/html/${id}v2">html</a>]</dt>
<dd><div class='meta'>
  <div class='list-title mathjax'><span class='descriptor'>Title:</span> Moths &amp; Lamps</div>
  <div class='list-authors'><a href="/a">Ida Tamm</a>, <a href="/b">Zoë Brandt</a> (Lamp Lab)</div>
  <div class='list-subjects'><span class='descriptor'>Subjects:</span>
    <span class="primary-subject">Machine Learning (cs.LG)</span>; Optics (physics.optics)</div>
  ${abstract && `<p class='mathjax'>${abstract}</p>`}
</div></dd>`;
}

export const ARXIV_CATCH_UP = arxivPage(`
<h1>Catchup results for Machine Learning on Tue, 03 Mar 2026</h1>
<div>Total of 3 entries <a href="/catchup">Continue catchup on Wed, 04 Mar 2026</a></div>
<dl><h3>New submissions (showing 1 of 1 entries)</h3>
${listed('2603.00010', '', 'See<br>code at <a href="https://example.org/moths">this https URL</a>.')}</dl>
<dl><h3>Cross submissions (showing 1 of 1 entries)</h3>${listed('2501.00020', '(cross-list from cs.CV)')}</dl>
<dl><h3>Replacement submissions (showing 1 of 1 entries)</h3>${listed('cs/0112017', '(replaced)')}</dl>`);

export const HUB_PAPER = {
  id: '2603.00010',
  title: 'Counting\n  Moths',
  summary: 'We count "moths" & lamps.',
  authors: [{ name: 'Zoë Brandt', hidden: true, user: { fullname: 'zb' } }],
  publishedAt: '2026-02-27T00:00:00.000Z',
  submittedOnDailyAt: '2026-03-03T00:00:00.000Z',
  upvotes: 0,
  githubRepo: 'https://github.com/example/moths',
  projectPage: 'javascript:alert(1)',
  organization: { name: 'lamp-lab', fullname: 'Lamp Lab' },
};

export const HUB_DAILY = JSON.stringify([
  { paper: HUB_PAPER, publishedAt: '2026-02-26T19:00:00.000Z', numComments: 2 },
]);

export function hubPage(target: string, properties: unknown): string {
  const escaped = JSON.stringify(properties).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<!doctype html><html><body><div data-target="DailyPapersBannerSubscribe" data-props="{}"></div>
<div data-target="${target}" data-props="${escaped}"></div></body></html>`;
}

export function note(content: Record<string, unknown>, fields: object = {}): object {
  const values = { title: 'Counting Moths', ...content };
  const wrapped = Object.entries(values).map(([name, value]) => [name, { value }]);
  return { id: 'aB3', forum: 'aB3', content: Object.fromEntries(wrapped), ...fields };
}

export const ACL_COLLECTION = `<?xml version='1.0' encoding='UTF-8'?>
<collection id="2026.moth">
  <volume id="main" ingest-date="2026-03-03">
    <meta><booktitle>Proceedings of <fixed-case>MOTH</fixed-case></booktitle>
      <editor><first>Ed</first><last>Itor</last></editor></meta>
    <frontmatter><url>2026.moth-main.0</url></frontmatter>
    <paper id="1">
      <title><fixed-case>M</fixed-case>oth<tex-math>^2</tex-math> <i>in</i> <new>Lamps</new></title>
      <author><first>Zoë</first><last>Brandt</last><affiliation>Lamp Lab</affiliation></author>
      <author><last>Mira</last><variant script="hani"><last>米拉</last></variant></author>
      <abstract>See <url>https://example.org/moths</url>.</abstract>
      <url hash="00">2026.moth-main.1</url><doi>10.18653/v1/2026.moth-main.1</doi>
    </paper>
  </volume>
  <volume id="2"><paper id="1" ingest-date="2026-04-01"><title>Gone</title><retracted date="2026-05-01"/></paper></volume>
  <event id="moth-2026"><colocated><volume-id>2026.lamp-1</volume-id></colocated></event>
</collection>`;

export const RDF_FEED = `<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
  xmlns="http://purl.org/rss/1.0/" xmlns:d="http://purl.org/dc/elements/1.1/">
<channel><title>Preprints</title></channel>
<item r:about="https://example.org/7v1?rss=1">
  <title><![CDATA[ Moths in CO<sub>2</sub> ]]></title><link>
  https://example.org/7v1?rss=1
  </link>
  <description><![CDATA[They fly (p<0.05) & land.]]></description>
  <d:creator>Brandt, Z., van Tamm, I.-M.</d:creator>
  <d:date>2026-03-03</d:date><d:identifier>doi:10.1101/7</d:identifier>
</item></r:RDF>`;

/** One invented document of each kind whose end can be told from its content. */
export const DOCUMENTS = {
  'arXiv RSS': ARXIV_RSS,
  'arXiv Atom': ARXIV_ATOM,
  'arXiv API': ARXIV_API,
  'arXiv page': ARXIV_CATCH_UP,
  'Hugging Face list': HUB_DAILY,
  'Hugging Face paper': JSON.stringify(HUB_PAPER, null, 1),
  'Hugging Face page': hubPage('DailyPapers', { dailyPapers: [{ paper: HUB_PAPER }] }),
  OpenReview: JSON.stringify({ notes: [note({ authors: ['Zoë Brandt'] })], count: 1 }),
  'ACL Anthology': ACL_COLLECTION,
  'RDF feed': RDF_FEED,
  'array of papers': '[\n{"id":"a","title":"Zoë"},\n{"id":"b","title":"B"}\n]',
  'one line of papers': '{"id":"a","title":"Moths","authors":["Zoë Brandt"]}',
};
