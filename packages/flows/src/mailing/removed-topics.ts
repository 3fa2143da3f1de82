import { batches } from '@offprint/collections';
import { type NewMail, queueMail } from '@offprint/delivery';
import { followersOf } from '@offprint/subscribers';
import { after, HOUR } from '@offprint/time';
import { claimRemovals, noteRemovals } from '@offprint/topics';
import type { Needs } from '../needs.ts';

/** A file may be missing only for a moment, as while it is renamed or its folder is mounted. */
const GRACE = HOUR;
const BATCH_SIZE = 2000;

/** Mails the readers of each topic that is gone, once. `removed` went on purpose, and has no grace. */
export async function tellOfRemovedTopics(
  { db: database, clock }: Needs<'db' | 'clock'>,
  removed?: string,
): Promise<void> {
  const now = clock.now();
  await database.transaction().execute(async (db) => {
    await noteRemovals(db, after(now, GRACE));
    const slugs = await claimRemovals(db, now, removed);
    if (slugs.length === 0) return;
    const mails = (await followersOf(db, slugs)).map(
      ({ id, email }): NewMail => ({ kind: 'topic-removed', subscriberId: id, recipient: email }),
    );
    for (const batch of batches(mails, BATCH_SIZE)) await queueMail(db, batch, now);
  });
}
