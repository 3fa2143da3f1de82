import { batches } from '@offprint/collections';
import { cancelDigests, queueMail } from '@offprint/delivery';
import type { Instance } from '@offprint/instance';
import {
  admit,
  type ImportOutcome,
  type Judged,
  judge,
  LEFT_BY_FILE,
  type Listed,
  type Terms,
  unsubscribe,
} from '@offprint/subscribers';

type Needs = Pick<Instance, 'db' | 'clock'>;

interface Run {
  dryRun?: boolean;
  signal?: AbortSignal;
  onProgress?(people: number): void;
}

export type Tally = Partial<Record<ImportOutcome, number>>;

const BATCH_SIZE = 2000;

/** A sign-up and its mail commit together, so a run that is cut short loses and repeats nothing. */
function importBatch(
  { db: database, clock }: Needs,
  people: Listed[],
  terms: Terms,
): Promise<Judged[]> {
  const now = clock.now();
  return database.transaction().execute(async (db) => {
    const { judged, invitations } = await admit(db, people, terms, now);
    const mails = invitations.map(({ id, email }) => ({
      kind: 'invitation' as const,
      recipient: email,
      signupId: id,
    }));
    await queueMail(db, mails, now);
    for (const { outcome, subscriberId } of judged) {
      if (outcome !== 'removed' || subscriberId === null) continue;
      await unsubscribe(db, subscriberId, LEFT_BY_FILE, now);
      await cancelDigests(db, subscriberId);
    }
    return judged;
  });
}

/** Stops between batches at the signal, and returns what was done until then. */
export async function importPeople(
  instance: Needs,
  people: Listed[],
  terms: Terms,
  { dryRun, signal, onProgress }: Run = {},
): Promise<Tally> {
  const tally: Tally = {};
  for (const batch of batches(people, BATCH_SIZE)) {
    if (signal?.aborted) break;
    const judged = await (dryRun
      ? judge(instance.db, batch, terms, instance.clock.now())
      : importBatch(instance, batch, terms));
    for (const { outcome } of judged) tally[outcome] = (tally[outcome] ?? 0) + 1;
    onProgress?.(batch.length);
  }
  return tally;
}
