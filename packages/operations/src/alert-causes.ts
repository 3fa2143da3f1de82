import type { Settings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { listChannels, pausedDomains, relayState } from '@offprint/delivery';
import type { Instance } from '@offprint/instance';
import { type Queues, queueHealth } from '@offprint/queue';
import { type SourceHealth, sourceHealth } from '@offprint/sources';
import { after, HOUR } from '@offprint/time';
import { count, shortTime } from '@offprint/wording';
import { syncAlerts } from './alerts.ts';
import { freeMegabytes, LOW_DISK_MEGABYTES } from './disk.ts';
import { summaryProblems } from './summaries.ts';
import { absentServices, listWorkers, unreplaced } from './workers.ts';

type Problems = Map<string, string>;

/** Every kind of source is read at least daily, weekends included. */
const STALE_AFTER = 36 * HOUR;
/** With the waits between polls, about an hour of failing. */
const FAILURES_TOLERATED = 6;
/** Enough to see Friday from Monday. */
const DAYS_CONSIDERED = 4;

function staleness(
  { source, days, gaps, lastSuccessAt }: SourceHealth,
  now: Date,
): string | undefined {
  const [gap] = gaps;
  const cause = gap?.detail ? `: ${gap.detail}` : '';
  if (lastSuccessAt && lastSuccessAt < after(now, -STALE_AFTER))
    return `The source ${source.name} has not been read since ${shortTime(lastSuccessAt)}${cause}`;
  // A refusal of one day does not stop a poll, so it is counted on the day and not on the source.
  // An empty day, such as a Saturday, does not show that the trouble is over.
  const latest = days.findLast(({ coverage }) => coverage && coverage.state !== 'empty')?.coverage;
  const failures = Math.max(source.failures, latest?.state === 'failed' ? latest.attempts : 0);
  if (failures > FAILURES_TOLERATED)
    return `The source ${source.name} has failed ${count(failures, 'time')} in a row${cause}`;
  if (!lastSuccessAt && source.nextPollAt < after(now, -HOUR))
    return `The source ${source.name} has never been read${cause}`;
  return undefined;
}

/** What is wrong with each enabled source that is stale, by its name. */
export async function staleSources(db: Database, now: Date): Promise<Problems> {
  const problems: Problems = new Map();
  for (const health of await sourceHealth(db, now, DAYS_CONSIDERED)) {
    const problem = health.source.enabled && staleness(health, now);
    if (problem) problems.set(health.source.name, problem);
  }
  return problems;
}

export async function sendingPauses(db: Database): Promise<Problems> {
  const { operatorPause, refusal } = await relayState(db);
  const problems: Problems = new Map();
  if (operatorPause) problems.set('operator', `Digests are held back: ${operatorPause.reason}`);
  if (refusal) problems.set('relay', `Sending is paused, as the relay failed: ${refusal.reason}`);
  for (const { domain, reason } of await pausedDomains(db))
    problems.set(
      `domain ${domain}`,
      `Digests to ${domain} are held back until you resume them: ${reason}`,
    );
  return problems;
}

/** By the id of each channel that is paused. */
export async function channelPauses(db: Database): Promise<Problems> {
  const paused = (await listChannels(db)).filter(({ refusal }) => refusal !== null);
  return new Map(
    paused.map(({ id, name, refusal }) => [String(id), `${name} is paused: ${refusal}`]),
  );
}

/** One alert for each service, so that the death of its only worker is not told twice. */
async function goneWorkers(db: Database, now: Date): Promise<Problems> {
  const problems: Problems = new Map();
  for (const { service, host, pid, lastSeenAt } of unreplaced(await listWorkers(db, now)))
    problems.set(
      service,
      `The ${service} worker on ${host} (process ${pid}) is gone. It was last seen at ${shortTime(lastSeenAt)}`,
    );
  for (const service of await absentServices(db, now)) {
    const sentences = [`Nothing runs the ${service} service`, problems.get(service)];
    problems.set(service, sentences.filter(Boolean).join('. '));
  }
  return problems;
}

/** A PostgreSQL server's disk cannot be seen from here. The message has no figure that would change. */
async function lowDisk({ databaseUrl, dataDir }: Settings): Promise<Problems> {
  if (databaseUrl || (await freeMegabytes(dataDir)) >= LOW_DISK_MEGABYTES) return new Map();
  const problem = `The disk of ${dataDir} has less than ${LOW_DISK_MEGABYTES} MB free`;
  return new Map([['data', `${problem}. Offprint stops when it is full`]]);
}

/** Raises and clears the alerts on the disk, sources, sending, channels, summaries, workers and queues. Any process may call it. */
export async function reviewAlerts(
  { db, clock, log, settings }: Pick<Instance, 'db' | 'clock' | 'log' | 'settings'>,
  queues: Queues,
): Promise<void> {
  const now = clock.now();
  const { problem } = await queueHealth(queues, now);
  const subjects: Record<string, Problems> = {
    disk: await lowDisk(settings),
    source: settings.offline ? new Map() : await staleSources(db, now),
    sending: await sendingPauses(db),
    summaries: await summaryProblems(db, settings.llm, now),
    channel: await channelPauses(db),
    worker: await goneWorkers(db, now),
    queue: new Map(problem ? [['unreachable', `${problem}, so no work is being done`]] : []),
  };
  for (const [subject, problems] of Object.entries(subjects))
    for (const message of await syncAlerts(db, subject, problems, now)) log.warn(message);
}
