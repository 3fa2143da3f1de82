import { countUnsent } from '@offprint/delivery';
import type { Today } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import type { Service } from '@offprint/operations';
import { sourceHealth } from '@offprint/sources';
import { listTopics } from '@offprint/topics';
import { count } from '@offprint/wording';

/** One step on a paper's way to a reader. */
export interface Stage {
  name: string;
  href: string;
  tone: 'good' | 'warn' | 'bad' | 'calm';
  state: string;
  detail: string;
}

type Health = Pick<Stage, 'tone' | 'state' | 'detail'>;

const DAYS_CONSIDERED = 14;

function stoppage(today: Today, service: Service, queues: string[]): Health | undefined {
  const stopped = (detail: string): Health => ({ tone: 'bad', state: 'Stopped', detail });
  if (!today.workers.some((worker) => worker.service === service && worker.alive))
    return stopped(`Nothing runs the ${service} service.`);
  if (today.queues.problem) return stopped('The queues cannot be reached.');
  const paused = today.pausedQueues.find((name) => queues.includes(name));
  return paused && stopped(`The ${paused} queue is paused.`);
}

async function ingestHealth(
  { db, clock, settings }: Pick<Instance, 'db' | 'clock' | 'settings'>,
  today: Today,
): Promise<Health> {
  if (settings.offline)
    return {
      tone: 'calm',
      state: 'Offline',
      detail: 'OFFPRINT_OFFLINE is set, so no source is fetched.',
    };
  const stopped = stoppage(today, 'ingest', ['ingest']);
  if (stopped) return stopped;
  const all = await sourceHealth(db, clock.now(), DAYS_CONSIDERED);
  const enabled = all.filter(({ source }) => source.enabled);
  const names = enabled.filter(({ gaps }) => gaps.length > 0).map(({ source }) => source.name);
  if (names.length > 0)
    return { tone: 'warn', state: 'Gaps', detail: `Not read in full: ${names.join(', ')}.` };
  if (enabled.length === 0)
    return { tone: 'warn', state: 'Idle', detail: 'Every source is disabled.' };
  if (today.isIngestOverdue)
    return { tone: 'calm', state: 'Working', detail: "Fetching today's listings." };
  const detail = `${count(enabled.length, 'source')}, with no gap in ${DAYS_CONSIDERED} days.`;
  return { tone: 'good', state: 'Healthy', detail };
}

async function curatorHealth(
  { db }: Pick<Instance, 'db' | 'clock' | 'settings'>,
  today: Today,
): Promise<Health> {
  const stopped = stoppage(today, 'curator', ['curate']);
  if (stopped) return stopped;
  const broken = (await listTopics(db)).filter(({ problem }) => problem).map(({ slug }) => slug);
  if (broken.length > 0)
    return {
      tone: 'warn',
      state: 'Mistakes',
      detail: `Topic files to correct: ${broken.join(', ')}.`,
    };
  return today.isCurating
    ? { tone: 'calm', state: 'Working', detail: 'Merging and tagging new listings.' }
    : { tone: 'good', state: 'Healthy', detail: 'Every listing is merged and tagged.' };
}

async function mailerHealth(
  { db }: Pick<Instance, 'db' | 'clock' | 'settings'>,
  today: Today,
): Promise<Health> {
  const stopped = stoppage(today, 'mailer', ['digest', 'send']);
  if (stopped) return stopped;
  if (today.operatorPause)
    return { tone: 'warn', state: 'Paused', detail: 'Only confirmations and sign-in links go.' };
  if (today.refusal)
    return { tone: 'bad', state: 'Refused', detail: 'The relay is taking no mail.' };
  if (today.spentLimit !== undefined)
    return {
      tone: 'warn',
      state: 'At its limit',
      detail: 'The daily limit leaves no room for digests.',
    };
  const domains = today.pausedDomains.map(({ domain }) => domain).join(', ');
  if (domains)
    return { tone: 'warn', state: 'Partly paused', detail: `No digest goes to ${domains}.` };
  const isRaised = (subject: string): boolean =>
    today.alerts.some((alert) => alert.subject === subject);
  if (isRaised('bounces'))
    return {
      tone: 'warn',
      state: 'Bounces unread',
      detail: 'The bounce mailbox cannot be read, so dead addresses are still mailed.',
    };
  if (isRaised('channel'))
    return { tone: 'warn', state: 'Partly paused', detail: 'A chat channel takes no posts.' };
  if (isRaised('template'))
    return { tone: 'warn', state: 'Mistakes', detail: 'A template of yours needs correcting.' };
  const { unknown = 0 } = await countUnsent(db);
  if (unknown > 0)
    return {
      tone: 'warn',
      state: 'Undecided',
      detail: `${count(unknown, 'unknown delivery', 'unknown deliveries')} to decide.`,
    };
  if (!today.hasRelay)
    return {
      tone: 'calm',
      state: 'No relay',
      detail: 'No SMTP_URL is set, so mail stays in the outbox.',
    };
  return { tone: 'good', state: 'Healthy', detail: `Serving ${count(today.readers, 'reader')}.` };
}

export async function stagesOf(
  site: Pick<Instance, 'db' | 'clock' | 'settings'>,
  today: Today,
): Promise<Stage[]> {
  return [
    { name: 'Ingest', href: '/admin/sources', ...(await ingestHealth(site, today)) },
    { name: 'Curator', href: '/admin/topics', ...(await curatorHealth(site, today)) },
    { name: 'Mailer', href: '/admin/deliveries', ...(await mailerHealth(site, today)) },
  ];
}
