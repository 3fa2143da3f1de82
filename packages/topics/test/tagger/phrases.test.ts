import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createPhraseFinder,
  phraseKey,
  phraseSignals,
  withoutSpans,
} from '../../src/tagger/phrases.ts';
import { passageOf, splitWords } from '../../src/tagger/words.ts';

function found(phrases: string[], title: string, abstract: string | null = null) {
  const passage = passageOf({ title, abstract });
  const { text, words } = passage;
  return createPhraseFinder(phrases)(passage).map(({ first, last }) =>
    text.slice(words[first]?.start, words[last]?.end),
  );
}

describe('words', () => {
  it.each([
    ['Quantisation', 'quantization'],
    ['world modelling', 'World-Models'],
    ['behaviours', 'behavior'],
    ['policies', 'policy'],
    ['GUIs', 'GUI'],
    ['Schrödinger', 'schrodinger'],
  ])('meet in %s and %s', (one, other) => {
    expect(phraseKey(one)).toBe(phraseKey(other));
  });

  it('stay apart when derivation changes the subject', () => {
    expect(phraseKey('generation')).not.toBe(phraseKey('generalisation'));
  });

  it('lie in order within any text', () => {
    const inOrder = fc.property(fc.string({ unit: 'binary' }), (text) => {
      const bounds = splitWords(text).flatMap(({ start, end }) => [start, end]);
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      expect(bounds.at(-1) ?? 0).toBeLessThanOrEqual(text.length);
    });
    fc.assert(inOrder, { seed: 1 });
  });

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
