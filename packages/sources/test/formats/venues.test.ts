import { describe, expect, test } from 'vitest';
import { ACL_COLLECTION, firstEntry, note, parse } from './documents.ts';

function page(...notes: object[]): string {
  return JSON.stringify({ notes, count: 1200 });
}

describe('OpenReview', () => {
  test('gives an accepted paper its venue, area and links', () => {
    const content = {
      venue: 'MOTH 2026 Oral',
      venueid: 'MOTH.cc/2026/Conference',
      primary_area: 'lamps',
      pdf: '/pdf/0a.pdf',
      authors: ['Ida Tamm', { fullname: 'Zoë Brandt' }],
    };
    const dates = { odate: Date.UTC(2025, 9, 4), pdate: Date.UTC(2026, 0, 22, 23) };
    expect(parse(page(note(content, dates)))).toMatchObject({
      format: 'openreview',
      total: 1200,
      entries: [
        {
          externalId: 'aB3',
          venue: 'MOTH 2026 Oral',
          subjectArea: 'lamps',
          authors: ['Ida Tamm', 'Zoë Brandt'],
          url: 'https://openreview.net/forum?id=aB3',
          pdfUrl: 'https://openreview.net/pdf/0a.pdf',
          publishedOn: '2025-10-04',
          listedOn: '2026-01-22',
        },
      ],
    });
  });

  test.each(['Submission', 'Rejected_Submission', 'Desk_Rejected_Submission', 'Under_Review'])(
    'gives no venue to a %s',
    (state) => {
      const content = { venue: 'MOTH 2026', venueid: `MOTH.cc/2026/Conference/${state}` };
      expect(firstEntry(page(note(content)))).toMatchObject({ venue: null, authors: [] });
    },
  );

  test('marks withdrawn and deleted notes', () => {
    const { entries } = parse(
      page(note({ venueid: 'MOTH.cc/Withdrawn_Submission' }), note({}, { ddate: 1 }), note({})),
    );
    expect(entries.map((entry) => entry.withdrawn)).toEqual([true, true, undefined]);
  });

  test('finds the DOI of an imported record', () => {
    expect(firstEntry(page(note({ html: 'https://doi.org/10.1000/Moth%2F1' })))?.doi).toBe(
      '10.1000/Moth/1',
    );
  });

  test('sets aside a review', () => {
    expect(parse(page(note({}), note({}, { id: 'r1' }))).setAside).toMatchObject([
      { position: 2, externalId: 'r1', reason: 'It is a review or a comment, not a paper.' },
    ]);
  });

  test('ends with an empty page', () => {
    expect(parse('{"notes":[]}')).toMatchObject({ format: 'openreview', entries: [], total: null });
  });
});

describe('the ACL Anthology', () => {
  test('keeps the order of mixed content, and only the names of authors', () => {
    expect(firstEntry(ACL_COLLECTION)).toMatchObject({
      externalId: '2026.moth-main.1',
      title: 'Moth^2 in Lamps',
      abstract: 'See https://example.org/moths.',
      authors: ['Zoë Brandt', 'Mira'],
      doi: '10.18653/v1/2026.moth-main.1',
      url: 'https://aclanthology.org/2026.moth-main.1/',
      pdfUrl: 'https://aclanthology.org/2026.moth-main.1.pdf',
      venue: 'Proceedings of MOTH',
      listedOn: '2026-03-03',
    });
  });

  test('numbers papers within their volume, and marks a retraction', () => {
    expect(parse(ACL_COLLECTION).entries.slice(1)).toMatchObject([
      { externalId: '2026.moth-2.1', listedOn: '2026-04-01', withdrawn: true, pdfUrl: null },
    ]);
  });

  test.each([
    ['P19', '1', 'P19-1007'],
    ['W19', '1', 'W19-0107'],
    ['D19', '54', 'D19-5407'],
  ])('follows the old scheme in %s', (collection, volume, id) => {
    const xml = `<collection id="${collection}"><volume id="${volume}"><paper id="7"><title>T</title></paper></volume></collection>`;
    expect(firstEntry(xml)?.externalId).toBe(id);
  });
});
