import { expect, test } from 'vitest';
import { authorFinder, phraseFinder } from '../../src/selection/readers-words.ts';

const has = (title: string, phrase: string) =>
  phraseFinder([{ title, abstract: null }])(phrase).size > 0;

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

const finds = async (typed: string, ...authors: string[]) =>
  (
    await authorFinder(
      authors.map((name) => ({ authors: [name] })),
      async () => false,
    )(typed)
  ).flatMap((paper) => paper.authors);

test.each([
  'Ada B. Example Jr.',
  'Ada Example, Jr.',
  'Example, Jr., Ada',
  'Example III, Ada',
  'A. Example',
  'Example, A.',
  'Example A',
  'Example Ada',
  'ada example',
])('"%s" is Ada Example', async (name) => {
  expect(await finds(name, 'Ada Example', 'Bo Example', 'Ada Sample')).toEqual(['Ada Example']);
});

test('a surname that looks like a generation is kept', async () => {
  expect(await finds('Naoko Ii', 'Naoko Ii', 'Naoko')).toEqual(['Naoko Ii']);
});

test('a name is read backwards only when nobody has it forwards, and a surname alone is nobody', async () => {
  expect(await finds('Yang Li', 'Yang Li', 'Li Yang')).toEqual(['Yang Li']);
  expect(await finds('Li', 'Yang Li')).toEqual([]);
});
