import { describe, expect, it } from 'vitest';
import type { Comparable } from '../../src/matching/comparable.ts';
import { comparePapers } from '../../src/matching/compare-papers.ts';
import { groupDuplicates } from '../../src/matching/group-duplicates.ts';
import { HERON } from './invented-papers.ts';

/** The paper with each text replaced throughout its title and abstract. */
function edited(paper: Comparable, changes: Record<string, string>): Comparable {
  const edit = (text: string): string =>
    Object.entries(changes).reduce((result, [from, to]) => result.replaceAll(from, to), text);
  return { ...paper, title: edit(paper.title), abstract: edit(paper.abstract ?? '') };
}

function expectApart(a: Comparable, b: Comparable, reason: string) {
  expect(comparePapers(a, b)).toMatchObject({ same: false, reason });
  expect(comparePapers(b, a)).toMatchObject({ same: false, reason });
  expect(groupDuplicates([a, b])).toEqual([0, 1]);
}

const NEW_RESULTS = { '4,812': '9,377', '93.4': '96.1' };
const SUBTITLE = 'Counting Wading Birds from Tethered Balloon Photographs';

const TREEBANK: Comparable = {
  ...HERON,
  title: 'A Treebank of Spoken Faroese for Dependency Parsing',
  abstract:
    'Parsers trained on newspapers stumble over the repairs and false starts of conversation. We ' +
    'release a treebank of spoken Faroese, transcribed from radio interviews and annotated twice ' +
    'by native speakers. We describe the guidelines, measure agreement between the annotators, ' +
    'and train baselines for dependency parsing that others may build upon. The recordings, the ' +
    'transcripts and the guidelines are free to use for teaching and for research.',
};

describe('a sequel whose mark is in one title only', () => {
  it.each(['Heron 2', 'Heron++', 'Heron-v2', 'Heron II', 'Heron-Pro', 'HeronPlus', 'Heron²'])(
    'keeps %s apart, though it reuses the abstract',
    (name) => expectApart(HERON, edited(HERON, { Heron: name }), 'one is a sequel'),
  );

  it.each([
    [HERON.title, `${HERON.title}, Part 2`],
    [SUBTITLE, `${SUBTITLE} II`],
    ['Heron Technical Report', 'Heron Max Technical Report'],
    ['Results of the Wader Counting Challenge', 'Results of the Wader Counting Challenge 2031'],
  ])('keeps "%s" from "%s"', (first, later) => {
    expectApart({ ...HERON, title: first }, { ...HERON, title: later }, 'one is a sequel');
  });

  it.each([
    ['Heron3', 'Heron3++'],
    ['Night-Heron', 'NightHeron 2'],
  ])('keeps %s from %s, however the name is spelled', (first, later) => {
    const sequel = edited(HERON, { Heron: later, ...NEW_RESULTS });
    expectApart(edited(HERON, { Heron: first }), sequel, 'one is a sequel');
  });

  it('finds the first name in the abstract when the title lacks it', () => {
    const sequel = edited(HERON, { Heron: 'Heron-2', ...NEW_RESULTS });
    expectApart({ ...HERON, title: SUBTITLE }, sequel, 'one is a sequel');
  });

  it.each(['2031', 'Second'])('keeps the %s edition of an event apart', (mark) => {
    const later = { ...edited(HERON, NEW_RESULTS), title: `The ${mark} Wader Counting Challenge` };
    expectApart({ ...HERON, title: 'The Wader Counting Challenge' }, later, 'one is a sequel');
  });
});

describe('sibling papers of one team', () => {
  it.each([
    ['language', { Faroese: 'Manx' }],
    ['task', { 'Dependency Parsing': 'Speaker Tagging', 'dependency parsing': 'speaker tagging' }],
  ])('keeps one template with another %s apart', (_what, changes) => {
    expectApart(TREEBANK, edited(TREEBANK, changes), 'similar titles, different subjects');
  });

  it('keeps them apart when the later mentions the earlier subject in passing', () => {
    const sibling = edited(TREEBANK, { Faroese: 'Manx' });
    const abstract = `${sibling.abstract} Manx proves harder than Faroese.`;
    const first = { ...TREEBANK, abstract: `${TREEBANK.abstract} Faroese had no such resource.` };
    expectApart(first, { ...sibling, abstract }, 'similar titles, different subjects');
  });

  it.each(['Plover', 'Heron-Lidar', 'Night-Heron'])('keeps %s and its own results apart', (name) =>
    expectApart(HERON, edited(HERON, { Heron: name, ...NEW_RESULTS }), 'different systems'),
  );
});

describe('what only looks like them', () => {
  const versioned = edited(HERON, { Heron: 'Heron-2' });

  it.each<[string, Comparable, Comparable]>([
    ['a system renamed, with the same results', HERON, edited(HERON, { Heron: 'Plover' })],
    ['the first of a series, numbered later', HERON, edited(HERON, { Heron: 'Heron-1' })],
    ['a term changed, with the same results', HERON, edited(HERON, { alloon: 'limp' })],
    ['a name that was in the abstract all along', { ...versioned, title: SUBTITLE }, versioned],
    ['a venue put before the title', HERON, { ...HERON, title: `At WADE 2031, ${SUBTITLE}` }],
    [
      'a title reworded from the abstract',
      TREEBANK,
      { ...TREEBANK, title: 'A Treebank of Faroese Conversation for Dependency Parsing' },
    ],
  ])('merges %s', (_what, a, b) => {
    expect(groupDuplicates([a, b])).toEqual([0, 0]);
  });
});
