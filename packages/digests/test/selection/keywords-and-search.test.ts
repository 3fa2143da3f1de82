import { searchPapers } from '@offprint/papers';
import { addPapers, testInstance } from '@offprint/testing';
import { expect, test } from 'vitest';
import { phraseFinder } from '../../src/selection/readers-words.ts';

const SPELLINGS = [
  ['LLM', 'LLMs'],
  ['GPU', 'GPUs'],
  ['reward LM', 'reward LMs'],
  ['3D CNN', '3D-CNNs'],
  ['GPT4 judge', 'GPT4s judges'],
  ['null hypothesis', 'null hypotheses'],
  ['diffusion policy', 'Diffusion Policies'],
  ['bias', 'biases'],
  ['Gauß', 'GAUSS'],
  ['Poincaré', 'poincare'],
  ['C++'],
  ['C'],
  ['news'],
  ['new'],
  ['语言模型'],
];

test('a keyword or muted word and the same word in search find the same papers', async () => {
  const instance = await testInstance();
  const papers = await addPapers(
    instance,
    SPELLINGS.flat().map((words, i) => ({ title: `Note ${i} on ${words} today`, abstract: null })),
  );
  const withKeyword = phraseFinder(papers);
  const search = (text: string) => searchPapers(instance.db, text, {}, { offset: 0, limit: 99 });
  const ids = (found: Iterable<{ id: number }>) => new Set([...found].map(({ id }) => id));

  for (const spellings of SPELLINGS) {
    for (const words of spellings) {
      const expected = withKeyword(words);
      expect(expected.size, words).toBe(spellings.length);
      const found = await search(`"${words}"`);
      expect(ids(found.papers), words).toEqual(ids(expected));
      for (const { title } of found.papers) expect(found.matchesIn(title), title).toHaveLength(1);
      const unmuted = papers.filter((paper) => !expected.has(paper));
      expect(ids((await search(`today -"${words}"`)).papers), words).toEqual(ids(unmuted));
    }
  }
});
