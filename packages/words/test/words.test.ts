import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexTerms, plainWords, splitWords, stemsOf, wordsAndNumbers } from '../src/index.ts';

describe('words', () => {
  it.each([
    ['Quantisation', 'quantization'],
    ['world modelling', 'World-Models'],
    ['behaviours', 'behavior'],
    ['policies', 'policy'],
    ['GUIs', 'GUI'],
    ['Schrödinger', 'schrodinger'],
  ])('meet in %s and %s', (one, other) => {
    expect(stemsOf(one)).toEqual(stemsOf(other));
  });

  it('stay apart when derivation changes the subject', () => {
    expect(stemsOf('generation')).not.toEqual(stemsOf('generalisation'));
  });

  it('lie in order within any text', () => {
    const inOrder = fc.property(fc.string({ unit: 'binary' }), (text) => {
      const bounds = splitWords(text).flatMap(({ start, end }) => [start, end]);
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      expect(bounds.at(-1) ?? 0).toBeLessThanOrEqual(text.length);
    });
    fc.assert(inOrder, { seed: 1 });
  });
});

it('keeps the words that the search index and the duplicate keys were stored with', () => {
  const text = 'Łukasz’s C++ GPT4 models reach 71.4% 推理';
  expect(plainWords(text)).toBe('lukasz s cx43xx43x gpt4 models reach 71 4 x25512x x29702x');
  expect(wordsAndNumbers(text).join(' ')).toBe('lukasz s c gpt 4 model reach 71.4 推 理');
});

it('finds through the index the dot products that a scan of every text gives', () => {
  const vector = fc
    .array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 9 })))
    .map((entries) => new Map(entries));
  const agrees = fc.property(fc.array(vector), vector, (texts, query) => {
    const index = indexTerms(
      texts.map((text) => ({
        terms: Int32Array.from(text.keys()),
        weights: Float32Array.from(text.values()),
      })),
    );
    const scanned = texts.map((text) =>
      [...query].reduce((sum, [term, weight]) => sum + weight * (text.get(term) ?? 0), 0),
    );
    expect([...index(query)]).toEqual(scanned);
  });
  fc.assert(agrees, { seed: 1 });
});
