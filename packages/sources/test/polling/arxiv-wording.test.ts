import { testInstance } from '@offprint/testing';
import { expect, test } from 'vitest';
import { storeDocument } from '../../src/listings.ts';
import { arxivPage, listed, parse } from '../formats/documents.ts';

const link = (address: string) => `<a href="${address}">this http URL</a>`;
const page = (abstract: string) =>
  parse(arxivPage(`<dl>${listed('2603.00010', '', abstract)}</dl>`));

test.each([
  ['http://llama.cpp', 'llama.cpp'],
  ['http://Character.AI', 'Character.AI'],
  ['http://llama.cpp/vLLM', 'llama.cpp/vLLM'],
  ['http://example.org/moths', 'http://example.org/moths'],
  ['http://www.example.org', 'http://www.example.org'],
  ['https://example.org', 'https://example.org'],
])('a link to %s on a page is read as %s', (address, text) => {
  expect(page(`See ${link(address)}.`).entries[0]?.abstract).toBe(`See ${text}.`);
});

test("a page replaces the feed's abstract only when the words have changed", async () => {
  const { db, clock } = await testInstance();
  const arrival = { source: 'arxiv-cs.AI', backfill: false, day: null, now: clock.now() };
  const stored = async () =>
    (await db.selectFrom('listings').select('abstract').execute())[0]?.abstract;
  const written = "Poincar\\'e maps are at example.org/maps and http://example.org.";
  await storeDocument(db, { ...page(written), format: 'arxiv-feed' }, arrival);
  const shown = `Poincaré maps are at ${link('http://example.org/maps')} and ${link('http://example.org')}.`;
  await storeDocument(db, page(shown), arrival);
  expect(await stored()).toBe(written);
  await storeDocument(db, page('The maps are withdrawn.'), arrival);
  expect(await stored()).toBe('The maps are withdrawn.');
});
