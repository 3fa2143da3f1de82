import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormatError } from '../../src/formats/format-error.ts';
import { parseDocument } from '../../src/formats/parse-document.ts';
import { firstEntry, parse } from './documents.ts';

const A = '{"id":"a","title":"Moths"}';
const B = '{"id":"b","title":"Lamps"}';

function paper(fields: object) {
  return parse(`${A}\n${JSON.stringify({ id: 'b', title: 'Lamps', ...fields })}\n`);
}

test('reads every field', () => {
  const fields = {
    abstract: 'We\ncount.',
    authors: ['Tamm, Ida'],
    arxivId: '2603.00010',
    publishedAt: '2026-03-03',
    categories: ['cs.CL'],
    url: 'https://example.org/b',
  };
  expect(paper(fields).entries[1]).toMatchObject({
    externalId: 'b',
    abstract: 'We count.',
    authors: ['Tamm, Ida'],
    arxivId: '2603.00010',
    publishedOn: '2026-03-03',
    categories: ['cs.CL'],
    url: 'https://example.org/b',
  });
});

test('needs only an id and a title', () => {
  const nulls = {
    abstract: null,
    authors: null,
    arxivId: null,
    publishedAt: null,
    categories: null,
    url: null,
  };
  expect(paper(nulls).entries[1]).toEqual(firstEntry(B));
  expect(parse(B)).toMatchObject({
    format: 'papers-file',
    entries: [{ abstract: null, authors: [] }],
  });
});

test.each(['0', '2403.15670', '12345678901234567890'])('keeps the digits of the id %s', (id) => {
  expect(firstEntry(`{"about":{"id":5},"id": ${id},"title":1984}`)).toMatchObject({
    externalId: id,
    title: '1984',
  });
});

test('reads lists written as one string, and keys in other styles', () => {
  expect(
    paper({
      Authors: 'Ida Tamm, Jo Ek and Zoë Brandt',
      categories: 'cs.CL cs.AI',
      arxiv_id: 'arXiv:2603.00010v2',
    }).entries[1],
  ).toMatchObject({
    authors: ['Ida Tamm', 'Jo Ek', 'Zoë Brandt'],
    categories: ['cs.CL', 'cs.AI'],
    arxivId: '2603.00010',
    version: 2,
  });
});

test.each([
  ['2026-03-03T23:30:00-05:00', '2026-03-03'],
  [Date.UTC(2026, 2, 3), '2026-03-03'],
  [2026, null],
])('reads the date %j', (publishedAt, day) => {
  expect(paper({ publishedAt }).entries[1]?.publishedOn).toBe(day);
});

test.each([
  [{ id: null }, 'It has no id.'],
  [{ id: 'b\0' }, 'Its id has unprintable characters.'],
  [{ title: '\u200b' }, 'It has no title.'],
  [{ title: 'x'.repeat(2001) }, 'Its title is longer than 2000 characters.'],
  [{ abstract: ['We'] }, 'Its abstract is not text.'],
  [
    { publishedAt: '01/02/2026' },
    'Its date, "01/02/2026", is impossible or ambiguous: write YYYY-MM-DD.',
  ],
])('sets aside a bad record, case %#', (fields, reason) => {
  expect(paper(fields)).toMatchObject({
    entries: [{ externalId: 'a' }],
    setAside: [{ position: 2, reason }],
  });
});

test.each(['\n', '\r\n', '\r'])(
  'sets aside bad lines by number, with lines ending in %j',
  (end) => {
    const { entries, setAside } = parse(['[1]', A, '', '{"id":', B, '{"id":"c","ti'].join(end));
    expect(entries.map((entry) => entry.externalId)).toEqual(['a', 'b']);
    expect(setAside.map(({ position, reason }) => [position, reason])).toEqual([
      [1, 'The line is not a JSON object.'],
      [4, 'The line is not valid JSON.'],
      [6, 'The line is cut off, or not valid JSON.'],
    ]);
  },
);

test('refuses a file with no good line', () => {
  expect(() => parse('{"title":"A"}\n{"title":"B"}')).toThrow('Entry 1: It has no id.');
});

test('reads gzip files joined end to end', () => {
  const joined = Buffer.concat([gzipSync(`\ufeff${A}\n`), gzipSync(`\ufeff${B}\n`)]);
  expect(parseDocument(joined).entries).toHaveLength(2);
});

test('refuses every truncation of a gzip file', () => {
  const packed = gzipSync(`${A}\n${B}\n`);
  for (let length = 0; length < packed.length; length++) {
    expect(() => parseDocument(packed.subarray(0, length))).toThrow(FormatError);
  }
});

test('returns every id unchanged and in order', () => {
  const id = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => text.trim() !== '');
  const property = fc.property(fc.array(id, { minLength: 1 }), (ids) => {
    const text = ids.map((id) => JSON.stringify({ id, title: 'Line\u2028separator' })).join('\n');
    expect(parse(text).entries.map((entry) => entry.externalId)).toEqual(ids);
  });
  fc.assert(property, { seed: 1 });
});

test('drops colour codes and what PostgreSQL cannot store', () => {
  expect(paper({ title: '\x1b[32mLa\0mps\ud800\x1b[0m' }).entries[1]?.title).toBe('Lamps');
});

test("reads Python's NaN as a missing value, and a count in quotes as a number", () => {
  const line = String.raw`{"id": "a", "title": "On \"NaN\"", "abstract": NaN, "upvotes": "12"}`;
  const paper = { title: 'On "NaN"', abstract: null, upvotes: 12 };
  expect(parse(line).entries).toMatchObject([paper]);
  expect(parse(`${line}\n${line}`).entries).toMatchObject([paper, paper]);
});
