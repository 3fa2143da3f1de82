import { describe, expect, it } from 'vitest';
import { passageOf } from '../../src/tagger/passage.ts';
import { createPhraseFinder, phraseSignals, withoutSpans } from '../../src/tagger/phrases.ts';

function found(phrases: string[], title: string, abstract: string | null = null) {
  const passage = passageOf({ title, abstract });
  const { text, words } = passage;
  return createPhraseFinder(phrases)(passage).map(({ first, last }) =>
    text.slice(words[first]?.start, words[last]?.end),
  );
}

describe('words', () => {
  it('are read from the start of an oversized title and abstract', () => {
    const passage = passageOf({ title: 'a '.repeat(1e6), abstract: 'b '.repeat(1e6) });
    expect([passage.titleWords, passage.words.length]).toEqual([500, 4999]);
  });
});

describe('phrases', () => {
  it('match whole words only', () => {
    expect(found(['RAG'], 'Storage for fragile RAG')).toEqual(['RAG']);
  });

  it('prefer the longest match', () => {
    const phrases = ['computer use', 'computer-use agent'];
    expect(found(phrases, 'Computer Use Agents and computer use')).toEqual([
      'Computer Use Agents',
      'computer use',
    ]);
  });

  it('do not run across punctuation or from the title into the abstract', () => {
    expect(found(['world model'], 'A small world', 'Models of the world. Models fail.')).toEqual(
      [],
    );
  });

  it('cross punctuation that they contain themselves', () => {
    expect(found(['plan, then act'], 'Plan, then act')).toEqual(['Plan, then act']);
  });

  it('match scripts that have no spaces', () => {
    expect(found(['联邦学习'], '面向医院的联邦学习方法')).toEqual(['联邦学习']);
  });

  it('are summed up by where and how often they occur', () => {
    const passage = passageOf({ title: 'Hives', abstract: 'A hive has a queen.' });
    const hits = createPhraseFinder(['hive', 'queen'])(passage);
    expect(phraseSignals(passage, hits)).toEqual([1, 1, 1, Math.log1p(2), Math.log1p(2)]);
  });

  it('leave a gap that no phrase crosses when they are hidden', () => {
    const passage = passageOf({ title: 'World class models', abstract: null });
    const rest = withoutSpans(passage, [{ first: 1, last: 1 }]);
    expect(rest.titleWords).toBe(2);
    expect(createPhraseFinder(['world model'])(rest)).toEqual([]);
  });
});
