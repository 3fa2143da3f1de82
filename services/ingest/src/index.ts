import { hasMissingText, type IngestNeeds, ingestFor, lookUpMissingText } from '@offprint/flows';
import {
  EVERY_FEW_SECONDS,
  type Queues,
  type Stoppable,
  startTicks,
  together,
} from '@offprint/queue';
import { type DayResult, dueSources, isGap, pollSource } from '@offprint/sources';
import { SECOND } from '@offprint/time';
import { count } from '@offprint/wording';

/** No source's name can begin like this. */
const LOOK_UPS = '(look-ups)';
/** Polls mostly wait, so each source can have a place and none queues behind a failing one. */
const CONCURRENCY = 64;

export function describeDay({ coverage, added }: DayResult): string {
  const { source, day, state, entries, detail } = coverage;
  if (state === 'failed') return `Could not fetch ${source} for ${day}: ${detail}`;
  const found =
    state === 'empty' ? 'empty' : `${state}, ${count(entries, 'listing')} (${added} new)`;
  return `${source} ${day}: ${found}${detail ? `. ${detail}` : ''}`;
}

async function poll(instance: IngestNeeds, name: string, signal: AbortSignal): Promise<void> {
  const { db, clock, log } = instance;
  const source = (await dueSources(db, clock.now())).find((each) => each.name === name);
  if (!source) return;
  await pollSource(ingestFor(instance, signal), source, {
    onDay(result): void {
      if (isGap(result.coverage)) log.warn(describeDay(result));
      else if (result.added > 0) log.info(describeDay(result));
    },
  });
}

export function startIngest(instance: IngestNeeds, queues: Queues): Stoppable {
  const { db, clock, log, settings } = instance;
  if (settings.offline) {
    log.info('OFFPRINT_OFFLINE is set, so no source is fetched');
    return together();
  }
  return together(
    queues.work('ingest', CONCURRENCY, (key, signal) =>
      key === LOOK_UPS ? lookUpMissingText(instance, signal) : poll(instance, key, signal),
    ),
    startTicks(EVERY_FEW_SECONDS, log, async () => {
      for (const { name } of await dueSources(db, clock.now())) await queues.add('ingest', name);
    }),
    startTicks(30 * SECOND, log, async () => {
      if (await hasMissingText(instance)) await queues.add('ingest', LOOK_UPS);
    }),
  );
}
