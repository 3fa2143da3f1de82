import { createHash, randomInt } from 'node:crypto';
import type { Database } from '@offprint/database';
import { after } from '@offprint/time';
import { TOKEN_LIFETIMES } from './tokens.ts';

// Tokens are signed and not stored. So it is their end that is recorded, which works on any token
// that was ever issued.

function keyOf(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

/** Signed into a token that can be spent, so that no other made in the same second goes with it. */
export function nonce(): number {
  return randomInt(2 ** 32);
}

/** Returns false if it was spent already. Of two at once, only one succeeds. */
export async function spendToken(
  db: Database,
  purpose: 'sign-in' | 'session' | 'admin',
  token: string,
  now: Date,
): Promise<boolean> {
  const row = await db
    .insertInto('spentTokens')
    .values({ key: keyOf(token), expiresAt: after(now, TOKEN_LIFETIMES[purpose]) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();
  return row !== undefined;
}

export async function isSpent(db: Database, token: string): Promise<boolean> {
  const query = db.selectFrom('spentTokens').select('key').where('key', '=', keyOf(token));
  return (await query.executeTakeFirst()) !== undefined;
}

export async function purgeSpentTokens(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('spentTokens').where('expiresAt', '<', now).execute();
}
