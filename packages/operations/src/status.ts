import type { Database } from '@offprint/database';
import {
  countDeliveries,
  type DeliveryState,
  type DomainPause,
  listChannels,
  type Pause,
  pausedDomains,
  relayState,
} from '@offprint/delivery';
import { modelState } from '@offprint/embeddings';
import type { Instance } from '@offprint/instance';
import { countPapers } from '@offprint/papers';
import { type Coverage, sourceHealth } from '@offprint/sources';
import { countSubscribers } from '@offprint/subscribers';
import { listTopics } from '@offprint/topics';
import { type Alert, listAlerts } from './alerts.ts';

/** What `offprint status --json` prints. Scripts rely on it, so fields are only ever added. */
export interface Status {
  papers: number;
  topics: number;
  subscribers: Awaited<ReturnType<typeof countSubscribers>>;
  deliveries: Record<DeliveryState, number>;
  /** Those of the `submitted` that the outbox took, and that reached nobody. */
  inOutbox: number;
  sources: {
    name: string;
    enabled: boolean;
    lastSuccessAt: Date | null;
    nextPollAt: Date;
    /** Of the last two weeks. */
    gaps: Pick<Coverage, 'day' | 'state' | 'detail'>[];
  }[];
  mail: {
    transport: 'relay' | 'outbox';
    pause: (Pause & { cause: 'operator' | 'relay' }) | null;
    pausedDomains: DomainPause[];
  };
  /** Absent on an install that has none. */
  channels?: { id: number; group: string; kind: string; pause: Pause | null }[];
  /** With no model, everything runs on words, and `problem` says why. */
  embeddings: { model: string | null; problem: string | null };
  alerts: Pick<Alert, 'subject' | 'message' | 'raisedAt'>[];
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

async function readPause(db: Database): Promise<Status['mail']['pause']> {
  const { operatorPause, refusal } = await relayState(db);
  if (operatorPause) return { cause: 'operator', ...operatorPause };
  return refusal ? { cause: 'relay', ...refusal } : null;
}

export async function readStatus(
  instance: Pick<Instance, 'db' | 'settings' | 'clock'>,
): Promise<Status> {
  const { db, settings, clock } = instance;
  const sources = (await sourceHealth(db, clock.now(), 14)).map(
    ({ source, gaps, lastSuccessAt }) => ({
      name: source.name,
      enabled: source.enabled,
      lastSuccessAt: lastSuccessAt ?? null,
      nextPollAt: source.nextPollAt,
      gaps: gaps.map(({ day, state, detail }) => ({ day, state, detail })),
    }),
  );
  const channels = (await listChannels(db)).map(({ id, group, kind, refusal, retryAt }) => ({
    id,
    group,
    kind,
    pause: refusal === null ? null : { reason: refusal, until: retryAt },
  }));
  return {
    papers: await countPapers(db),
    topics: (await listTopics(db)).length,
    subscribers: await countSubscribers(db),
    deliveries: await countDeliveries(db),
    inOutbox: (await countDeliveries(db, { inOutbox: true })).submitted,
    sources,
    mail: {
      transport: settings.mail.relay ? 'relay' : 'outbox',
      pause: await readPause(db),
      pausedDomains: await pausedDomains(db),
    },
    ...(channels.length > 0 && { channels }),
    embeddings: await embeddingState(instance),
    alerts: (await listAlerts(db)).map(({ subject, message, raisedAt }) => ({
      subject,
      message,
      raisedAt,
    })),
  };
}
