import type { Instance } from '@offprint/instance';
import { syncAlerts } from '@offprint/operations';
import {
  hasPapersToIndex,
  hasPendingListings,
  mergeListings,
  reindexPapers,
} from '@offprint/papers';
import { describeOlderPapers, hasPapersToDescribe, storeTerms } from '@offprint/relevance';
import { linkArrivedWorks, resolveSeedPapers } from '@offprint/subscribers';
import {
  createTaggerLoader,
  hasOutdatedTags,
  hasOutdatedThreads,
  hasUntaggedPapers,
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
  needsCurating(): Promise<boolean>;
  /** Turns every pending listing into a tagged paper. Returns how many listings that was. */
  curate(progress?: Progress): Promise<number>;
  needsRetag(): Promise<boolean>;
  /** Returns how many papers were tagged again. */
  retag(progress?: Progress): Promise<number>;
  needsReindex(): Promise<boolean>;
  /** Indexes an earlier release's papers, for search and related work. Returns how many papers that was. */
  reindex(progress?: Progress): Promise<number>;
  needsThreads(): Promise<boolean>;
  thread(): Promise<void>;
}

/** Runs `step` until it finds nothing more to do. Returns the sum of its batches' sizes. */
async function inBatches(
  step: () => Promise<number>,
  { signal, onBatch }: Progress,
): Promise<number> {
  let total = 0;
  for (;;) {
    signal?.throwIfAborted();
    const size = await step();
    if (size === 0) return total;
    total += size;
    onBatch?.(size);
  }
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
      // Puts the topics on record before they change, for tags that were stored with no such record.
      await loadTagger();
      const problems = await syncTopics(db, settings.topicsDir);
      const bySlug = new Map(problems.map(({ slug, message }) => [slug, message]));
      for (const message of await syncAlerts(db, 'topic', bySlug, clock.now()))
        log.warn(`${message}. Any earlier definition stays in force`);
    },
    needsCurating: async () => (await hasPendingListings(db)) || hasUntaggedPapers(db),
    async curate({ signal, onBatch } = {}): Promise<number> {
      const half: Progress = { signal, onBatch: (size) => onBatch?.(size / 2) };
      // All listings are merged before any paper becomes eligible, so that no digest holds one work twice.
      const listings = await inBatches(() => mergeListings(db), half);
      const tagger = await loadTagger();
      await inBatches(() => tagPapers(db, tagger, clock, storeTerms), half);
      await resolveSeedPapers(db);
      if (listings > 0) await linkArrivedWorks(db);
      return listings;
    },
    needsRetag: async () => hasOutdatedTags(db, await loadTagger()),
    async retag(progress = {}): Promise<number> {
      const tagger = await loadTagger();
      let before: number | undefined;
      return inBatches(async () => {
        // After a further change it is better to start again from the newest papers.
        if ((await loadTagger()) !== tagger) return 0;
        const ids = await retagPapers(db, tagger, before);
        before = ids.at(-1);
        return ids.length;
      }, progress);
    },
    needsReindex: async () => (await hasPapersToIndex(db)) || hasPapersToDescribe(db),
    reindex: (progress = {}) =>
      inBatches(
        async () => Math.max(await reindexPapers(db), await describeOlderPapers(db)),
        progress,
      ),
    async needsThreads(): Promise<boolean> {
      const days = await recentDays(db, clock.now());
      return days !== undefined && hasOutdatedThreads(db, days);
    },
    async thread(): Promise<void> {
      const days = await recentDays(db, clock.now());
      if (days) await refreshThreads(db, days);
    },
  };
}
