import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  createPaperPreparer,
  loadPool,
  loadPreviewPool,
  openTemplates,
  type PaperPreparer,
  type Pool,
  type TemplateLibrary,
} from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import { listVenues, papersPerDay } from '@offprint/papers';
import type { Queues } from '@offprint/queue';
import { addDays, after, dayIn, MINUTE, SECOND } from '@offprint/time';
import {
  type ActiveThread,
  activeThreads,
  type DaySpan,
  newestTaggedId,
  recentDays,
  topicVolumes,
} from '@offprint/topics';
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { LRUCache } from 'lru-cache';
import { createRenderer, type Render } from './http/views.ts';

export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What routes are given. The functions answer from a short-lived cache, as each reads weeks of papers. */
export interface Site extends Instance {
  queues: Queues;
  render: Render;
  preparePapers: PaperPreparer;
  templates(): Promise<TemplateLibrary>;
  digestPool(): Promise<Pool>;
  /** The seven days that end with the latest papers. */
  lastWeek(): Promise<DaySpan>;
  previewPool(): Promise<Pool>;
  /** By slug. */
  papersPerWeek(): Promise<Map<string, number>>;
  threads(): Promise<ActiveThread[]>;
  venues(): Promise<string[]>;
}

async function weeklyVolumes({ db, clock }: Instance): Promise<Map<string, number>> {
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

const TEMPLATES_FRESH_FOR = 10 * SECOND;

/** Opens the library when it is first wanted, and takes in the operator's edits from then on. */
function watchTemplates({ settings, clock }: Instance): Site['templates'] {
  let opening: Promise<TemplateLibrary> | undefined;
  let staleAt = clock.now();
  return async () => {
    opening ??= openTemplates(settings).catch((error) => {
      opening = undefined;
      throw error;
    });
    const library = await opening;
    if (clock.now() >= staleAt) {
      staleAt = after(clock.now(), TEMPLATES_FRESH_FOR);
      await library.refresh();
    }
    return library;
  };
}

export function createSite(instance: Instance, queues: Queues): Site {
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

  async function lastWeek(): Promise<DaySpan> {
    const to = (await recentDays(db, clock.now()))?.to ?? dayIn('UTC', clock.now());
    return { from: addDays(to, -6), to };
  }

  return {
    ...instance,
    queues,
    lastWeek,
    render: createRenderer(settings),
    preparePapers: createPaperPreparer(db, instance.clock, settings.publicUrl),
    templates: watchTemplates(instance),
    digestPool: cached(() => loadPool(db, clock.now())),
    previewPool: cached(async () => {
      const { from, to } = await lastWeek();
      return loadPreviewPool(db, from, to, clock.now());
    }),
    papersPerWeek: cached(() => weeklyVolumes(instance)),
    threads: cached(async () => activeThreads(db, await lastWeek()), 10 * SECOND),
    venues: cached(() => listVenues(db)),
  };
}
