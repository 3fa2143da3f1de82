import type { LlmSettings } from '@offprint/config';
import { reconsiderRefusals, retrySummaries, withdrawSummariesOf } from '@offprint/flows';
import { summaryStatus } from '@offprint/operations';
import { summaryReaders } from '@offprint/subscribers';
import {
  FAULTS,
  type Fault,
  latestSummaries,
  REFUSALS,
  type Refusal,
  startOfDay,
  type Usage,
  usageSince,
} from '@offprint/summaries';
import { after, DAY } from '@offprint/time';
import { idParams } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import type { AdminViews } from './admin-views.ts';
import { act, backTo, show } from './respond.ts';

const PATH = '/admin/summaries';
const LATEST_SHOWN = 20;
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

function labelOf({ outcome, reason }: Usage): string {
  if (outcome === 'refused') return `Refused: ${REFUSALS[reason as Refusal]}`;
  if (outcome === 'failed') return `Failed: ${FAULTS[reason as Fault].what}`;
  return {
    written: 'Written',
    adjusted: 'Asked again, in a way that suits the server',
    unanswered: 'Under way, or cut short by a restart',
  }[outcome];
}

async function summariesPage(
  { db, clock }: Site,
  llm: LlmSettings,
): Promise<AdminViews['summaries']> {
  const { url, model, maxPerDay } = llm;
  const now = clock.now();
  const status = await summaryStatus(db, llm, now);
  const week = await usageSince(db, after(startOfDay(now), -6 * DAY));
  const today = new Map(status.today.map((usage) => [labelOf(usage), usage.requests]));
  return {
    ...status,
    url,
    model,
    maxPerDay,
    cause: status.outage && FAULTS[status.outage.fault],
    isWaiting: status.outage !== undefined && status.outage.retryAt > now,
    capResetsAt: after(startOfDay(now), DAY),
    languages: (await summaryReaders(db, 1)).map(
      ({ language }) => LANGUAGE_NAMES.of(language) ?? language,
    ),
    rows: week.map((usage) => ({
      label: labelOf(usage),
      today: today.get(labelOf(usage)) ?? 0,
      week: usage.requests,
    })),
    hasRefusals: week.some(({ outcome }) => outcome === 'refused'),
    latest: await latestSummaries(db, LATEST_SHOWN),
  };
}

export function summaryPages(app: App, site: Site): void {
  const { llm } = site.settings;
  if (!llm) return;
  app.get(PATH, async (_request, reply) =>
    show(site, reply, 'summaries', await summariesPage(site, llm)),
  );
  app.post(`${PATH}/retry`, (_request, reply) =>
    act(site, reply, { back: PATH }, () => retrySummaries(site, 'admin')),
  );
  app.post(`${PATH}/reconsider`, (_request, reply) =>
    act(site, reply, { back: PATH }, () => reconsiderRefusals(site, 'admin')),
  );
  app.post(
    `${PATH}/:id/withdraw`,
    { schema: { params: idParams, body: backTo(PATH) } },
    ({ params, body }, reply) =>
      act(site, reply, body, () => withdrawSummariesOf(site, 'admin', String(params.id))),
  );
}
