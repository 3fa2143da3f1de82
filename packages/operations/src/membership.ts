import { cancelDigests, eraseMailTo } from '@offprint/delivery';
import type { Instance } from '@offprint/instance';
import { eraseSubscriber, type Subscriber, unsubscribe } from '@offprint/subscribers';

// Readers, operators and commands all end a subscription by these two, which cross packages.

/** `means` says how, for the consent record. */
export function leave(
  { db, clock }: Pick<Instance, 'db' | 'clock'>,
  id: number,
  means: string,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await unsubscribe(transaction, id, means, clock.now());
    await cancelDigests(transaction, id);
  });
}

export function erase(
  { db }: Pick<Instance, 'db'>,
  subscriber: Pick<Subscriber, 'email'>,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await eraseMailTo(transaction, subscriber.email);
    await eraseSubscriber(transaction, subscriber);
  });
}
