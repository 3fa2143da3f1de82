import { describe, expect, test } from 'vitest';
import {
  ARXIV_API,
  ARXIV_ATOM,
  ARXIV_CATCH_UP,
  ARXIV_CHANNEL,
  ARXIV_RSS,
  arxivApi,
  arxivPage,
  atom,
  firstEntry,
  listed,
  parse,
  rss,
} from './documents.ts';

describe('feeds', () => {
  test('give the announcement day and keep TeX and angle brackets', () => {
    const { entries, ...document } = parse(ARXIV_RSS);
    expect(document).toEqual({
      format: 'arxiv-feed',
      day: '2026-03-03',
      total: null,
      setAside: [],
    });
    expect(entries[0]).toEqual({
      externalId: '2603.00010',
      title: 'Counting Moths when $n<5$',
      abstract: 'We count <think> tags &amp; moths.',
      authors: ["Ren\\'e Tamm", 'Zoë Brandt'],
      arxivId: '2603.00010',
      doi: '10.1000/Moth.1',
      url: 'https://arxiv.org/abs/2603.00010',
      pdfUrl: 'https://arxiv.org/pdf/2603.00010',
      codeUrl: null,
      projectUrl: null,
      categories: ['cs.CL', 'cs.AI'],
      version: 1,
      announce: 'new',
      publishedOn: '2026-03-03',
      listedOn: '2026-03-03',
      venue: null,
      subjectArea: null,
      organisation: null,
      upvotes: null,
      commentCount: null,
    });
  });

  test('do not date a replacement by its announcement', () => {
    expect(parse(ARXIV_RSS).entries[1]).toMatchObject({
      arxivId: 'math/0611800',
      version: 3,
      announce: 'replace-cross',
      publishedOn: null,
    });
  });

  test('read the same in Atom', () => {
    expect(parse(ARXIV_ATOM)).toMatchObject({
      format: 'arxiv-feed',
      day: '2026-03-03',
      entries: [{ abstract: 'We count.', announce: 'cross', categories: ['cs.LG', 'cs.CL'] }],
    });
  });

  test('are empty on a day without an announcement', () => {
    expect(parse(rss('', ARXIV_CHANNEL))).toMatchObject({ entries: [], day: '2026-03-03' });
  });

  test('take the day in New York from a build time', () => {
    const feed = atom(
      '<title>cs updates on arXiv.org</title><updated>2026-03-08T03:00:00Z</updated>',
    );
    expect(parse(feed).day).toBe('2026-03-07');
  });

  test('report an unknown category', () => {
    expect(() => parse(rss('', '<title>Feed error for query cs.XX</title>'))).toThrow(/cs\.XX/);
  });

  test('set aside an item without an id', () => {
    const { entries, setAside } = parse(
      ARXIV_RSS.replace('<item>', '<item><title>Lost</title></item><item>'),
    );
    expect(entries).toHaveLength(2);
    expect(setAside).toEqual([
      { position: 1, externalId: null, reason: 'It has no arXiv id.', excerpt: 'Lost' },
    ]);
  });
});

describe('the search API', () => {
  test('gives the total, and the primary category first', () => {
    expect(parse(ARXIV_API)).toMatchObject({
      format: 'arxiv-api',
      total: 41,
      entries: [
        {
          title: '0',
          abstract: 'We count.',
          authors: ['Zoë Brandt'],
          categories: ['cs.CL', 'cs.AI'],
          publishedOn: '2026-02-27',
          listedOn: null,
          announce: null,
        },
      ],
    });
  });

  test('has an error that only looks like a paper', () => {
    const error =
      '<entry><id>https://arxiv.org/api/errors#x</id><title>Error</title><summary>bad id</summary></entry>';
    expect(() => parse(arxivApi(error, 1))).toThrow('arXiv reports an error: "bad id".');
  });

  test('may be empty only past the last result', () => {
    expect(parse(arxivApi('', 0))).toMatchObject({ entries: [], total: 0 });
    expect(parse(arxivApi('', 41, 41))).toMatchObject({ entries: [], total: 41 });
    expect(() => parse(arxivApi('', 41, 20))).toThrow('empty page at result 20 of 41');
  });
});

describe('pages', () => {
  test('give the day of a catch-up, its total and its three sections', () => {
    const { entries, ...document } = parse(ARXIV_CATCH_UP);
    expect(document).toMatchObject({ format: 'arxiv-page', day: '2026-03-03', total: 3 });
    expect(entries.map(({ arxivId, announce, listedOn }) => [arxivId, announce, listedOn])).toEqual(
      [
        ['2603.00010', 'new', '2026-03-03'],
        ['2501.00020', 'cross', '2026-03-03'],
        ['cs/0112017', 'replace', '2026-03-03'],
      ],
    );
  });

  test('restore hidden addresses, and leave out labels and affiliations', () => {
    expect(firstEntry(ARXIV_CATCH_UP)).toMatchObject({
      title: 'Moths & Lamps',
      abstract: 'See code at https://example.org/moths.',
      authors: ['Ida Tamm', 'Zoë Brandt'],
      categories: ['cs.LG', 'physics.optics'],
      version: 2,
    });
  });

  test('date each entry of a page with several days', () => {
    const page = arxivPage(`<div>Total of 408 entries :</div>
      <h3>Mon, 2 Mar 2026 (continued, showing last 1 of 47 entries )</h3>${listed('2603.00010')}
      <h3>Fri, 27 Feb 2026 (showing first 1 of 110 entries )</h3>${listed('2602.00020')}`);
    expect(parse(page)).toMatchObject({
      day: null,
      total: 408,
      entries: [{ listedOn: '2026-03-02', abstract: null }, { listedOn: '2026-02-27' }],
    });
  });

  test('do not take a total from an abstract', () => {
    expect(parse(arxivPage(listed('2603.00010', '', 'A total of 9 entries.'))).total).toBeNull();
  });

  test('are empty only when they say so', () => {
    const heading = '<h3>Showing new listings for Tuesday, 3 March 2026</h3>';
    expect(parse(arxivPage(`${heading}<p>No updates today.</p>`))).toMatchObject({
      entries: [],
      day: '2026-03-03',
      total: 0,
    });
    expect(() => parse(arxivPage(heading))).toThrow('does not say that there are none');
  });

  test('are refused when a heading counts more entries than follow it', () => {
    expect(() => parse(ARXIV_CATCH_UP.replace('1 of 1', '2 of 2'))).toThrow('has 1 entries under');
  });
});
