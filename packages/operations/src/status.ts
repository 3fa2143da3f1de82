import { countDeliveries, type DeliveryState, type Pause, relayState } from '@offprint/delivery';
import { countPapers } from '@offprint/papers';
import { type Coverage, sourceHealth } from '@offprint/sources';
import { countSubscribers } from '@offprint/subscribers';
import { listTopics, modelState } from '@offprint/topics';
import { listAlerts } from './alerts.ts';
import type { Instance } from './instance.ts';

/** What `offprint status --json` prints. Scripts rely on it, so fields are only ever added. */
export interface Status {
  papers: number;
  topics: number;
  subscribers: Awaited<ReturnType<typeof countSubscribers>>;
  deliveries: Record<DeliveryState, number>;
  sources: {
    name: string;
    enabled: boolean;
    lastGoodAt: Date | null;
    nextPollAt: Date;
    /** Of the last two weeks. */
    gaps: Pick<Coverage, 'day' | 'state' | 'detail'>[];
  }[];
  mail: { transport: 'smtp' | 'outbox'; pause: Pause | null };
  /** With no model, everything runs on words, and `problem` says why. */
  embeddings: { model: string | null; problem: string | null };
  alerts: string[];
}

export async function embeddingState({
  db,
  settings,
}: Pick<Instance, 'db' | 'settings'>): Promise<Status['embeddings']> {
  if (!settings.model.enabled) return { model: null, problem: 'OFFPRINT_EMBEDDINGS is off' };
  const { model, modelProblem } = await modelState(db);
  return {
    model,
    problem: model ? null : (modelProblem ?? 'The curator has not loaded the model yet'),
  };
}

export async function readStatus(
  instance: Pick<Instance, 'db' | 'settings' | 'clock'>,
): Promise<Status> {
  const { db, settings, clock } = instance;
  const { refusal, operatorPause } = await relayState(db);
  const sources = (await sourceHealth(db, clock.now(), 14)).map(({ source, gaps, lastGoodAt }) => ({
    name: source.name,
    enabled: source.enabled,
    lastGoodAt: lastGoodAt ?? null,
    nextPollAt: source.nextPollAt,
    gaps: gaps.map(({ day, state, detail }) => ({ day, state, detail })),
  }));
  return {
    papers: await countPapers(db),
    topics: (await listTopics(db)).length,
    subscribers: await countSubscribers(db),
    deliveries: await countDeliveries(db),
    sources,
    mail: {
      transport: settings.mail.relay ? 'smtp' : 'outbox',
      pause: operatorPause ?? refusal ?? null,
    },
    embeddings: await embeddingState(instance),
    alerts: (await listAlerts(db)).map((alert) => alert.message),
  };
}
