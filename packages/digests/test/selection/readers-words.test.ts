import { expect, test } from 'vitest';
import { authorKey, comparableText, phraseTest } from '../../src/selection/readers-words.ts';

const has = (title: string, phrase: string) =>
  phraseTest(phrase)(comparableText({ title, abstract: null }));

test.each([
  ['world model', 'World Models'],
  ['diffusion policy', 'Diffusion Policies'],
  ['bias', 'biases'],
  ['KV cache', 'KV-caches'],
  ['tree search', 'tree searches'],
  ['loss', 'losses'],
  ['hypothesis', 'hypotheses'],
  ['LM', 'LMs'],
  ['key', 'keys'],
])('"%s" and "%s" find each other', (one, many) => {
  expect([has(`On ${many} today`, one), has(`On ${one} today`, many)]).toEqual([true, true]);
});

test.each([
  ['news', 'new'],
  ['rat', 'rates'],
  ['plan', 'planes'],
  ['generative', 'general'],
  ['C++', 'C'],
  ['vitamin a', 'vitamin as'],
  ['(.*)', 'anything'],
])('"%s" and "%s" do not', (one, other) => {
  expect([has(other, one), has(one, other)]).toEqual([false, false]);
});

test.each(['Ada B. Example Jr.', 'Ada Example, Jr.', 'Example, Jr., Ada', 'Example III, Ada'])(
  '"%s" is Ada Example',
  (name) => {
    expect(authorKey(name)).toBe(authorKey('Ada Example'));
  },
);

test('a surname that looks like a generation is kept', () => {
  expect(authorKey('Naoko Ii')).toBe('naoko ii');
});
