import { found, UserError } from '@offprint/errors';
import type { NewSource, Source } from '@offprint/sources';
import {
  adapterOf,
  addSource,
  coverageOf,
  isGap,
  listSources,
  requestRefetch,
  setSourceEnabled,
} from '@offprint/sources';
import { dayIn } from '@offprint/time';
import { count } from '@offprint/wording';
import type { Done, Operator } from '../actors.ts';
import { recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';

const SOON = 'It is fetched within seconds; reload to see how it went';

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

export async function refetchDay(
  needs: Needs<'db' | 'clock' | 'settings'>,
  by: Operator,
  source: Source,
  day: string,
): Promise<Done> {
  const { db, clock } = needs;
  const objection = refetchObjection(
    needs,
    source,
    day,
    (await coverageOf(db, source.name)).has(day),
  );
  if (objection) throw new UserError(objection);
  await requestRefetch(db, source.name, day, clock.now());
  return recorded(needs, by, `Asked for ${source.name} on ${day} again`, SOON);
}

export async function refetchGaps(
  needs: Needs<'db' | 'clock' | 'settings'>,
  by: Operator,
  source: Source,
): Promise<Done> {
  const { db, clock } = needs;
  const { name } = source;
  const gaps = [...(await coverageOf(db, name)).values()].filter(isGap).map(({ day }) => day);
  const objections = gaps.map((day) => refetchObjection(needs, source, day, true));
  const days = gaps.filter((_, index) => !objections[index]);
  if (days.length === 0) throw new UserError(objections[0] ?? `${name} has no gap`);
  for (const day of days) await requestRefetch(db, name, day, clock.now());
  return recorded(needs, by, `Asked for ${count(days.length, 'day')} of ${name} again`, SOON);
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
