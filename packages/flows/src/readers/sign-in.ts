import {
  isSpent,
  parseAddress,
  type Subscriber,
  spendToken,
  subscriberById,
} from '@offprint/subscribers';
import type { Visitor } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { forgetUses, type RateNeeds } from '../rates.ts';
import { addressCaps, type MailRequestNeeds, mailOnRequest } from './mail-requests.ts';

export async function requestSignIn(
  needs: MailRequestNeeds,
  { client }: Visitor,
  address: string,
): Promise<void> {
  const email = parseAddress(address);
  return mailOnRequest(
    needs,
    { client, email, purpose: 'sign-in' },
    async (_db, known) => known && { kind: 'sign-in', subscriberId: known.id },
  );
}

/** The subscriber that a token names, unless it is spent or their sessions were ended since. */
export async function holderOf(
  { db, tokens }: Needs<'db' | 'tokens'>,
  purpose: 'session' | 'sign-in' | 'feed' | 'voter',
  token = '',
): Promise<Subscriber | undefined> {
  const [id, epoch] = tokens.verify(purpose, token) ?? [];
  if (id === undefined || (await isSpent(db, token))) return undefined;
  const subscriber = await subscriberById(db, id);
  return subscriber?.sessionEpoch === epoch ? subscriber : undefined;
}

/** A link signs in once. Undefined for one that is used, expired or forged. */
export async function useSignInLink(
  needs: RateNeeds,
  { client }: Visitor,
  token: string,
): Promise<Subscriber | undefined> {
  const reader = await holderOf(needs, 'sign-in', token);
  if (!reader || !(await spendToken(needs.db, 'sign-in', token, needs.clock.now())))
    return undefined;
  // The owner has shown that the mail was wanted, and may have another browser to sign in.
  for (const rate of addressCaps({ client, email: reader.email, purpose: 'sign-in' }))
    await forgetUses(needs, rate);
  return reader;
}

/** Ends one session, so that a copy of its cookie is worth nothing. */
export async function signOut(
  { db, clock, tokens }: RateNeeds,
  purpose: 'session' | 'admin',
  token = '',
): Promise<void> {
  if (tokens.verify(purpose, token)) await spendToken(db, purpose, token, clock.now());
}
