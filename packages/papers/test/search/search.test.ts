import { addPapers, onPostgres, testInstance } from '@offprint/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchPapers } from '../../src/index.ts';

const PAPERS = [
  {
    title: 'Poincaré maps for Gödel numbers',
    authors: ['José Müller', 'Łukasz Straße'],
    abstract: 'A study of models.',
  },
  {
    title: 'Safer C++ templates',
    authors: ['Wei He'],
    abstract: 'We compare with C# and GPT-4.',
    arxivId: '2607.90001',
  },
  {
    title: 'Plain C is enough',
    authors: ['An Do'],
    abstract: 'The reward of the process is modelled.',
    doi: '10.1234/Plain.C',
  },
  { title: '大语言模型的推理', authors: ['王小明'], abstract: '我们研究强化学习。' },
  { title: 'Process reward models', authors: ['Ada Example'], abstract: 'Process rewards help.' },
];

test.for(['embedded', 'PostgreSQL'])('search behaves on %s', async (stack, context) => {
  const instance = await testInstance(stack === 'embedded' ? {} : await onPostgres(context));
  await addPapers(instance, PAPERS);
  const search = (text: string, offset = 0) =>
    searchPapers(instance.db, text, {}, { offset, limit: 10 });
  const cases: Record<string, number[]> = {
    'poincare GODEL': [0],
    'Poincare\u0301': [0],
    'jose muller': [0],
    '"lukasz strasse"': [0],
    'C++': [1],
    'c#': [1],
    C: [2],
    'gpt-4': [1],
    '"Wei He"': [1],
    '"An Do"': [2],
    语言模型: [3],
    强化学习: [3],
    模语: [],
    王小明: [3],
    'process reward': [4, 2],
    '“process reward”': [4],
    'process reward -plain': [4],
    'the theory of nothing': [],
    'a study on model': [0],
    'https://arxiv.org/pdf/2607.90001v3.pdf': [1],
    'arXiv:2607.90001': [1],
    'https://doi.org/10.1234/plain.c': [2],
    '-plain': [],
  };
  for (const [text, expected] of Object.entries(cases)) {
    const { papers, total } = await search(text);
    const found = papers.map((paper) => PAPERS.findIndex(({ title }) => title === paper.title));
    expect([text, found, total]).toEqual([text, expected, expected.length]);
  }
  expect(await search('process reward', 1)).toMatchObject({
    total: 2,
    papers: [{ title: 'Plain C is enough' }],
  });

  const marked = async (query: string, text: string) =>
    (await search(query)).matchesIn(text).map(({ start, end }) => text.slice(start, end));
  expect(await marked('"process reward"', 'Process rewards help the process.')).toEqual([
    'Process rewards',
  ]);
  expect(await marked('godel', 'Poincaré maps for Gödel numbers')).toEqual(['Gödel']);
  expect(await marked('语言模型', '大语言模型的推理')).toEqual(['语言模型']);

  const signs = fc.constantFrom(
    '"',
    "'",
    '\\',
    '&',
    '|',
    '!',
    ':*',
    '(',
    '<->',
    '-',
    ' ',
    'a',
    '\u0301',
    '😀',
    '%',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: signs, maxLength: 12 }), async (text) => {
      expect((await search(text)).total).toBeLessThanOrEqual(PAPERS.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('words that stand side by side rank above the same words apart', async () => {
  const instance = await testInstance();
  await addPapers(instance, [
    { title: 'Together', abstract: 'Moths and their lamps. A light trap is tried. It works.' },
    { title: 'Apart', abstract: 'A trap of light, and a trap with light, trail light and trap.' },
  ]);
  const { papers } = await searchPapers(instance.db, 'light trap', {}, { offset: 0, limit: 9 });
  expect(papers.map(({ title }) => title)).toEqual(['Together', 'Apart']);
});
