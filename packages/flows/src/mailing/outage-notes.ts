import type { Instance } from '@offprint/instance';
import { adapterOf, sourceHealth, sourceLabel } from '@offprint/sources';
import { spellDay } from '@offprint/time';

const DAYS_CONSIDERED = 3;

/** Tells readers that a thin digest, or none, is due to a source and not to a quiet day. */
export async function outageNotes({
  db,
  clock,
}: Pick<Instance, 'db' | 'clock'>): Promise<string[]> {
  const down = (await sourceHealth(db, clock.now(), DAYS_CONSIDERED)).filter(
    ({ source, gaps }) => source.enabled && gaps.length > 0 && adapterOf(source.kind).hasHistory,
  );
  const [since] = down.flatMap(({ gaps }) => gaps.map((gap) => gap.day)).sort();
  if (!since) return [];
  const names = new Intl.ListFormat('en-GB').format(
    down.map(({ source }) => sourceLabel(source.name)),
  );
  const day = spellDay(since, 'cccc d LLLL');
  return [
    `${names} could not be read in full since ${day}. Any missing papers will follow in a later digest.`,
  ];
}
