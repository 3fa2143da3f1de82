import { expect, test } from 'vitest';
import { firstEntry, parse, rss } from './documents.ts';

const item = (fields: string, title = 'Moths at Night') =>
  firstEntry(
    rss(`<item><title>${title}</title><link>https://example.org/1</link>${fields}</item>`),
  );
const described = (...paragraphs: string[]) =>
  item(`<description><![CDATA[<p>${paragraphs.join('</p><p>')}</p>]]></description>`);
const math = (content: string) => `<math>${content}</math>`.replace(/<(\/?)/g, '<$1mml:');

test.each([
  ['10<sup>6</sup> cells at 10<SUP>–3</SUP> bar', '10⁶ cells at 10⁻³ bar'],
  ['H<sub>2</sub>O, Ca<jats:sup>2+</jats:sup>, NO<inf>x</inf>', 'H₂O, Ca²⁺, NOₓ'],
  ['10<sup>1.5</sup> and 10<sup>-0.5</sup>', '10^1.5 and 10^(-0.5)'],
  ['The 21<sup>st</sup> V<sub>max</sub> of Lamp<sup>®</sup>', 'The 21st Vmax of Lamp®'],
  ['La<sub>2</sub>O<sub>4−δ</sub> in O<sub>2</sub>', 'La2O4−δ in O₂'],
  ['m<sup>2 </sup>each', 'm² each'],
  [`Waves in${math('<mi>N</mi>')}-coupled fibres`, 'Waves in N-coupled fibres'],
  [`Decay of${math('\n<msup>\n<mi>B</mi> <mn>0</mn></msup>\n')}mesons`, 'Decay of B⁰ mesons'],
  [`Bi${math('<msub><mrow/><mn>2</mn></msub>')}Se, the ${math('<mi>n</mi>')}th`, 'Bi₂Se, the nth'],
  [math('<mfrac><mn>1</mn><msqrt><mi>n</mi></msqrt></mfrac>'), '1/(√n)'],
  [math('<mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts>'), '¹⁴C'],
  [`<alternatives><tex-math>$k$</tex-math>${math('<mi>k</mi>')}</alternatives>`, 'k'],
])('reads %j, escaped or not', (written, title) => {
  expect(item('', `<![CDATA[${written}]]>`)?.title).toBe(title);
  expect(item('', written)?.title).toBe(title);
});

test.each([
  'Volume 12, Issue 3, March 2026, Page 41-55<br/>. <br/>',
  '. <br/>',
  'Vol. 7, No. 2',
  'Annals of Moths 41(2): 7–19',
  'Moths, Vol. 24, Pages 123: Moths at night',
  '[No abstract available]',
  'Abstract not available.',
  'Abstract: N/A',
  '<a href="/1">Read more »</a>',
])('%j is no abstract', (text) => {
  expect(described(text)?.abstract).toBeNull();
});

test.each([
  'Volume 3 of the atlas is reviewed.',
  'Sexes were 1:2 in 12(3) traps.',
  'PDF files are parsed.',
  '雌雄比为1:2。',
])('%j is an abstract', (text) => {
  expect(described(text)?.abstract).toBe(text);
});

test.each([
  [['MothKeys 41: 7-19', 'DOI: 10.5555/moth.41', 'Abstract: They fly.', 'HTML', 'XML', 'PDF']],
  [['Research article', 'Abstract: They fly.', 'https://doi.org/10.5555/moth.41']],
  [['They fly.', 'Moths doi: 10.5555/moth.41.', 'Keywords: moths', 'Full text | PDF']],
])('finds the abstract and DOI in %j, and keeps the id', (paragraphs) => {
  expect(described(...paragraphs)).toMatchObject({
    abstract: 'They fly.',
    doi: '10.5555/moth.41',
    externalId: 'https://example.org/1',
  });
});

test('takes no DOI from a sentence, or from among several', () => {
  expect(described('Data are at doi:10.5555/1')?.doi).toBeNull();
  expect(described('DOI: 10.5555/1', 'DOI: 10.5555/2')?.doi).toBeNull();
});

test("does not take a paper's title for its journal", () => {
  const venue = (name: string) =>
    item(`<prism:publicationName>${name}</prism:publicationName>`)?.venue;
  expect(['Moths at night.', 'Annals of Moths'].map(venue)).toEqual([null, 'Annals of Moths']);
});

test.each([
  '<pubdate>Sat, 26 Dec 2026 08:00:00 GMT</pubdate>',
  '<PubDate>Sat, 12/26/2026 - 08:00</PubDate>',
  '<pubDate>Sat Dec 26 08:00:00 CST 2026</pubDate>',
  '<pubDate>sam., 26 déc. 2026 08:00:00 +0100</pubDate>',
  '<pubDate>26 de diciembre de 2026</pubDate>',
  '<pubDate>2026年12月26日</pubDate>',
  '<pubDate>1798272000</pubDate>',
  '<prism:coverDate>2026 Dec 26</prism:coverDate>',
])('finds the day in %s', (field) => {
  expect(item(field)?.publishedOn).toBe('2026-12-26');
});

test.each([
  ['林晓舟,周望山', ['林晓舟', '周望山']],
  ['林晓舟1，周望山2*、欧阳一', ['林晓舟', '周望山', '欧阳一']],
  ['林晓舟（蛾类研究所）；周望山 等', ['林晓舟', '周望山']],
  ['林晓舟 周望', ['林晓舟', '周望']],
  ['林舟, 周望', ['林舟', '周望']],
  ['林, 晓舟', ['林晓舟']],
  ['山田, 太郎; 佐々木 花子', ['山田 太郎', '佐々木 花子']],
  ['김나방, 이등불', ['김나방', '이등불']],
  ['Ida Tamm<sup>1,2</sup>, Jo Ek<sup>3</sup>', ['Ida Tamm', 'Jo Ek']],
])('splits the authors %j', (line, authors) => {
  expect(item(`<author>${line}</author>`)?.authors).toEqual(authors);
});

test.each([
  'They fly.<br>They land.',
  '<p>They fly.<p>They <i>land.',
  'They fly.</p> <img src=a.png >They land.',
  '<b><i>They fly.</b></i> They land.',
])('reads HTML that is not XML: %s', (text) => {
  const fields = `<description>${text}</description><author>Ida Tamm</author>`;
  expect(item(fields)).toMatchObject({ abstract: 'They fly. They land.', authors: ['Ida Tamm'] });
});

test("reads past an unclosed tag in the feed's own description", () => {
  const { entries } = parse(rss('<description>A<br>B</description><item><title>C</title></item>'));
  expect(entries).toMatchObject([{ title: 'C' }]);
});

test.each(['<br><link>a</link>', '<description>a<br><link>b</link>'])(
  'sets aside an item whose fields are swallowed by %s',
  (fields) => {
    const feed = rss(`<item><title>A</title>${fields}</item><item><title>B</title></item>`);
    expect(parse(feed)).toMatchObject({ entries: [{ title: 'B' }], setAside: [{ position: 1 }] });
  },
);
