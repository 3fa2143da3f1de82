import { inTransaction } from '@offprint/database';
import { cancelDigests, cancelGroupInvitations, eraseMailTo } from '@offprint/delivery';
import { eraseSubscriber, resubscribe, type Subscriber, unsubscribe } from '@offprint/subscribers';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';

/** `means` says how, for the consent record. */
export function leave(
  { db, clock }: Needs<'db' | 'clock'>,
  id: number,
  means: string,
): Promise<void> {
  return inTransaction(db, async (transaction) => {
    await unsubscribe(transaction, id, means, clock.now());
    await cancelDigests(transaction, id);
    await cancelGroupInvitations(transaction, id);
  });
}

export function setStatus(
  needs: Needs<'db' | 'clock'>,
  { reader, means }: SignedIn,
  status: Subscriber['status'],
): Promise<void> {
  return status === 'active'
    ? resubscribe(needs.db, reader.id, means, needs.clock.now())
    : leave(needs, reader.id, means);
}

export function erase({ db }: Needs<'db'>, subscriber: Pick<Subscriber, 'email'>): Promise<void> {
  return inTransaction(db, async (transaction) => {
    await eraseMailTo(transaction, subscriber.email);
    await eraseSubscriber(transaction, subscriber);
  });
}
