import {
  createPaperPreparer,
  loadPool,
  loadPreviewPool,
  type PaperPreparer,
  type Pool,
  poolOf,
} from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import { countListed, listVenues, papersPerDay } from '@offprint/papers';
import { addDays, dayIn, MINUTE, SECOND } from '@offprint/time';
import {
  type ActiveThread,
  activeThreads,
  type DaySpan,
  newestTaggedId,
  recentDays,
  topicVolumes,
} from '@offprint/topics';
import { LRUCache } from 'lru-cache';

/** These answer from a short-lived cache, as each reads weeks of papers. */
export interface RecentPapers {
  prepare: PaperPreparer;
  digestPool(): Promise<Pool>;
  /** The seven days that end with the latest papers. */
  lastWeek(): Promise<DaySpan>;
  previewPool(): Promise<Pool>;
  /** By slug. */
  papersPerWeek(): Promise<Map<string, number>>;
  listedLastWeek(): ReturnType<typeof countListed>;
  threads(): Promise<ActiveThread[]>;
  venues(): Promise<string[]>;
  /** For a list that many readers sort and page through, such as a conference's. */
  sharedPool(ids: number[]): Promise<Pool>;
}

async function weeklyVolumes({
  db,
  clock,
}: Pick<Instance, 'db' | 'clock'>): Promise<Map<string, number>> {
  const days = await recentDays(db, clock.now());
  if (!days) return new Map();
  // A new install has a week of papers or less, so the rate goes by the weekdays that it has.
  const listed = [...(await papersPerDay(db, days)).values()];
  const busy = listed.filter((count) => count >= Math.max(...listed) / 10).length;
  const volumes = [...(await topicVolumes(db, days.from, days.to))];
  return new Map(
    volumes.map(([slug, count]) => [slug, Math.ceil((5 * count) / Math.min(20, busy))]),
  );
}

export function createRecentPapers(
  instance: Pick<Instance, 'db' | 'clock' | 'settings'>,
): RecentPapers {
  const { db, clock, settings } = instance;

  function cached<T>(load: () => Promise<T>, ttl = MINUTE): () => Promise<T> {
    const cache = new LRUCache<number, { value: Promise<T> }>({ max: 1, ttl, ttlAutopurge: true });
    return async () => {
      const key = await newestTaggedId(db);
      const entry = cache.get(key) ?? { value: load() };
      if (!cache.has(key)) cache.set(key, entry);
      return entry.value.catch((error) => {
        cache.delete(key);
        throw error;
      });
    };
  }

  const pools = new LRUCache<string, Pool, number[]>({
    max: 2,
    ttl: 5 * MINUTE,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => poolOf(db, context, clock.now()),
  });

  async function lastWeek(): Promise<DaySpan> {
    const to = (await recentDays(db, clock.now()))?.to ?? dayIn('UTC', clock.now());
    return { from: addDays(to, -6), to };
  }

  return {
    lastWeek,
    prepare: createPaperPreparer(db, clock, settings),
    digestPool: cached(() => loadPool(db, clock.now())),
    previewPool: cached(async () => {
      const { from, to } = await lastWeek();
      return loadPreviewPool(db, from, to, clock.now());
    }),
    papersPerWeek: cached(() => weeklyVolumes(instance)),
    listedLastWeek: cached(async () => countListed(db, await lastWeek())),
    threads: cached(async () => activeThreads(db, await lastWeek()), 10 * SECOND),
    venues: cached(() => listVenues(db)),
    sharedPool: (ids) => pools.forceFetch(ids.join(), { context: ids }),
  };
}
