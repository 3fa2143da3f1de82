import assert from 'node:assert/strict';
import type { Entry } from '../../../packages/sources/src/entry.ts';
import { parseDocument } from '../../../packages/sources/src/formats/parse-document.ts';
import { atom, DOCUMENTS, rss } from '../../../packages/sources/test/formats/documents.ts';
import { assertPrintable, captured, type Target } from '../target.ts';

const INVENTED = [
  ...Object.values(DOCUMENTS),
  rss(`<item><title>Moths</title><link>https://example.org/doi/10.1000/7?utm_source=a</link>
<description>&lt;p&gt;Abstract&lt;/p&gt;&lt;p&gt;They fly.&lt;/p&gt;</description>
<author>ida@example.org (Tamm, Ida; Brandt, Z.)</author><pubDate>3 Mar 26</pubDate></item>`),
  atom(`<entry xml:base="https://example.org/"><id>7</id><title type="html">Moths</title>
<link href="7"/><content type="xhtml"><div>They <i>fly</i>.</div></content></entry>`),
  `{"id": 2403.15670, "title": "Moths", "authors": "Tamm, I., Brandt, Z.", "published_at": 1772496000}
{"id": "b", "title": "Lamps", "abstract": NaN, "categories": "cs.CL cs.AI", "url": "https://doi.org/10.1000/7"}\n`,
];

function checkEntry(entry: Entry): void {
  assert(entry.title && entry.externalId, 'An entry has no title or no id');
  for (const url of [entry.url, entry.pdfUrl, entry.codeUrl, entry.projectUrl])
    assert(url === null || /^https?:\/\/\S+$/.test(url), 'A link is not http(s)');
  for (const day of [entry.publishedOn, entry.listedOn])
    assert(day === null || new Date(day).toISOString().slice(0, 10) === day, 'A day is impossible');
  for (const count of [entry.version, entry.upvotes, entry.commentCount])
    assert(count === null || (count | 0) === count, 'A number does not fit its column');
}

export const listings: Target = {
  samples: [...INVENTED, ...captured('listings', /(?<!\.expected)\.(?:xml|rdf|html|json)$/)],
  words: [
    ...`<![CDATA[ ]]> <! <!-- --> <? ?> <item> </item> <entry> <dt> <dd> <h3> <svg> <br> </p> &amp; &lt;
      <author>a</author> javascript:alert(1) //a.example arXiv: 2403.15670 2026-02-30 et al. and
      "id":1, "paper":{}, "error":1, _`.split(/\s+/),
    ' xmlns:a="http://www.w3.org/2005/Atom"',
    ' __proto__="a"',
    ' encoding="koi8-r"',
    'A B, ',
  ],
  read(input): void {
    const document = parseDocument(input);
    assertPrintable(document);
    document.entries.forEach(checkEntry);
  },
};
