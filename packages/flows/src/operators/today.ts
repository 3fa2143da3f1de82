import {
  type DigestProgress,
  type DomainPause,
  digestProgress,
  pausedDomains,
  type RelayState,
  relayState,
  roomToday,
} from '@offprint/delivery';
import {
  type Alert,
  type Arrivals,
  listAlerts,
  listWorkers,
  readArrivals,
  type Worker,
} from '@offprint/operations';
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
  pausedDomains: DomainPause[];
  alerts: Alert[];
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

/** Operators' days are those of the instance's default reader. */
export function startOfToday({ clock, settings }: Needs<'clock' | 'settings'>): Date {
  const zone = settings.signup.defaults.timeZone;
  return timeOn(dayIn(zone, clock.now()), 0, zone);
}

export async function readToday(
  needs: Needs<'db' | 'clock' | 'settings' | 'queues'>,
): Promise<Today> {
  const { db, clock, settings } = needs;
  const now = clock.now();
  const midnight = startOfToday(needs);
  const { perDay } = settings.mail.limits;
  const [relay, dueCounts, progress, room, queues, paused] = await Promise.all([
    relayState(db),
    countDueReaders(db, now),
    digestProgress(db, midnight, now),
    roomToday(db, perDay, now),
    queueHealth(needs.queues, now, PATIENCE),
    pausedQueues(needs.queues),
  ]);
  return {
    ...relay,
    ...dueCounts,
    progress,
    queues,
    pausedQueues: paused,
    wasAnyoneDue: progress.submitted > 0 || (await wasAnyoneDue(db, midnight, now)),
    hasRelay: settings.mail.relay !== undefined,
    spentLimit: room.leftForBulk > 0 ? undefined : perDay,
    pausedDomains: await pausedDomains(db),
    alerts: await listAlerts(db),
    workers: await listWorkers(db, now),
    ...(await readArrivals(needs)),
  };
}
