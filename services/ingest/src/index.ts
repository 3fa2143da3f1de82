import type { Instance } from '@offprint/instance';
import {
  EVERY_FEW_SECONDS,
  type Queues,
  type Stoppable,
  startTicks,
  together,
} from '@offprint/queue';
import {
  createHttp,
  type DayResult,
  dueSources,
  fillAbstracts,
  type Ingest,
  idsLackingAbstracts,
  isGap,
  lookUpPapers,
  pollSource,
} from '@offprint/sources';
import { markSeedPapersSought, seedPapersToLookUp } from '@offprint/subscribers';
import { count } from '@offprint/wording';

type Needs = Pick<Instance, 'db' | 'clock' | 'log' | 'fetch' | 'settings'>;

/** No source's name can begin like this. */
const LOOK_UPS = '(look-ups)';
/** Polls mostly wait, so each source can have a place and none queues behind a failing one. */
const CONCURRENCY = 64;

export function ingestFor(instance: Needs, signal?: AbortSignal): Ingest {
  const { db, clock, settings } = instance;
  return { db, clock, signal, http: createHttp(instance), settings: settings.sources };
}

export function describeDay({ coverage, added }: DayResult): string {
  const { source, day, state, entries, detail } = coverage;
  if (state === 'failed') return `Could not fetch ${source} for ${day}: ${detail}`;
  const found =
    state === 'empty' ? 'empty' : `${state}, ${count(entries, 'listing')} (${added} new)`;
  return `${source} ${day}: ${found}${detail ? `. ${detail}` : ''}`;
}

async function poll(instance: Needs, name: string, signal: AbortSignal): Promise<void> {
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

/** Asks arXiv for missing abstracts, and for the seed papers that readers gave by id. */
async function lookUp(instance: Needs, signal: AbortSignal): Promise<void> {
  const { db, clock } = instance;
  const ingest = ingestFor(instance, signal);
  const seeds = await seedPapersToLookUp(db, clock.now());
  await markSeedPapersSought(db, seeds, clock.now());
  await lookUpPapers(ingest, seeds);
  await fillAbstracts(ingest);
}

export function startIngest(instance: Needs, queues: Queues): Stoppable {
  const { db, clock, log, settings } = instance;
  if (settings.offline) {
    log.info('OFFPRINT_OFFLINE is set, so no source is fetched');
    return together();
  }
  return together(
    queues.work('ingest', CONCURRENCY, (key, signal) =>
      key === LOOK_UPS ? lookUp(instance, signal) : poll(instance, key, signal),
    ),
    startTicks(EVERY_FEW_SECONDS, log, async () => {
      for (const { name } of await dueSources(db, clock.now())) await queues.add('ingest', name);
    }),
    startTicks('*/30 * * * * *', log, async () => {
      const wanted = [
        ...(await idsLackingAbstracts(db, clock.now())),
        ...(await seedPapersToLookUp(db, clock.now())),
      ];
      if (wanted.length > 0) await queues.add('ingest', LOOK_UPS);
    }),
  );
}
