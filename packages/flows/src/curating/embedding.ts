import {
  type Embedder,
  embedPapers,
  ensureModel,
  memoryShortfall,
  papersLackingVectors,
  recordModelState,
  startEmbedder,
} from '@offprint/embeddings';
import { describeError, UserError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { HOUR } from '@offprint/time';
import { recentDays } from '@offprint/topics';

export interface EmbeddingJob {
  isDue(): Promise<boolean>;
  /** Embeds what lacks a vector. Trouble with the model is recorded for `status`, and never thrown. */
  embed(signal?: AbortSignal): Promise<void>;
}

/** The model is loaded for a run and then let go, as it is idle for most of the day. */
export function createEmbeddingJob(
  instance: Pick<Instance, 'db' | 'clock' | 'log' | 'fetch' | 'settings'>,
): EmbeddingJob {
  const { db, clock, log, fetch, settings } = instance;
  let restUntil = 0;

  async function nextPapers(): ReturnType<typeof papersLackingVectors> {
    const days = await recentDays(db, clock.now());
    return days ? papersLackingVectors(db, days.from) : [];
  }

  async function load(signal?: AbortSignal): Promise<Embedder> {
    const shortfall = memoryShortfall();
    if (shortfall) throw new UserError(shortfall);
    const stoppable: typeof fetch = (url, init) =>
      fetch(url, {
        ...init,
        signal: AbortSignal.any([signal, init?.signal].flatMap((each) => each ?? [])),
      });
    return startEmbedder(
      await ensureModel({ ...settings.model, offline: settings.offline, fetch: stoppable }),
    );
  }

  async function embedAll(embedder: Embedder, signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted) {
      const papers = await nextPapers();
      if (papers.length === 0) return;
      await embedPapers(db, embedder, papers);
    }
  }

  return {
    isDue: async () =>
      settings.model.enabled && restUntil <= clock.elapsed() && (await nextPapers()).length > 0,
    async embed(signal): Promise<void> {
      let embedder: Embedder | undefined;
      const stop = (): void => void embedder?.close();
      signal?.addEventListener('abort', stop);
      try {
        embedder = await load(signal);
        await recordModelState(db, { model: embedder.model, modelProblem: null });
        await embedAll(embedder, signal);
      } catch (error) {
        if (signal?.aborted) return;
        restUntil = clock.elapsed() + HOUR;
        log.info(`Working on words alone: ${describeError(error)}`);
        await recordModelState(db, { model: null, modelProblem: describeError(error) });
      } finally {
        signal?.removeEventListener('abort', stop);
        await embedder?.close();
      }
    },
  };
}
