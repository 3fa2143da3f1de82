import { needShared } from '@offprint/testing';
import { describe, expect, it } from 'vitest';
import { readPairs } from '../../../../bench/duplicates/data.ts';
import { bestMatch } from '../../src/matching/best-match.ts';
import { CROWDED_KEY, candidateKeys } from '../../src/matching/candidate-keys.ts';
import type { Comparable } from '../../src/matching/comparable.ts';
import { groupDuplicates } from '../../src/matching/group-duplicates.ts';
import { addKeys, findCandidates, type KeyIndex } from '../../src/matching/key-index.ts';
import { HERON, RETITLED, SIBLING } from './invented-papers.ts';

const groupOf = (...members: Comparable[]) => ({ members });

describe('candidate keys', () => {
  it('are at most 16 signed 32-bit integers', () => {
    const authors = [...HERON.authors, 'Ravi Menon', 'Lena Holm'];
    const keys = candidateKeys({ ...HERON, authors, arxivId: '2601.00001', doi: '10.1/a' });
    expect(keys).toHaveLength(16);
    expect(keys.map((key) => key | 0)).toEqual(keys);
  });

  it('do not change, since they are stored', () => {
    expect(candidateKeys(HERON)).toMatchInlineSnapshot(`
      [
        -1588463075,
        -1865791938,
        -1712620384,
        -1615381008,
        -1534710230,
        -1484077209,
        -1218709618,
        1521970201,
        -1919751499,
        1918705682,
        -1607611297,
        -873580573,
        279516430,
      ]
    `);
  });

  it.each([
    ['title', { ...HERON, abstract: null, authors: [] }],
    ['abstract', { ...RETITLED, authors: [] }],
    ['authors', { ...RETITLED, abstract: null, authors: ['Weiss J', 'Okafor AM'] }],
  ])('link records by their %s alone', (_name, paper) => {
    expect(candidateKeys(paper).some((key) => candidateKeys(HERON).includes(key))).toBe(true);
  });

  it('rank holders by keys shared, and count for nothing once crowded', () => {
    const index: KeyIndex<string> = new Map();
    for (let at = 0; at <= CROWDED_KEY; at++) addKeys(index, [1], `crowd ${at}`);
    addKeys(index, [2], 'far');
    addKeys(index, [2, 3], 'near');
    expect(findCandidates(index, [1, 2, 3])).toEqual(['near', 'far']);
  });
});

describe('bestMatch', () => {
  it('chooses the likeliest group', () => {
    const groups = [groupOf(SIBLING), groupOf(RETITLED), groupOf(HERON)];
    expect(bestMatch(HERON, groups)).toEqual({
      group: groups[2],
      reason: 'same title and abstract',
    });
  });

  it('never joins a group that holds another arXiv id', () => {
    const group = groupOf({ ...HERON, doi: '10.1/a' }, { ...RETITLED, arxivId: '2601.00002' });
    expect(bestMatch({ ...HERON, arxivId: '2601.00001', doi: '10.1/a' }, [group])).toBeNull();
  });

  it('puts its arXiv id before its DOI', () => {
    const groups = [
      groupOf({ ...HERON, doi: '10.1/a' }),
      groupOf({ ...SIBLING, arxivId: '2601.00001' }),
    ];
    expect(bestMatch({ ...HERON, arxivId: '2601.00001', doi: '10.1/a' }, groups)?.group).toBe(
      groups[1],
    );
  });

  it('does not chain two years together through an undated record', () => {
    const dated = (year: number) => ({ ...HERON, title: `${HERON.title} in ${year}` });
    expect(bestMatch(dated(2026), [groupOf(HERON)])).not.toBeNull();
    expect(bestMatch(dated(2026), [groupOf(HERON, dated(2025))])).toBeNull();
  });
});

describe('groupDuplicates', () => {
  it('numbers groups in order of first appearance', () => {
    const papers = [SIBLING, RETITLED, { ...HERON, arxivId: '2601.00001' }, SIBLING];
    expect(groupDuplicates(papers)).toEqual([0, 1, 1, 0]);
    expect(groupDuplicates([])).toEqual([]);
  });

  it('gives a venue copy to the closer of two arXiv papers', () => {
    const papers = [
      HERON,
      { ...RETITLED, arxivId: '2601.00001' },
      { ...HERON, arxivId: '2601.00002' },
    ];
    expect(groupDuplicates(papers)).toEqual([0, 1, 0]);
  });

  it('joins two groups through a record with the text of one and the DOI of the other', () => {
    const [arxivId, doi] = ['2601.00001', '10.1/a'];
    const papers = [
      { ...HERON, arxivId },
      { ...SIBLING, doi },
      { ...HERON, doi },
    ];
    expect(groupDuplicates(papers.slice(0, 2))).toEqual([0, 1]);
    expect(groupDuplicates(papers)).toEqual([0, 0, 0]);
  });

  it('does not join two years through an undated record', () => {
    const dated = [2025, 2026].map((year) => ({ ...HERON, title: `${HERON.title} in ${year}` }));
    expect(groupDuplicates([...dated, HERON]).slice(0, 2)).toEqual([0, 1]);
  });

  it('keeps any number of copies together', () => {
    expect(new Set(groupDuplicates(Array(4 * CROWDED_KEY).fill(HERON))).size).toBe(1);
  });

  it('meets its targets on the labelled pairs it was trained on', (context) => {
    const pairs = readPairs(needShared(context));
    const groups = groupDuplicates(pairs.flatMap(({ a, b }) => [a, b]));
    const merged = pairs.filter((_, at) => groups[2 * at] === groups[2 * at + 1]);
    const right = merged.filter(({ same }) => same).length;
    expect(right / merged.length).toBeGreaterThanOrEqual(0.98);
    expect(right / pairs.filter(({ same }) => same).length).toBeGreaterThanOrEqual(0.88);
  });
});
