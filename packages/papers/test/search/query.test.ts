import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { expect, test } from 'vitest';
import { identifiersIn, proseIn } from '../../src/search/pasted.ts';
import { parseQuery } from '../../src/search/query.ts';
import { slipsOf } from '../../src/search/spelling.ts';
import { exactQuery } from '../../src/search/tsquery.ts';

const pieces = fc.constantFrom(
  ...['"', '-', ' ', ' OR ', ' et al. ', '2026', 'β', 'ö', '王', 'Y.', ',', "'", '\\', '{', '$'],
  ...['&', '!', ':*', '(', 'a', '\u0301', 'ﷺ', '½', 'title=', 'https://', '10.1234/'],
);

test('any text becomes a query of plain words and our own operators', () => {
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
      const { query } = parseQuery(proseIn(text));
      fc.pre(query.wanted.length > 0);
      const operands = exactQuery(query)
        .replace(/[(!)]/g, '')
        .split(/ (?:[&|]|<->) /);
      for (const operand of operands) expect(operand).toMatch(/^[a-z\d]+(:B)?$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('of a very long query both ends are kept, and the rest is said to be left out', () => {
  const { query, changes } = parseQuery(Array.from({ length: 100 }, (_, n) => `w${n}`).join(' '));
  const kept = query.wanted.flat().map(({ typed }) => typed);
  expect([kept[0], kept.at(-1), kept.length + changes.length]).toEqual(['w0', 'w99', 100]);
});

test('slips are the words one letter or one swap away', () => {
  const slips = slipsOf('moth');
  expect(slips).toEqual(expect.arrayContaining(['mth', 'mouth', 'math', 'mtoh', 'moths', 'oth']));
  expect(slips.filter((slip) => distance(slip, 'moth') !== 1)).toEqual(['omth', 'mtoh', 'moht']);
});

test.for([
  ['CoRR abs/2607.90011 (2026)', '2607.90011'],
  ['<https://huggingface.co/papers/2607.90011>', '2607.90011'],
  ['see arXiv:cs/0112017v1.', 'cs/0112017'],
  ['https://doi.org/10.1234%2Fabc.', '10.1234/abc'],
  ['https://www.aclweb.org/anthology/P19-1001.pdf', 'https://aclanthology.org/P19-1001/'],
  ['https://openreview.net/pdf?id=Ab1).', 'https://openreview.net/forum?id=Ab1'],
])('%s names %s', ([text = '', identifier]) => expect(identifiersIn(text)).toContain(identifier));
