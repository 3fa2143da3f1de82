import { expect, test } from 'vitest';
import { atom, firstEntry, parse, RDF_FEED, rss } from './documents.ts';

function item(fields: string, title = 'Moths at Night') {
  return firstEntry(rss(`<item><title>${title}</title>${fields}</item>`));
}

function html(name: string, content: string): string {
  return `<${name}><![CDATA[${content}]]></${name}>`;
}

test('reads RDF whatever prefixes it chooses, and names an item by its DOI', () => {
  expect(parse(RDF_FEED)).toMatchObject({
    format: 'feed',
    day: null,
    entries: [
      {
        externalId: '10.1101/7',
        title: 'Moths in CO₂',
        abstract: 'They fly (p<0.05) & land.',
        authors: ['Z. Brandt', 'I.-M. van Tamm'],
        url: 'https://example.org/7v1',
        publishedOn: '2026-03-03',
      },
    ],
  });
});

test('reads Atom text, HTML and XHTML each as its type says', () => {
  const feed = atom(`<link href="https://example.org/journal/"/><entry><id>tag:1</id>
    <title>The &lt;b&gt; tag</title>
    <link rel="enclosure" type="application/pdf" href="1.pdf"/><link href="1"/>
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>One.</p><p>T<i>wo</i>.</p></div></content>
    <author><name>Brandt, Zoë</name><email>z@example.org</email></author><author><name>Ida Tamm</name></author>
    </entry><entry><id>tag:2</id><title type="html">&lt;b&gt;Bold&lt;/b&gt; &amp;amp; plain</title></entry>`);
  expect(parse(feed).entries).toMatchObject([
    {
      title: 'The <b> tag',
      abstract: 'One. Two.',
      authors: ['Zoë Brandt', 'Ida Tamm'],
      url: 'https://example.org/journal/1',
      pdfUrl: 'https://example.org/journal/1.pdf',
    },
    { title: 'Bold & plain', url: null },
  ]);
});

test.each([
  [
    'after a citation and a heading',
    `<description>CONCLUSIONS: Fly.</description>${html('content:encoded', '<p>J Moth. 2026 Mar 3.</p><p><b>ABSTRACT</b></p><p>They fly.</p><p>PMID:1</p>')}`,
    'They fly.',
  ],
  [
    'in dc:description',
    '<description>MOTH, EarlyView. </description><dc:description>\nAbstract\nThey fly.\n</dc:description>',
    'They fly.',
  ],
  [
    'in the field that is not shortened',
    `<dc:description>They...</dc:description><description>They fly.</description>`,
    'They fly.',
  ],
  [
    'between a byline and a citation',
    html(
      'description',
      'Author(s): Ida Tamm<br/><p>They fly.</p><br/>[Moth Rev. 1, 2] Published Tue Mar 03, 2026',
    ),
    'They fly.',
  ],
  [
    'without scripts',
    html('description', '<script>fly()</script>They fly.<img src=x>'),
    'They fly.',
  ],
  [
    'that mentions a DOI',
    '<description>Data are at doi:10.1000/1.</description>',
    'Data are at doi:10.1000/1.',
  ],
  [
    'missing behind a repeated title',
    html('content:encoded', '<p>Moth, Published online: 3 March 2026</p>Moths at <i>night</i>'),
    null,
  ],
  [
    'missing behind a placeholder',
    `<description>No abstract</description>${html('content:encoded', '<p>J Moth. 2026 Mar 3.</p><p><b>NO ABSTRACT</b></p><p>PMID:1</p>')}`,
    null,
  ],
  [
    'missing behind a citation',
    '<description>MOTH, Volume 7, Issue 5, Page 1-2, March 2026.</description>',
    null,
  ],
])('finds an abstract %s', (_, fields, abstract) => {
  expect(item(fields)?.abstract).toBe(abstract);
});

test.each([
  ['&lt;think&gt; when a&lt;b and b&gt;c', '<think> when a<b and b>c'],
  ['R&D at p < 0.05 &', 'R&D at p < 0.05 &'],
  ['Caf&eacute;&nbsp;&amp;ndash; &moth;', 'Café – &moth;'],
  ['A&#8;B&#xD800;', 'AB\ufffd'],
])('reads the title %j', (written, title) => {
  expect(item('', written)?.title).toBe(title);
});

test('finds authors in a byline, and behind an address', () => {
  expect(
    item(html('description', '<p><b>Source:</b> Moth</p><p>Author(s): Ida Tamm, Zoë Brandt</p>')),
  ).toMatchObject({ abstract: null, authors: ['Ida Tamm', 'Zoë Brandt'] });
  expect(item('<author>ida@example.org (Ida Tamm)</author>')?.authors).toEqual(['Ida Tamm']);
  expect(item('<author>ida@example.org</author>')?.authors).toEqual([]);
});

test("does not take the ACL Anthology's credit line for an abstract", () => {
  const fields =
    '<link>https://aclanthology.org/2026.moth-1.1/</link><description>Ida Tamm and Zoë Brandt in Advances in Moths</description>';
  expect(item(fields)).toMatchObject({ abstract: null, authors: ['Ida Tamm', 'Zoë Brandt'] });
});

test('names an item without a guid by a link that tracking does not change', () => {
  expect(
    item('<link>https://example.org/a?id=1&amp;utm_source=x</link><pubDate>2026</pubDate>'),
  ).toMatchObject({ externalId: 'https://example.org/a?id=1', publishedOn: null });
});

test("keeps a PubMed reader's search out of links", () => {
  expect(item('<link>https://pubmed.ncbi.nlm.nih.gov/1/?fc=2&amp;ff=3</link>')?.url).toBe(
    'https://pubmed.ncbi.nlm.nih.gov/1/',
  );
});

test.each([
  'javascript:alert(1)',
  'data:text/html,x',
  'ftp://example.org/',
  'https://a:b@example.org/',
])('drops the link %s', (link) => {
  expect(item(`<link>${link}</link>`)?.url).toBeNull();
});

test("turns arXiv's own DOI into an arXiv id", () => {
  expect(item('<dc:identifier>doi:10.48550/arXiv.2603.00010</dc:identifier>')).toMatchObject({
    arxivId: '2603.00010',
    doi: null,
  });
});

test('sets aside an item with broken markup and keeps its neighbours', () => {
  const items = ['A', 'B <think>unclosed', 'C'].map(
    (title) => `<item><title>${title}</title></item>`,
  );
  expect(parse(rss(items.join('\n')))).toMatchObject({
    entries: [{ title: 'A' }, { title: 'C' }],
    setAside: [{ position: 2, reason: 'Its XML is broken (Unexpected close tag, at line 3).' }],
  });
});

test.each([
  ['never ends', '<item><title>A</title><item><title>B</title></item>'],
  ['never starts', '<title>A</title></item><item><title>B</title></item>'],
])('refuses a feed in which an item %s', (_, items) => {
  expect(() => parse(rss(items))).toThrow('The XML is broken');
});

test('ends a namespace with the element that declares it', () => {
  const fields = `<creator xmlns="http://purl.org/dc/elements/1.1/">Ida Tamm</creator>
    <link>https://example.org/1</link>`;
  expect(item(fields)).toMatchObject({ authors: ['Ida Tamm'], url: 'https://example.org/1' });
});
