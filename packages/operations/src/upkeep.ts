import { type Queues, type Stoppable, startTicks, together } from '@offprint/queue';
import { purgeRateCounts, purgeSignups } from '@offprint/subscribers';
import type { Instance } from './instance.ts';
import { startHeartbeats } from './workers.ts';

export async function prune({ db, clock }: Pick<Instance, 'db' | 'clock'>): Promise<void> {
  await purgeSignups(db, clock.now());
  await purgeRateCounts(db, clock.now());
}

/** Runs in every process, whichever services it holds. */
export function startUpkeep(instance: Instance, queues: Queues, services: string[]): Stoppable {
  return together(
    startHeartbeats(instance, queues, services),
    queues.work('upkeep', 1, () => prune(instance)),
    startTicks('17 * * * *', instance.log, () => queues.add('upkeep', 'prune')),
  );
}
