import { type Instance, syncAlerts } from '@offprint/operations';
import { mergeListings } from '@offprint/papers';
import { resolveSeeds } from '@offprint/subscribers';
import {
  createTaggerLoader,
  hasOutdatedTags,
  recentDays,
  refreshThreads,
  retagPapers,
  syncTopics,
  tagPapers,
} from '@offprint/topics';

export interface Progress {
  signal?: AbortSignal;
  /** Called with how many papers' worth of work a batch was. Merging and tagging are half each. */
  onBatch?(size: number): void;
}

/** The curator's steps on words alone. The worker and the commands run the same ones. */
export interface Curator {
  /** Reads the topic files, and logs any that is newly wrong. */
  readTopics(): Promise<void>;
  /** Turns every pending listing into a tagged paper. Returns how many listings that was. */
  curate(progress?: Progress): Promise<number>;
  needsRetag(): Promise<boolean>;
  /** Returns how many papers were tagged again. */
  retag(progress?: Progress): Promise<number>;
  thread(): Promise<void>;
}

export function createCurator({
  db,
  clock,
  log,
  settings,
}: Pick<Instance, 'db' | 'clock' | 'log' | 'settings'>): Curator {
  const loadTagger = createTaggerLoader(db);
  return {
    async readTopics(): Promise<void> {
      const problems = await syncTopics(db, settings.topicsDir);
      const bySlug = new Map(problems.map(({ slug, message }) => [slug, message]));
      for (const message of await syncAlerts(db, 'topic', bySlug, clock.now()))
        log.warn(`${message}. Any earlier definition stays in force`);
    },
    async curate({ signal, onBatch } = {}): Promise<number> {
      let total = 0;
      // All listings are merged before any paper becomes eligible, so that no digest holds one work twice.
      for (let size = await mergeListings(db); size > 0; size = await mergeListings(db)) {
        total += size;
        onBatch?.(size / 2);
        signal?.throwIfAborted();
      }
      const tagger = await loadTagger();
      for (let size = 1; size > 0; onBatch?.(size / 2)) {
        signal?.throwIfAborted();
        size = await tagPapers(db, tagger, clock);
      }
      await resolveSeeds(db);
      return total;
    },
    needsRetag: async () => hasOutdatedTags(db, await loadTagger()),
    async retag({ signal, onBatch } = {}): Promise<number> {
      const tagger = await loadTagger();
      let total = 0;
      for (
        let ids = await retagPapers(db, tagger);
        ids.length > 0;
        ids = await retagPapers(db, tagger, ids.at(-1))
      ) {
        total += ids.length;
        onBatch?.(ids.length);
        signal?.throwIfAborted();
        // After a further change it is better to start again from the newest papers.
        if ((await loadTagger()) !== tagger) break;
      }
      return total;
    },
    async thread(): Promise<void> {
      const days = await recentDays(db, clock.now());
      if (days) await refreshThreads(db, days);
    },
  };
}
