import { after, MINUTE } from '@offprint/config';
import { hadPapersBy } from '@offprint/digests';
import type { Instance } from '@offprint/operations';
import { hasPendingListings } from '@offprint/papers';
import { isIngestOverdue } from '@offprint/sources';
import { type Audience, audienceIds } from '@offprint/subscribers';
import { hasUntaggedPapers } from '@offprint/topics';

const LONGEST_WAIT = 30 * MINUTE;

/** Whose digests should be built now. While the day's papers are still on their way, they wait. */
export async function dueAudiences({
  db,
  clock,
  settings,
}: Pick<Instance, 'db' | 'clock' | 'settings'>): Promise<Audience[]> {
  const now = clock.now();
  async function withMembers(audiences: Audience[]): Promise<Audience[]> {
    const members = await Promise.all(audiences.map((audience) => audienceIds(db, audience, 1)));
    return audiences.filter((_, index) => members[index]?.length);
  }
  const due = await withMembers([{ occasion: 'scheduled', dueBy: now }, { occasion: 'first' }]);
  // In the order in which papers move, so that none slips between two questions.
  const areArriving =
    due.length > 0 &&
    ((!settings.offline && (await isIngestOverdue(db, now))) ||
      (await hasPendingListings(db)) ||
      (await hasUntaggedPapers(db)));
  if (!areArriving) return due;
  // A first mail draws on two weeks, so it need only wait on an instance that has nothing yet.
  const dueBy = after(now, -LONGEST_WAIT);
  const first: Audience[] = (await hadPapersBy(db, dueBy)) ? [{ occasion: 'first' }] : [];
  return withMembers([{ occasion: 'scheduled', dueBy }, ...first]);
}
