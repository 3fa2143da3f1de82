import { readToday, resumeQueues, type Today } from '@offprint/flows';
import { embeddingState, unreplaced } from '@offprint/operations';
import { listSources } from '@offprint/sources';
import { dayIn, HOUR, MINUTE, SECOND } from '@offprint/time';
import { count } from '@offprint/wording';
import type { App, Site } from '../site.ts';
import type { AdminViews } from './admin-views.ts';
import { headlineOf } from './headline.ts';
import { act, show, zoneOf } from './respond.ts';
import { openChecklist } from './setup.ts';
import { stagesOf } from './stages.ts';

/** By an alert's subject, the page on which it is fixed. */
const REMEDIES: Record<string, string> = {
  source: '/admin/sources',
  sending: '/admin/deliveries',
  summaries: '/admin/summaries',
  topic: '/admin/topics',
};

function spellWait(milliseconds: number): string {
  if (milliseconds < 2 * MINUTE) return count(Math.round(milliseconds / SECOND), 'second');
  if (milliseconds < 2 * HOUR) return count(Math.round(milliseconds / MINUTE), 'minute');
  return count(Math.round(milliseconds / HOUR), 'hour');
}

async function nextRuns(
  { db, clock, settings }: Site,
  today: Today,
): Promise<AdminViews['overview']['runs']> {
  const now = clock.now();
  const sources = settings.offline ? [] : await listSources(db);
  const runs = [
    { what: 'Digests', at: today.due > 0 ? now : today.nextAt },
    { what: 'Try the relay again', at: today.progress.waiting > 0 ? today.refusal?.until : null },
    ...sources.map(({ name, enabled, nextPollAt }) => ({
      what: `Fetch ${name}`,
      at: enabled ? nextPollAt : null,
    })),
  ];
  return runs
    .flatMap(({ what, at }) => (at ? { what, at, isDue: at <= now } : []))
    .sort((a, b) => +a.at - +b.at);
}

async function overview(site: Site): Promise<AdminViews['overview']> {
  const today = await readToday(site);
  const { submitted, inOutbox, failed, expired, unknown, waiting } = today.progress;
  const ended = submitted + inOutbox + failed + expired + unknown;
  const gone = unreplaced(today.workers);
  return {
    checklist: await openChecklist(site),
    today,
    day: dayIn(zoneOf(site), site.clock.now()),
    headline: headlineOf(today),
    send: { ended, total: ended + waiting + today.due },
    alerts: today.alerts.map((alert) => ({
      ...alert,
      href: REMEDIES[alert.subject],
    })),
    stages: await stagesOf(site, today),
    embeddings: await embeddingState(site),
    queues: today.queues.queues.map((queue) => ({
      ...queue,
      waited: queue.oldest && spellWait(queue.oldest.waited),
    })),
    workers: today.workers.filter((worker) => worker.alive || gone.includes(worker)),
    runs: await nextRuns(site, today),
  };
}

export function overviewPages(app: App, site: Site): void {
  app.get('/admin', async (_request, reply) => show(site, reply, 'overview', await overview(site)));

  app.post('/admin/resume-queues', (_request, reply) =>
    act(site, reply, { back: '/admin' }, () => resumeQueues(site, 'admin')),
  );
}
