import { inTransaction } from '@offprint/database';
import { found, UserError } from '@offprint/errors';
import { listWorkers } from '@offprint/operations';
import {
  adapterOf,
  addSource,
  blockedUntil,
  changeSource,
  coverageOf,
  deleteSource,
  findSource,
  isGap,
  listSources,
  type NewSource,
  requestRefetch,
  type Source,
  type SourceChanges,
  setSourceEnabled,
} from '@offprint/sources';
import { renameFollowedSource } from '@offprint/subscribers';
import { dayIn } from '@offprint/time';
import { count, shortTime } from '@offprint/wording';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { pausedQueues } from './today.ts';

type RefetchNeeds = Needs<'db' | 'clock' | 'settings' | 'queues'>;

export async function sourceNamed({ db }: Needs<'db'>, name: string): Promise<Source> {
  return found(
    (await listSources(db)).find((source) => source.name === name),
    'source',
  );
}

/** Why asking for the day again would do nothing. */
export function refetchObjection(
  { settings, clock }: Needs<'settings' | 'clock'>,
  source: Source,
  day: string,
  isKnown: boolean,
): string | undefined {
  const { zone, hasHistory } = adapterOf(source.kind);
  const today = dayIn(zone, clock.now());
  if (settings.offline) return 'OFFPRINT_OFFLINE is set, so no source is fetched';
  if (!source.enabled) return `${source.name} is disabled. Enable it first`;
  if (day > today) return 'That day has not begun at the source';
  if (day < today && !hasHistory)
    return `${source.name} shows only its present, so a past day cannot be fetched`;
  if (!isKnown && day < source.coversFrom)
    return `That day is before the source was added. Fetch it with: offprint ingest ${source.name} --from ${day} --to ${day}`;
  return undefined;
}

/** Asks for each day as soon as its source allows, and returns a sentence that says when that is. */
async function askAgain(needs: RefetchNeeds, source: Source, days: string[]): Promise<string> {
  const { db, clock, settings, queues } = needs;
  const now = clock.now();
  let latest = now;
  for (const day of days) {
    const time = (await blockedUntil(db, settings.sources, { source, day }, now)) ?? now;
    await requestRefetch(db, source.name, day, time);
    if (time > latest) latest = time;
  }
  if (latest > now)
    return `The source allows no requests until ${shortTime(latest)}, so the fetch waits until then`;
  if (!(await listWorkers(db, now)).some(({ service, alive }) => service === 'ingest' && alive))
    return 'Nothing runs the ingest service, so the fetch waits until it starts';
  if (!queues.isReachable() || (await pausedQueues(queues)).includes('ingest'))
    return 'The ingest queue is paused or cannot be reached, so the fetch waits for it';
  return 'The fetch starts within seconds; reload to see how it went';
}

export async function refetchDay(
  needs: RefetchNeeds,
  by: Operator,
  source: Source,
  day: string,
): Promise<Done> {
  const { db } = needs;
  const objection = refetchObjection(
    needs,
    source,
    day,
    (await coverageOf(db, source.name)).has(day),
  );
  if (objection) throw new UserError(objection);
  const when = await askAgain(needs, source, [day]);
  return recorded(needs, by, `Asked for ${source.name} on ${day} again`, when);
}

export async function refetchGaps(
  needs: RefetchNeeds,
  by: Operator,
  source: Source,
): Promise<Done> {
  const { db } = needs;
  const { name } = source;
  const gaps = [...(await coverageOf(db, name)).values()].filter(isGap).map(({ day }) => day);
  const objections = gaps.map((day) => refetchObjection(needs, source, day, true));
  const days = gaps.filter((_, index) => !objections[index]);
  if (days.length === 0) throw new UserError(objections[0] ?? `${name} has no gap`);
  const when = await askAgain(needs, source, days);
  return recorded(needs, by, `Asked for ${count(days.length, 'day')} of ${name} again`, when);
}

export async function createSource(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  wanted: NewSource,
): Promise<Done & { name: string }> {
  const { name } = await addSource(needs.db, wanted, needs.clock.now());
  return { ...(await recorded(needs, by, `Added the source ${name}`)), name };
}

export async function enableSource(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  given: string,
  enabled: boolean,
): Promise<Done & { name: string }> {
  const { name } = await setSourceEnabled(needs.db, given, enabled, needs.clock.now());
  const action = `${enabled ? 'Enabled' : 'Disabled'} the source ${name}`;
  return { ...(await recorded(needs, by, action)), name };
}

export async function editSource(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  given: string,
  changes: SourceChanges,
): Promise<Done> {
  const { name } = await inTransaction(needs.db, async (db) => {
    const before = await findSource(db, given);
    const after = await changeSource(db, given, changes, needs.clock.now());
    await renameFollowedSource(db, before.name, after.name);
    return after;
  });
  // A feed's address may hold a key, so the target stays off the record.
  const renamed = name === given ? '' : `, which is now ${name}`;
  return recorded(needs, by, `Changed the source ${given}${renamed}`, 'Its papers stay');
}

export async function removeSource(
  needs: Needs<'db' | 'clock'>,
  by: Operator,
  given: string,
): Promise<Done> {
  const { name } = await deleteSource(needs.db, given);
  return recorded(needs, by, `Removed the source ${name}`, 'Its papers stay');
}
