import { expect, test } from 'vitest';
import { firstEntry, HUB_DAILY, HUB_PAPER, hubPage, parse } from './documents.ts';

const UNLISTED = { ...HUB_PAPER, submittedOnDailyAt: undefined };

test('keeps votes, comments, the organisation and only web links', () => {
  expect(parse(HUB_DAILY)).toMatchObject({
    format: 'huggingface-api',
    entries: [
      {
        externalId: '2603.00010',
        title: 'Counting Moths',
        authors: ['Zoë Brandt'],
        upvotes: 0,
        commentCount: 2,
        organisation: 'Lamp Lab',
        codeUrl: 'https://github.com/example/moths',
        projectUrl: null,
        publishedOn: '2026-02-27',
        listedOn: '2026-03-03',
      },
    ],
  });
});

test.each([
  ['the old shape', '2026-03-02T06:52:28.404Z', '2026-03-02'],
  ['a search result', '2026-02-26T19:00:00.000Z', null],
])('reads the outer date of %s for what it is', (_, publishedAt, listedOn) => {
  expect(firstEntry(JSON.stringify([{ paper: UNLISTED, publishedAt }]))?.listedOn).toBe(listedOn);
});

test('reads a bare paper', () => {
  expect(parse(JSON.stringify(HUB_PAPER))).toMatchObject({
    format: 'huggingface-api',
    entries: [{ arxivId: '2603.00010', upvotes: 0 }],
  });
});

test('reads an empty array as an empty day', () => {
  expect(parse('[]\n')).toMatchObject({ format: 'huggingface-api', entries: [] });
});

test('sets aside bad entries and keeps the rest', () => {
  const items = [null, { paper: { ...HUB_PAPER, title: ' ' } }, { paper: HUB_PAPER }];
  expect(parse(JSON.stringify(items))).toMatchObject({
    entries: [{ title: 'Counting Moths' }],
    setAside: [
      { position: 1 },
      { position: 2, externalId: '2603.00010', reason: 'It has no title.' },
    ],
  });
});

test.each([-1, 1.5, 2 ** 31, 'many'])('drops a count of %j', (upvotes) => {
  expect(firstEntry(JSON.stringify({ ...HUB_PAPER, upvotes }))?.upvotes).toBeNull();
});

test('takes the day of a page from the page, and decodes entities once', () => {
  const dailyPapers = [{ paper: { ...UNLISTED, title: 'A &amp; B' } }];
  expect(
    parse(hubPage('DailyPapers', { date: '2026-03-02T00:00:00.000Z', dailyPapers })),
  ).toMatchObject({
    format: 'huggingface-page',
    day: '2026-03-02',
    entries: [{ title: 'A &amp; B', listedOn: '2026-03-02' }],
  });
});

test('gives no day to the page of a week', () => {
  const properties = {
    dateString: '2026-03-01',
    periodType: 'week',
    dailyPapers: [{ paper: HUB_PAPER }],
  };
  expect(parse(hubPage('DailyPapers', properties))).toMatchObject({
    day: null,
    entries: [{ listedOn: '2026-03-03' }],
  });
});

test('tells an empty day page from one whose markup has changed', () => {
  expect(parse(hubPage('DailyPapers', { dailyPapers: [] })).entries).toEqual([]);
  expect(() => parse(hubPage('DailyPapers', { papers: [] }))).toThrow('no longer holds');
});

test("reads one paper's page", () => {
  const page = hubPage('PaperContent', { paper: HUB_PAPER, comments: [{}, {}, {}] });
  expect(firstEntry(page)).toMatchObject({ arxivId: '2603.00010', commentCount: 3 });
});
