import { readersOwedFirstDigest, settleStragglers } from '@offprint/delivery';
import { hadPapersBy } from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import { readArrivals } from '@offprint/operations';
import { type Audience, audienceIds, oweDigests } from '@offprint/subscribers';
import { after, MINUTE } from '@offprint/time';
import type { Needs } from '../needs.ts';
import { type BuildOptions, buildDigests } from './build-digests.ts';

export const LONGEST_WAIT = 30 * MINUTE;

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
  if (due.length === 0) return due;
  const { isIngestOverdue, isCurating } = await readArrivals({ db, clock, settings });
  if (!isIngestOverdue && !isCurating) return due;
  // A first mail draws on two weeks, so it need only wait on an instance that has nothing yet.
  const dueBy = after(now, -LONGEST_WAIT);
  const first: Audience[] = (await hadPapersBy(db, dueBy)) ? [{ occasion: 'first' }] : [];
  return withMembers([{ occasion: 'scheduled', dueBy }, ...first]);
}

/** Builds the digests that are due, and returns how many. */
export async function buildDueDigests(
  instance: Needs<'db' | 'clock' | 'settings'>,
  options: BuildOptions = {},
): Promise<number> {
  await settleStragglers(instance.db, instance.clock.now());
  let built = 0;
  for (const audience of await dueAudiences(instance))
    built += await buildDigests(instance, audience, options);
  return built;
}

/** A first digest that only reached the outbox falls due again once there is a relay. */
export async function oweFirstDigests({ db, settings }: Needs<'db' | 'settings'>): Promise<void> {
  if (settings.mail.relay) await oweDigests(db, await readersOwedFirstDigest(db));
}
