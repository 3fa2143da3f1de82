import { DAY } from '@offprint/time';
import { expect, test } from 'vitest';
import { choosePapers, isLateAndFaint } from '../../src/selection/choose.ts';

const lastDigestAt = new Date('2026-07-31T07:00Z');

test.each([
  [{}, true],
  [{ fit: 1.4 }, false],
  [{ hasKeyword: true }, false],
  [{ section: 'rlvr' }, false],
  [{ paper: { eligibleAt: new Date(+lastDigestAt - 60_000) } }, false],
])(
  'a faint pick from before the last digest, but for %j, is held back: %s',
  (changes, expected) => {
    const match = {
      claim: 'pick',
      section: '_personal',
      fit: 1.1,
      paper: { eligibleAt: new Date(+lastDigestAt - DAY) },
      ...changes,
    };
    expect([isLateAndFaint(match, lastDigestAt), isLateAndFaint(match, undefined)]).toEqual([
      expected,
      false,
    ]);
  },
);

test("a keyword's paper is in a digest of ten even as the last of twelve picks", () => {
  const candidates = Array.from({ length: 12 }, (_, id) => ({
    value: 2 - id / 20,
    match: { claim: 'pick', hasKeyword: id === 11, paper: { id } },
  }));
  const { matches, shown } = choosePapers(candidates, 10, 10);
  expect(matches.slice(0, shown).map(({ paper }) => paper.id)).toEqual([
    0, 1, 2, 3, 4, 5, 6, 7, 8, 11,
  ]);
});
