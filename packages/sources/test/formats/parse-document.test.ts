import { gzipSync } from 'node:zlib';
import { UserError } from '@offprint/errors';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import type { ParsedDocument } from '../../src/entry.ts';
import { FormatError } from '../../src/formats/format-error.ts';
import { MAX_DOCUMENT_BYTES, MAX_FAULTS, MAX_NODES } from '../../src/formats/limits.ts';
import { parseDocument } from '../../src/formats/parse-document.ts';
import { ARXIV_RSS, arxivPage, DOCUMENTS, listed, parse, rss } from './documents.ts';

function parseOrRefuse(bytes: Uint8Array): ParsedDocument | null {
  try {
    return parseDocument(bytes);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    expect(error.message).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    return null;
  }
}

function expectStorable(document: ParsedDocument | null): void {
  JSON.stringify(document, (key, value) => {
    if (typeof value === 'number') expect(value >>> 0 === value && value < 2 ** 31).toBe(true);
    if (typeof value !== 'string') return value;
    expect(value).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    if (/url$/i.test(key)) expect(value).toMatch(/^https?:\/\/\S+$/);
    if (/^day$|On$/.test(key)) expect(new Date(value).toISOString().slice(0, 10)).toBe(value);
    return value;
  });
}

describe.each(Object.entries(DOCUMENTS))('%s', (_, text) => {
  const bytes = Buffer.from(text);

  test('is refused wherever it is cut off', () => {
    const lengths = [...bytes.keys()];
    expect(lengths.filter((length) => parseOrRefuse(bytes.subarray(0, length)))).toEqual([]);
  });

  test('reads the same however it was saved', () => {
    const western = text.replace('米拉', 'Mila');
    const forms = [
      gzipSync(text),
      Buffer.from(`\ufeff\n${text.replaceAll('\n', '\r\n')}\r\n`),
      iconv.encode(western, 'windows-1252'),
      ...['utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'].flatMap((encoding) =>
        [true, false].map((addBOM) => iconv.encode(text, encoding, { addBOM })),
      ),
    ];
    const expected = parse(text);
    expect(expected.entries).not.toEqual([]);
    for (const form of forms) expect(parseDocument(form)).toEqual(expected);
  });

  test('gives storable entries or a refusal when damaged', () => {
    const hazards = [
      '\0',
      '\\u0000',
      '\\ud800',
      '&#0;',
      '&#xD800;',
      '&#x110000;',
      '<',
      '&',
      '"',
      '9',
      '</p>',
      '<a hasOwnProperty="" b="">',
    ];
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(8),
      fc.oneof(fc.constantFrom(...hazards), fc.string()),
    );
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const damaged = edits.reduce(
        (whole, [at, cut, added]) => whole.slice(0, at) + added + whole.slice(at + cut),
        text,
      );
      expectStorable(parseOrRefuse(Buffer.from(damaged)));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('gives storable entries or a refusal whatever JSON a field holds', () => {
  const keys = fc.constantFrom(
    ...'id title summary abstract authors upvotes publishedAt url categories venueid pdate externalIds organization'.split(
      ' ',
    ),
  );
  const records = fc.dictionary(keys, fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }), {
    maxKeys: 3,
  });
  const property = fc.property(records, (fields) => {
    const paper = { id: '2603.00010', title: 'Moths', ...fields };
    for (const value of [paper, [{ paper }], { notes: [{ ...paper, content: paper }] }]) {
      expectStorable(parseOrRefuse(Buffer.from(JSON.stringify(value))));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('encodings', () => {
  const feed = (title: string) => rss(`<item><title>${title}</title></item>`);
  const declare = (text: string, label: string) => text.replace('?>', ` encoding="${label}"?>`);
  const title = (bytes: Uint8Array, charset?: string) =>
    parseDocument(bytes, { charset }).entries[0]?.title;

  test('follow the declaration, and then the header', () => {
    expect(title(iconv.encode(feed('Моль'), 'koi8-r'), 'KOI8-R')).toBe('Моль');
    expect(title(iconv.encode(declare(feed('Łódź'), 'latin2'), 'latin2'))).toBe('Łódź');
    expect(title(iconv.encode(declare(feed('蛾の話'), 'Shift_JIS'), 'sjis'), 'utf-8')).toBe(
      '蛾の話',
    );
  });

  test('read Latin-1 as Windows-1252, as browsers do', () => {
    expect(title(iconv.encode(declare(feed('“Zoë” €'), 'ISO-8859-1'), 'cp1252'))).toBe('“Zoë” €');
  });

  test('trust valid UTF-8 over a label', () => {
    expect(title(Buffer.from(declare(feed('Zoë'), 'UTF-16')), 'iso-8859-1')).toBe('Zoë');
  });

  test('lose only a stray byte of what is served as UTF-8', () => {
    const bytes = Buffer.from(feed('米拉 caf#'));
    bytes[bytes.indexOf('#')] = 0xe9;
    expect(title(bytes, 'utf-8')).toBe('米拉 caf\ufffd');
  });

  test.each(['moth-8', 'hex'])('pass over the label %s', (label) => {
    expect(title(Buffer.from(feed('é'), 'latin1'), label)).toBe('é');
  });
});

test.each([
  ['', 'blank'],
  ['\ufeff \r\n', 'blank'],
  ['Rate exceeded.', '"Rate exceeded."'],
  ['id,title\n1,Moths', 'not XML, HTML, JSON or JSON Lines: "id,title'],
  ['%PDF-1.7', 'a PDF'],
  ['{}', 'no known format'],
  ['[1, 2]', 'no known format'],
  ['{"error":"date must be less than or equal to 2026"}', 'error: "date must be less'],
  ['{"error":{"message":"Slow down"},"notes":[]}', 'error: "Slow down"'],
  ['{"title":"Not Found","status":404}', 'error: "Not Found"'],
  ['{"name":"ChallengeRequiredError","status":403}', 'needs an account'],
  ['<html><title>Just a moment...</title></html>', 'check for robots'],
  ['<html><title>Hub</title><input type="password"></html>', 'asks for a sign-in'],
  ['<html><h1>503 Service Unavailable</h1></html>', '"503 Service Unavailable"'],
  ['<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>', 'AccessDenied'],
  ['<rss version="2.0"/>', 'neither a feed'],
  [rss('') + rss(''), 'more than one document'],
  [`${rss('')} Fatal error`, 'outside of root'],
])('names the cause of refusing %j', (text, cause) => {
  expect(() => parse(text)).toThrow(UserError);
  expect(() => parse(text)).toThrow(cause);
});

describe('limits', () => {
  test.each([
    ['deep XML', () => `<rss>${'<a>'.repeat(100_000)}`, 'nested more than 100'],
    ['deep HTML', () => `<html>${'<div>'.repeat(100_000)}`, 'nested more than 100'],
    ['deep JSON', () => '['.repeat(100_000) + ']'.repeat(100_000), 'nested more than 100'],
    ['unclosed drawings', () => `<html>${'<b><svg></b>'.repeat(MAX_FAULTS + 1)}`, 'unclosed'],
    ['wide JSON', () => `[${'0,'.repeat(MAX_NODES)}0]`, 'values'],
    [
      'nested entities',
      () => '<!DOCTYPE rss [<!ENTITY a "b"><!ENTITY c "&a;&a;">]><rss>&c;</rss>',
      'declares entities',
    ],
    [
      'external entities',
      () => '<!DOCTYPE rss [<!ENTITY a SYSTEM "moths.txt">]><rss>&a;</rss>',
      'declares entities',
    ],
    ['a long collection id', () => `<collection id="${'a'.repeat(601)}"/>`, 'id of a collection'],
    [
      'a long volume id',
      () => `<collection id="a"><volume id="${'a'.repeat(601)}"/></collection>`,
      'id of a volume',
    ],
    ['endless bad entries', () => rss('<item/>'.repeat(MAX_FAULTS + 1)), 'entries are bad'],
    ['a huge feed', () => rss(' '.repeat(MAX_DOCUMENT_BYTES)), 'larger than 32 MiB'],
  ])('refuse %s', (_, build, cause) => {
    expect(() => parse(build())).toThrow(cause);
  });

  test('admit a numeric id under a key of any length', () => {
    const { entries } = parse(`{"i${' '.repeat(70_000)}d": 7, "title": "Moths"}`);
    expect(entries[0]?.externalId).toBe('7');
  });

  // At this length a quadratic pass would run into the test's time limit.
  test.each(['<!', '<![CDATA', '<!ELEMENT'])('admit a %s that runs on, as text', (opening) => {
    const item = `<item><title>Moths ${opening}${' '.repeat(900_000)}fly</title></item>`;
    expect(parse(rss(item)).entries[0]?.title).toBe(`Moths ${opening} fly`);
  });

  test('refuse a gzip bomb', () => {
    const bomb = Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(1024 * 1024))));
    expect(() => parseDocument(bomb)).toThrow('expands to more than 32 MiB');
  });

  test('admit the 2,000 entries of a full feed or page', () => {
    const items = ARXIV_RSS.replace(/<item>.*<\/item>/s, (pair) => pair.repeat(1000));
    expect(parse(items).entries).toHaveLength(2000);
    const page = arxivPage(listed('2603.00010', '', 'We count. '.repeat(192)).repeat(2000));
    expect(parse(page).entries).toHaveLength(2000);
  });
});
