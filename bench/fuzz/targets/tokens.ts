import assert from 'node:assert/strict';
import { UserError } from '@offprint/errors';
import { systemClock } from '@offprint/time';
import {
  deliveryIdOf,
  deliveryToken,
} from '../../../packages/delivery/src/message/delivery-token.ts';
import {
  createTokens,
  TOKEN_LIFETIMES,
  type TokenPurpose,
} from '../../../packages/subscribers/src/tokens.ts';
import { asText, type Target } from '../target.ts';

const PURPOSES = Object.keys(TOKEN_LIFETIMES) as TokenPurpose[];
const signer = createTokens('an invented secret', {
  ...systemClock,
  now: () => new Date('2027-01-05'),
});

const KINDS = [
  ...PURPOSES.map((purpose) => ({
    issued: signer.sign(purpose, 41, 0),
    accepts: (token: string) => signer.verify(purpose, token) !== undefined,
  })),
  {
    issued: deliveryToken(signer, 41),
    accepts: (token: string) => deliveryIdOf(signer, token) !== undefined,
  },
];

export const tokens: Target = {
  samples: KINDS.map(({ issued }) => issued),
  words: ['0', 'A', '+', '0x', 'e0', '.0', '-0', 'offprint.'],
  read(input): void {
    const token = asText(input);
    for (const { issued, accepts } of KINDS)
      assert(accepts(token) === (token === issued), 'A token is misjudged');
    if (!KINDS.some(({ issued }) => issued === token)) throw new UserError('It is not a token');
  },
};
