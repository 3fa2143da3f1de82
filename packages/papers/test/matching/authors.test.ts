import { expect, it } from 'vitest';
import { countSharedAuthors, parseAuthors } from '../../src/matching/authors.ts';
import { authorKeys } from '../../src/matching/name-keys.ts';

const shared = (a: string[], b: string[]) => countSharedAuthors(parseAuthors(a), parseAuthors(b));

it.each([
  ['Ada M. Okafor', 'A. Okafor'],
  ['Ada M. Okafor', 'Okafor, Ada'],
  ['Ada M. Okafor', 'Okafor AM'],
  ['Ada M. Okafor', 'Okafor, A. M.'],
  ['Ada M. Okafor', 'AM Okafor'],
  ['Ada Okafor', 'ADA OKAFOR'],
  ['Ada Okafor', 'Ada Okafor (University of Somewhere)'],
  ['Sam Reed, Jr.', 'Sam Reed'],
  ['Jürgen Weiß', 'Jurgen Weiss'],
  ['Pieter van der Berg', 'van der Berg P'],
  ['Xiao-Ming Li', 'Xiaoming Li'],
  ['Xiaoming Li', 'Li Xiaoming'],
  ['Xiaoming Li', 'Xiaoming LI'],
  ["Niamh O'Dea", 'Niamh O’Dea'],
  ['李明', '李明'],
])('takes %s and %s for one person', (a, b) => {
  expect([shared([a], [b]), shared([b], [a])]).toEqual([1, 1]);
});

it.each([
  ['Wei Wang', 'Wen Wang'],
  ['Okafor AM', 'Ben Okafor'],
  ['Anonymous', 'Anonymous'],
  ['et al.', 'et al.'],
])('does not take %s and %s for one person', (a, b) => expect(shared([a], [b])).toBe(0));

it('counts each author once', () => {
  expect(shared(['Y. Wang'], ['Yi Wang', 'Yu Wang'])).toBe(1);
  expect(shared(['Yi Wang', 'Yu Wang'], ['Y. Wang'])).toBe(1);
});

it('a name that grows as its ligatures are spelt out has keys that PostgreSQL can hold', () => {
  const lengths = authorKeys(`Ada ${'ﷺ'.repeat(190)}`).map(({ length }) => length);
  expect(Math.max(...lengths)).toBe(200);
});
