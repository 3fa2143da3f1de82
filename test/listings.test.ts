import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cleanAbstract, cleanTitle } from '../packages/papers/src/text/clean-text.ts';
import type { Entry } from '../packages/sources/src/entry.ts';
import { FormatError } from '../packages/sources/src/formats/format-error.ts';
import { parseDocument } from '../packages/sources/src/formats/parse-document.ts';
import { needShared } from '../packages/testing/src/needs.ts';

const EXPECTED = '.expected.json';

interface Expected {
  title: string;
  abstractStart: string | null;
}

function captures(folder: string) {
  const names = readdirSync(folder).filter((name) => name.endsWith(EXPECTED));
  expect(names).not.toEqual([]);
  return names.map((name) => ({
    name: name.slice(0, -EXPECTED.length),
    bytes: readFileSync(join(folder, name.slice(0, -EXPECTED.length))),
    expected: JSON.parse(readFileSync(join(folder, name), 'utf8')) as
      | Expected[]
      | { error: string },
  }));
}

function summarise(entry: Entry) {
  return {
    ...entry,
    authorCount: entry.authors.length || null,
    abstractStart: entry.abstract && [...entry.abstract].slice(0, 40).join(''),
  };
}

/** The words before any TeX or Markdown, which the expected text may stop in the middle of. */
function plainStart(text: string): string {
  return cleanAbstract(text.replace(/[\\${*`^_"'~].*|\S*$/, ''));
}

describe.each(['acl', 'arxiv', 'feeds', 'huggingface', 'openreview'])(
  'captures in %s',
  (source) => {
    test('give the expected entries, or are refused', (context) => {
      for (const { name, bytes, expected } of captures(needShared(context, 'listings', source))) {
        if (!Array.isArray(expected)) {
          expect(() => parseDocument(bytes), name).toThrow(FormatError);
          continue;
        }
        const { entries, setAside } = parseDocument(bytes);
        expect.soft(setAside, name).toEqual([]);
        expect.soft(entries.map(summarise), name).toMatchObject(expected);
        expect
          .soft(new Set(entries.map((entry) => entry.externalId)).size, name)
          .toBe(entries.length);
      }
    });

    test('still agree after clean-up', (context) => {
      for (const { name, bytes, expected } of captures(needShared(context, 'listings', source))) {
        if (!Array.isArray(expected)) continue;
        const { entries } = parseDocument(bytes);
        for (const [index, { title, abstractStart }] of expected.entries()) {
          const start = plainStart(abstractStart ?? '');
          const abstract = cleanAbstract(entries[index]?.abstract ?? '');
          expect.soft(cleanTitle(entries[index]?.title ?? ''), name).toBe(cleanTitle(title));
          expect.soft(abstract.slice(0, start.length), name).toBe(start);
        }
      }
    });

    test('are refused when cut off', (context) => {
      for (const { name, bytes } of captures(needShared(context, 'listings', source))) {
        for (const share of [0.2, 0.5, 0.8, 0.99]) {
          const part = bytes.subarray(0, Math.floor(bytes.length * share));
          expect(() => parseDocument(part), `${name} at ${share}`).toThrow(FormatError);
        }
      }
    });
  },
);

test('reads every paper of the corpus', (context) => {
  const bytes = readFileSync(needShared(context, 'corpus', 'papers.jsonl.gz'));
  const { entries, setAside } = parseDocument(bytes);
  expect(setAside).toEqual([]);
  expect(entries).toHaveLength(25_966);
  expect(entries.filter((entry) => entry.externalId !== `arxiv:${entry.arxivId}`)).toEqual([]);
});
