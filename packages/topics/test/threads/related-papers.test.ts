import { expect, test } from 'vitest';
import type { ThreadPaper } from '../../src/threads/find-threads.ts';
import { relatedPapers } from '../../src/threads/related-papers.ts';
import { paper } from './invented-papers.ts';

const kelp = paper('kelp', 'Kelp farming with drones', 'Drones watch kelp ropes in cold water.');
const ropes = paper('ropes', 'Ropes for kelp farming', 'Kelp ropes wear out in cold water.');
const drones = paper('drones', 'Drones for bridges', 'Drones watch bridges rust.');
const seaweed = paper('seaweed', 'Growing seaweed', null);
const tax = paper('tax', 'Tax law', 'Forms are long.');
const pool = [tax, seaweed, drones, kelp, ropes];

const related = async (to: ThreadPaper, among: ThreadPaper[], count: number) =>
  (await relatedPapers(to, among, count)).map(({ id }) => id);

test('the closest come first, without the paper itself or unrelated ones', async () => {
  expect(await related(kelp, pool, 5)).toEqual(['ropes', 'drones']);
  expect(await related(kelp, pool, 1)).toEqual(['ropes']);
});

test('vectors relate papers that share no word', async () => {
  const vector = Float32Array.of(0.6, 0.8);
  expect(await related({ ...kelp, vector }, [tax, { ...seaweed, vector }], 5)).toEqual(['seaweed']);
});

test('an empty pool has no related papers', async () => {
  expect(await related(kelp, [], 5)).toEqual([]);
});
