import { loadPool } from '@offprint/digests';
import { readersToTrain, retrain } from '@offprint/relevance';
import type { Needs } from '../needs.ts';

const BATCH_SIZE = 200;

export async function hasTastesToTrain({ db, clock }: Needs<'db' | 'clock'>): Promise<boolean> {
  return (await readersToTrain(db, clock.now(), 1)).length > 0;
}

/** Brings stored models up to date, so that a send need only score. It trains any that this has missed. */
export async function trainTastes(
  { db, clock }: Needs<'db' | 'clock'>,
  signal?: AbortSignal,
): Promise<void> {
  const background = await (await loadPool(db, clock.now())).index();
  while (!signal?.aborted) {
    const readers = await readersToTrain(db, clock.now(), BATCH_SIZE);
    await retrain(db, readers, background, clock.now());
    if (readers.length < BATCH_SIZE) return;
  }
}
