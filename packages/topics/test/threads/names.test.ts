import { splitWords } from '@offprint/words';
import { expect, test } from 'vitest';
import { spellName } from '../../src/threads/names.ts';

test.for<[name: string, title: string, abstract: string | null]>([
  [
    'Off-road planning',
    'Off-Road Planning',
    'Off-Road Planning (ORP) is hard. We do off-road planning.',
  ],
  ['Sparse Hopfield memory', 'Sparse Hopfield Memory', 'We use a sparse Hopfield memory.'],
  ['Tiny LLMs', 'Tiny LLMs', 'A tiny LLM is slow, and a tiny LLM is cheap.'],
  ['fMRI decoding', 'fMRI Decoding', 'On fMRI decoding.'],
  ['Dirty data', 'Dirty-Data Mining', 'Dirty-data mining needs dirty data.'],
  ["Parkinson's speech", "Parkinson's Speech", "Parkinson's speech is quiet."],
  ['K-means seeding', '$k$-Means Seeding', 'On $k$-means seeding.'],
  ['Kelp farming', 'Kelp Farming', null],
  ['Kelp farming', 'KELP FARMING', 'On kelp farming.'],
])('"%s" is the name for the title "%s"', ([name, title, abstract]) => {
  const stems = splitWords(name).map(({ stem }) => stem);
  expect(spellName(stems, [{ title, abstract }])).toBe(name);
});
