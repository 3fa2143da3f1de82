import type { Instance } from '@offprint/instance';
import { hasPendingListings } from '@offprint/papers';
import { isIngestOverdue } from '@offprint/sources';
import { hasUntaggedPapers } from '@offprint/topics';

/** While either holds, the day's papers are still on their way and digests wait for them. */
export interface Arrivals {
  isIngestOverdue: boolean;
  isCurating: boolean;
}

export async function readArrivals({
  db,
  clock,
  settings,
}: Pick<Instance, 'db' | 'clock' | 'settings'>): Promise<Arrivals> {
  // In the order in which papers move, so that none slips between two questions.
  return {
    isIngestOverdue: !settings.offline && (await isIngestOverdue(db, clock.now())),
    isCurating: (await hasPendingListings(db)) || (await hasUntaggedPapers(db)),
  };
}
