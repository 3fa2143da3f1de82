import type { Subscriber } from '@offprint/subscribers';
import { parseAddress, subscriberById } from '@offprint/subscribers';
import type { Visitor } from '../actors.ts';
import type { Needs } from '../needs.ts';
import type { MailRequestNeeds } from './mail-requests.ts';
import { mailOnRequest } from './mail-requests.ts';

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

/** The subscriber that a token names, unless their address has changed since it was made. */
export async function holderOf(
  { db, tokens }: Needs<'db' | 'tokens'>,
  purpose: 'session' | 'sign-in' | 'feed',
  token: string | undefined,
): Promise<Subscriber | undefined> {
  const [id, epoch] = tokens.verify(purpose, token ?? '') ?? [];
  const subscriber = id === undefined ? undefined : await subscriberById(db, id);
  return subscriber?.sessionEpoch === epoch ? subscriber : undefined;
}
