import { testClock } from '@offprint/testing';
import { DAY, SECOND } from '@offprint/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLinks } from '../src/links.ts';
import { createTokens, TOKEN_LIFETIMES, type TokenPurpose } from '../src/tokens.ts';

const PURPOSES = Object.keys(TOKEN_LIFETIMES) as TokenPurpose[];
const tokens = createTokens('one secret', testClock());
const signed = fc.tuple(
  fc.constantFrom(...PURPOSES),
  fc.array(fc.maxSafeNat(), { minLength: 1, maxLength: 3 }),
);

test('a token gives back its ids for its own purpose and instance only', () => {
  const stranger = createTokens('another secret', testClock());
  const property = fc.property(signed, ([purpose, ids]) => {
    const token = tokens.sign(purpose, ...ids);
    expect(tokens.verify(purpose, token)).toEqual(ids);
    expect(PURPOSES.filter((other) => tokens.verify(other, token))).toEqual([purpose]);
    expect(stranger.verify(purpose, token)).toBeUndefined();
  });
  fc.assert(property, { seed: 7 });
});

test('a token with anything changed, added or cut is refused', () => {
  const stray = fc.oneof(fc.stringMatching(/^[\da-fA-F\n-]{0,2}$/), fc.string({ unit: 'binary' }));
  const property = fc.property(
    signed,
    fc.nat(80),
    fc.nat(2),
    stray,
    ([purpose, ids], at, cut, text) => {
      const token = tokens.sign(purpose, ...ids);
      const forged = token.slice(0, at) + text + token.slice(at + cut);
      return forged === token || tokens.verify(purpose, forged) === undefined;
    },
  );
  fc.assert(property, { seed: 7, numRuns: 2000 });
});

test.each(PURPOSES)('a token for %s works for its lifetime and no longer', (purpose) => {
  const clock = testClock();
  const { sign, verify } = createTokens('one secret', clock);
  const token = sign(purpose, 41, 0);
  clock.advance((TOKEN_LIFETIMES[purpose] ?? 3650 * DAY) - SECOND);
  expect(verify(purpose, token)).toEqual([41, 0]);
  clock.advance(SECOND);
  expect(verify(purpose, token)).toEqual(TOKEN_LIFETIMES[purpose] ? undefined : [41, 0]);
});

test('a link in a forwarded digest cannot sign anyone in', () => {
  const links = createLinks('https://example.org', tokens);
  const tokenOf = (link: string): string => link.split('/').at(-1) ?? '';
  expect(tokens.verify('sign-in', tokenOf(links.signIn({ id: 5, sessionEpoch: 2 })))).toEqual([
    5,
    2,
    expect.any(Number),
  ]);
  expect(tokens.verify('unsubscribe', tokenOf(links.unsubscribe(5)))).toEqual([5]);
  for (const link of [links.unsubscribe(5), links.digest(5)])
    expect(tokens.verify('sign-in', tokenOf(link))).toBeUndefined();
});
