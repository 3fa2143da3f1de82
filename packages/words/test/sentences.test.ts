import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitSentences } from '../src/sentences.ts';

describe('splitting sentences', () => {
  it.each([
    'Some tools, e.g. Sorrel, cope.',
    'It beats the rival (i.e. Sorrel) by 3.5 points vs. Dock v2.1 today.',
    'We extend Okafor et al. (2031) and J. R. Marsh.',
    'The U.S. Census is shown in Fig. 2 and Eq. 4.',
    'We name it Sequential Dock (Seq. Dock) for short.',
    'The bound $n! \\le 2. A$ holds.',
    'It covers moths, bats, etc. in one model.',
  ])('keeps "%s" whole', (sentence) => {
    expect(splitSentences(`${sentence} Next comes more.`)).toEqual([sentence, 'Next comes more.']);
  });

  it.each([
    ['It was set by Okafor et al.', 'We revisit it.'],
    ['Is it "solved?"', 'Not yet.'],
    ['Gates help.', 'xDock uses them.'],
    ['It costs $5 a day.', 'Others cost $10.'],
    ['The count obeys $n = a + b.$', 'Our proof is short.'],
    ['It is old.', '$k$-means is older.'],
  ])('separates "%s" from "%s"', (first, second) => {
    expect(splitSentences(`${first}\n ${second}`)).toEqual([first, second]);
  });

  it('splits Chinese, which has no spaces', () => {
    expect(splitSentences('误差为3.5%。真的吗？他说“是。”好')).toEqual([
      '误差为3.5%。',
      '真的吗？',
      '他说“是。”',
      '好',
    ]);
  });

  it('loses nothing but spaces', () => {
    const piece = fc.constantFrom('We', 'e.g.', '. ', ' ', '$', '。', '(', ')', '3.5', '\n', '😀');
    const property = fc.property(fc.string({ unit: piece, maxLength: 60 }), (text) => {
      expect(splitSentences(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    });
    fc.assert(property, { seed: 1 });
  });
});
