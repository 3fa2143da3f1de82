import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Comparable } from '../../src/matching/comparable.ts';
import { comparePapers } from '../../src/matching/compare-papers.ts';
import { HERON, RETITLED, SIBLING } from './invented-papers.ts';

type Case = [name: string, a: Partial<Comparable>, b: Partial<Comparable>, reason: string | RegExp];

function judges(same: boolean, cases: Case[]) {
  it.each(cases)('%s', (_name, a, b, reason) => {
    const verdict = comparePapers({ ...HERON, ...a }, { ...HERON, ...b });
    expect(verdict.reason).toMatch(reason);
    expect(verdict.same).toBe(same);
    expect(comparePapers({ ...HERON, ...b }, { ...HERON, ...a }).same).toBe(same);
  });
}

const BARE = { abstract: null, authors: [] };
const STRANGERS = { authors: ['Ravi Menon', 'Lena Holm'] };
const SHORT = { title: 'Counting Birds' };

describe('one paper', () => {
  judges(true, [
    [
      'by arXiv id',
      { arxivId: '2601.00001v2' },
      { ...SIBLING, arxivId: '2601.00001' },
      'same arXiv id',
    ],
    [
      "by arXiv's DOI",
      { arxivId: '2601.00001' },
      { ...SIBLING, doi: '10.48550/arXiv.2601.00001' },
      'same arXiv id',
    ],
    ['by DOI in either case', { doi: '10.1/AB' }, { ...SIBLING, doi: '10.1/ab' }, 'same DOI'],
    ['retitled', {}, RETITLED, /^same authors, \d\d% of the abstract shared$/],
    ['rewritten', {}, { abstract: SIBLING.abstract }, 'same title and authors'],
    ['as preprint and article', { doi: '10.1/a' }, { ...RETITLED, doi: '10.2/b' }, 'same authors'],
    ['credited to a team', {}, { authors: ['Heron Team'] }, 'same title and abstract'],
    [
      'in PubMed style',
      {},
      { abstract: null, authors: ['Okafor AM', 'Weiss J'] },
      'same title and authors',
    ],
    ['known only by a long title', {}, BARE, 'same title, no authors to compare'],
    [
      'with a short title and its authors',
      SHORT,
      { ...SHORT, abstract: null },
      'same title and authors',
    ],
    [
      'before it had a name',
      {},
      { title: HERON.title.slice(7), abstract: null },
      'nearly the same title',
    ],
    [
      'with a superscript typed out',
      { title: 'M³-Net' },
      { title: 'M3Net', abstract: null },
      'same title',
    ],
  ]);
});

describe('two papers', () => {
  const preface = { title: 'Preface', abstract: null };
  const editorial = { title: 'Guest Editorial', abstract: 'No abstract is available.' };
  judges(false, [
    [
      'by arXiv id, whatever else',
      { arxivId: '2601.00001', doi: '10.1/a' },
      { arxivId: '2601.00002', doi: '10.1/a' },
      'different arXiv ids',
    ],
    ['by one team', {}, SIBLING, 'of the abstract shared'],
    ['with one title', {}, { ...STRANGERS, abstract: SIBLING.abstract }, 'different authors'],
    [
      'with one title and unrelated abstracts',
      {},
      { ...BARE, abstract: SIBLING.abstract },
      'no authors',
    ],
    ['with one short title and no authors', SHORT, { ...SHORT, ...BARE }, 'no authors'],
    ['called Preface', preface, { ...preface, ...STRANGERS }, 'generic title'],
    ['that are editorials by one editor', editorial, editorial, 'generic title'],
    ['with no words in their titles', { ...BARE, title: '?' }, { ...BARE, title: '!' }, 'generic'],
    ['from one publisher', { doi: '10.1/a' }, { ...RETITLED, doi: '10.1/b' }, 'different DOIs'],
    [
      'with close titles and no abstract',
      {},
      { title: `${HERON.title} at Sea`, abstract: null },
      'no abstract',
    ],
  ]);
});

describe('a series', () => {
  it.each([
    ['Bird Counts, Part I: Theory', 'Bird Counts, Part 2: Practice', 'different parts of a series'],
    ['Bird Counts I: Theory', 'Bird Counts II: Theory', 'differently numbered titles'],
    ['WADE 2025 Challenge Results', 'WADE2026 Challenge Results', 'different years'],
    ['The First Wader Workshop', 'The 2nd Wader Workshop', 'different editions'],
    ['Moss at WADE Task 3', 'Moss at WADE Task 4', 'differently numbered titles'],
    [HERON.title, `Author Correction: ${HERON.title}`, 'one is a correction'],
  ])('keeps "%s" from "%s" even with one abstract', (a, b, reason) => {
    const verdict = comparePapers({ ...HERON, title: a }, { ...HERON, title: b });
    expect(verdict).toEqual({ same: false, probability: 0, reason });
  });

  it.each(['Heron-2', 'Heron++', 'Heron v1.5', 'Heron II'])('takes %s for a sequel', (name) => {
    const abstract = `${HERON.abstract} ${SIBLING.abstract}`;
    const sequel = { ...HERON, title: HERON.title.replace('Heron', name), abstract };
    expect(comparePapers(HERON, sequel)).toMatchObject({ same: false, reason: 'one is a sequel' });
  });

  it.each([
    ['Bird Counts, Part II', 'Bird Counts (Part 2)'],
    ['Fast 3D Bird Counts', 'Fast 4D Bird Counts'],
  ])('sees no series in "%s" and "%s"', (a, b) => {
    expect(comparePapers({ ...HERON, title: a }, { ...HERON, title: b }).same).toBe(true);
  });
});

it('gives any two records a probability that does not depend on their order', () => {
  const text = fc.string({ unit: 'binary' });
  const paper = fc.record({
    title: fc.oneof(text, fc.constantFrom(HERON.title, RETITLED.title, 'Heron 2')),
    abstract: fc.oneof(text, fc.constantFrom(null, HERON.abstract, SIBLING.abstract)),
    authors: fc.oneof(fc.array(text), fc.shuffledSubarray(HERON.authors)),
    arxivId: fc.constantFrom(null, '', '2601.00001'),
    doi: fc.constantFrom(null, '', '10.1/a', '10.2/b'),
  });
  const check = (a: Comparable, b: Comparable) => {
    const { same, probability } = comparePapers(a, b);
    expect(probability).toBeGreaterThanOrEqual(same ? 0.5 : 0);
    expect(probability).toBeLessThanOrEqual(1);
    expect(comparePapers(b, a).probability).toBeCloseTo(probability, 9);
  };
  fc.assert(fc.property(paper, paper, check), { seed: 1, numRuns: 1000 });
});
