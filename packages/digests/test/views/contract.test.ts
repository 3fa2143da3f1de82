import { readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import { expect, test } from 'vitest';
import { accentShades } from '../../src/views/accent.ts';
import { NOTICE_NAMES } from '../../src/views/contract.ts';
import { sampleDigests, sampleNotices } from '../../src/views/samples.ts';
import { VIEW_TYPES } from '../../src/views/view-types.ts';
import { newsletter } from '../templates/operator-folder.ts';

const samples = sampleDigests(newsletter);

function expectType(value: unknown, type: string, path: string): void {
  if (type.endsWith('?')) {
    if (value !== null) expectType(value, type.slice(0, -1), path);
  } else if (type.endsWith('[]')) {
    for (const each of value as unknown[]) expectType(each, type.slice(0, -2), path);
  } else if (VIEW_TYPES[type]) {
    const fields = VIEW_TYPES[type];
    expect(Object.keys(value as object).sort(), path).toEqual(Object.keys(fields).sort());
    for (const [name, each] of Object.entries(value as object))
      expectType(each, fields[name] ?? '', `${path}.${name}`);
  } else expect(typeof value, path).toBe(type === 'text' ? 'string' : type);
}

test('views hold exactly the declared variables, with their types', () => {
  for (const view of [samples.sample, samples.awkward]) expectType(view, 'Digest', 'digest');
  for (const name of NOTICE_NAMES)
    expectType(sampleNotices(newsletter, name).awkward, 'Notice', name);
});

test('the documented variables are the declared ones', () => {
  const page = readFileSync(assetPath('docs', 'templates.md'), 'utf8');
  const documented: typeof VIEW_TYPES = {};
  for (const section of page.split('\n### ').slice(1))
    for (const [, owner, field = '', type = ''] of section.matchAll(
      /^\| `(?:(\w+)\.)?(\w+)` \| `(\S+)`/gm,
    )) {
      const name = owner ?? section.slice(0, section.indexOf('\n'));
      documented[name] = { ...documented[name], [field]: type };
    }
  expect(documented).toEqual(VIEW_TYPES);
});

test('a review has each paper once: the best as leads, then threads, then the rest', () => {
  for (const { items, review, moreCount } of Object.values(samples)) {
    const rest = [...review.threads, ...review.sections].flatMap((part) => part.items);
    const ids = (list: typeof items): number[] => list.map(({ paper }) => paper.id).sort();
    expect(ids([...review.leads, ...rest])).toEqual(ids(items));
    expect(review.leads).toEqual(items.slice(0, review.leads.length));
    expect(review.sections.reduce((sum, section) => sum + section.moreCount, 0)).toBe(moreCount);
  }
  const { single, awkward, full } = samples;
  expect([single, awkward, full].map(({ review }) => review.leads.length)).toEqual([1, 2, 3]);
  expect(single.review.sections).toEqual([]);
  expect(awkward.review.threads.map(({ items }) => items.length)).toEqual([2]);
});

test('awkward papers are cut to size, keep a link and know their direction', () => {
  const [markup, arabic, endless, unbroken, bare] = samples.awkward.items.map(({ paper }) => paper);
  expect([markup?.direction, arabic?.direction]).toEqual(['ltr', 'rtl']);
  expect(endless?.title).toHaveLength(400);
  expect(endless?.abstract).toHaveLength(3000);
  expect(endless?.byline).toBe('Author 1, Author 2, Author 3 and 497 others');
  expect(unbroken?.byline).toHaveLength(120);
  expect(bare).toMatchObject({ url: bare?.pageUrl, byline: '', summary: null, upvotes: 0 });
});

test('an accent is changed only as far as reading needs', () => {
  expect(accentShades('#9a3412')).toEqual({ accentOnLight: '#9a3412', accentOnDark: '#f19d82' });
  expect(accentShades('#FFFF00')).toEqual({ accentOnLight: '#666600', accentOnDark: '#ffff00' });
  expect(accentShades('#000000')).toEqual({ accentOnLight: '#000000', accentOnDark: '#b3b3b3' });
});
