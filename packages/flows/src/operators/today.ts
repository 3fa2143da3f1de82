import {
  allowance,
  type DigestProgress,
  digestProgress,
  type RelayState,
  relayState,
} from '@offprint/delivery';
import { type Arrivals, listWorkers, readArrivals, type Worker } from '@offprint/operations';
import {
  QUEUE_NAMES,
  type QueueHealth,
  type QueueName,
  type Queues,
  queueHealth,
} from '@offprint/queue';
import { countDueReaders, type DueCounts, wasAnyoneDue } from '@offprint/subscribers';
import { dayIn, SECOND, timeOn, withinTime } from '@offprint/time';
import type { Needs } from '../needs.ts';

/** Everything that bears on whether today's digests go out. */
export interface Today extends RelayState, DueCounts, Arrivals {
  progress: DigestProgress;
  /** Some reader's hour has come today. */
  wasAnyoneDue: boolean;
  hasRelay: boolean;
  /** The daily limit, when it leaves no room for digests. */
  spentLimit: number | undefined;
  workers: Worker[];
  queues: QueueHealth;
  pausedQueues: QueueName[];
}

/** The page is wanted most when Redis is away, so it does not wait long for it. */
const PATIENCE = 3 * SECOND;

/** Bull Board can pause a queue, which stops its work without any other sign. */
export async function pausedQueues(queues: Queues): Promise<QueueName[]> {
  if (!queues.isReachable()) return [];
  const asking = Promise.all(QUEUE_NAMES.map((name) => queues.queue(name).isPaused()));
  const paused = await withinTime(PATIENCE, asking).catch((): boolean[] => []);
  return QUEUE_NAMES.filter((_, index) => paused[index]);
}

export async function readToday(
  needs: Needs<'db' | 'clock' | 'settings' | 'queues'>,
): Promise<Today> {
  const { db, clock, settings } = needs;
  const now = clock.now();
  const zone = settings.signup.defaults.timeZone;
  const midnight = timeOn(dayIn(zone, now), 0, zone);
  const { perDay } = settings.mail.limits;
  const [relay, dueCounts, progress, allowed, queues, paused] = await Promise.all([
    relayState(db),
    countDueReaders(db, now),
    digestProgress(db, midnight, now),
    allowance(db, perDay, now),
    queueHealth(needs.queues, now, PATIENCE),
    pausedQueues(needs.queues),
  ]);
  const isPaused = relay.operatorPause || (relay.refusal?.until ?? now) > now;
  return {
    ...relay,
    ...dueCounts,
    progress,
    queues,
    pausedQueues: paused,
    wasAnyoneDue: progress.submitted > 0 || (await wasAnyoneDue(db, midnight, now)),
    hasRelay: settings.mail.relay !== undefined,
    spentLimit: allowed.bulk || isPaused ? undefined : perDay,
    workers: await listWorkers(db, now),
    ...(await readArrivals(needs)),
  };
}
