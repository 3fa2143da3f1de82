import { createHmac, createSecretKey, timingSafeEqual } from 'node:crypto';
import { type Clock, DAY, HOUR, SECOND } from '@offprint/time';

/** How long each kind of token works. Those that only unsubscribe, vote or show never expire. */
export const TOKEN_LIFETIMES = {
  confirm: undefined,
  unsubscribe: undefined,
  digest: undefined,
  feed: undefined,
  bibliography: undefined,
  /** To a group. It lapses with its row. */
  invitation: undefined,
  calendar: undefined,
  'sign-in': HOUR,
  session: 90 * DAY,
  /** Marks a browser in which the reader has voted. It opens nothing. */
  voter: 365 * DAY,
  admin: 14 * DAY,
} as const;

export type TokenPurpose = keyof typeof TOKEN_LIFETIMES;

export interface Tokens {
  sign(purpose: TokenPurpose, ...ids: number[]): string;
  /** The ids that were signed, or undefined if the token is forged, expired or for something else. */
  verify(purpose: TokenPurpose, token: string): number[] | undefined;
  /** 80 bits that only this instance can derive from the text, in hexadecimal. */
  seal(text: string): string;
}

/** Tokens are signed and not stored, so opening a link uses nothing up. */
export function createTokens(secret: string, clock: Clock): Tokens {
  const key = createSecretKey(Buffer.from(secret));
  const mac = (text: string): string => createHmac('sha256', key).update(text).digest('hex');
  // Hexadecimal, so that a link never ends in a sign that mail programs leave out of it.
  const signature = (purpose: string, body: string): string =>
    mac(`${purpose}:${body}`).slice(0, 32);
  return {
    sign(purpose, ...ids): string {
      const lifetime = TOKEN_LIFETIMES[purpose];
      const expiry = lifetime ? [Math.floor((clock.now().getTime() + lifetime) / SECOND)] : [];
      const body = [...ids, ...expiry].map((number) => number.toString(36)).join('-');
      return `${body}-${signature(purpose, body)}`;
    },
    verify(purpose, token): number[] | undefined {
      const [, body, given] = token.match(/^([a-z\d-]{1,60})-([a-f\d]{32})$/) ?? [];
      if (!body || !given) return undefined;
      if (!timingSafeEqual(Buffer.from(given), Buffer.from(signature(purpose, body))))
        return undefined;
      const numbers = body.split('-').map((part) => Number.parseInt(part, 36));
      if (!TOKEN_LIFETIMES[purpose]) return numbers;
      return (numbers.pop() ?? 0) * SECOND > clock.now().getTime() ? numbers : undefined;
    },
    seal: (text) => mac(`seal:${text}`).slice(0, 20),
  };
}
