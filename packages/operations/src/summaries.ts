import type { LlmSettings } from '@offprint/config';
import type { Database } from '@offprint/database';
import {
  currentOutage,
  FAULTS,
  type Outage,
  startOfDay,
  type Usage,
  usageSince,
} from '@offprint/summaries';
import { after, HOUR } from '@offprint/time';

export interface SummaryStatus {
  /** Since midnight in UTC, as the cap counts. */
  today: Usage[];
  requests: number;
  tokens: number;
  outage: Outage | undefined;
}

/** A shorter outage costs readers little, and mends itself. */
const OUTAGE_TOLERATED = HOUR;

export async function summaryStatus(
  db: Database,
  llm: LlmSettings,
  now: Date,
): Promise<SummaryStatus> {
  const today = await usageSince(db, startOfDay(now));
  return {
    today,
    requests: today.reduce((sum, { requests }) => sum + requests, 0),
    tokens: today.reduce((sum, { tokens }) => sum + tokens, 0),
    outage: await currentOutage(db, llm, now),
  };
}

/** The message has none of the server's words, which may change with each try. */
export async function summaryProblems(
  db: Database,
  llm: LlmSettings | undefined,
  now: Date,
): Promise<Map<string, string>> {
  const outage = llm && (await currentOutage(db, llm, now));
  if (!outage || outage.latestAt < after(outage.since, OUTAGE_TOLERATED)) return new Map();
  const { what, fix } = FAULTS[outage.fault];
  return new Map([
    ['server', `No summaries are being written, so digests show key sentences. ${what}. ${fix}`],
  ]);
}
