import { DAY } from '@offprint/time';
import { expect, test } from 'vitest';
import { isLateAndFaint } from '../../src/selection/choose.ts';

const lastDigestAt = new Date('2026-07-31T07:00Z');

test.each([
  [{}, true],
  [{ fit: 1.4 }, false],
  [{ claim: 'keyword' }, false],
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
