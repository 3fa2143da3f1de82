import type { Instance } from '@offprint/instance';
import { type Message, say, sayDay, sayList } from '@offprint/language';
import { adapterOf, sourceHealth, sourceLabel } from '@offprint/sources';

const DAYS_CONSIDERED = 3;

/** Tells readers that a thin digest, or none, is due to a source and not to a quiet day. */
export async function outageNotes({
  db,
  clock,
}: Pick<Instance, 'db' | 'clock'>): Promise<Message[]> {
  const down = (await sourceHealth(db, clock.now(), DAYS_CONSIDERED)).filter(
    ({ source, gaps }) => source.enabled && gaps.length > 0 && adapterOf(source.kind).hasHistory,
  );
  const [since] = down.flatMap(({ gaps }) => gaps.map((gap) => gap.day)).sort();
  if (!since) return [];
  const names = sayList(down.map(({ source }) => sourceLabel(source.name)));
  const day = sayDay(since, 'cccc d LLLL');
  return [
    say(
      '{names} could not be read in full since {day}. Any missing papers will follow in a later digest.',
      { names, day },
    ),
  ];
}
