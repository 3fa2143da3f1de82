import type { LlmSettings } from '@offprint/config';
import type { Database, Tables } from '@offprint/database';
import { after, DAY, dayIn, growingWait, MINUTE, SECOND } from '@offprint/time';
import { type Selectable, sql } from 'kysely';
import type { Failure, Fault } from './faults.ts';

// Each request is a row, written before it is made. The daily cap, the back-off, the admin page and
// the metrics are all read from these rows, so every process sees the same.

export type Outcome = Selectable<Tables['summaryRequests']>['outcome'];

/** The failures since the last reply. */
export interface Outage {
  fault: Fault;
  detail: string;
  failures: number;
  since: Date;
  latestAt: Date;
  retryAt: Date;
}

const FIRST_WAIT = 5 * SECOND;
const LONGEST_WAIT = 30 * MINUTE;

/** The cap's day is that of UTC. */
export function startOfDay(now: Date): Date {
  return new Date(dayIn('UTC', now));
}

export async function requestsToday(db: Database, now: Date): Promise<number> {
  const { count } = await db
    .selectFrom('summaryRequests')
    .select(sql<number>`count(*)`.as('count'))
    .where('at', '>=', startOfDay(now))
    .where('at', '<', after(startOfDay(now), DAY))
    .executeTakeFirstOrThrow();
  return count;
}

/** Leaves out another model's failures, and those from before the clock was set back. */
export async function currentOutage(
  db: Database,
  { model }: LlmSettings,
  now: Date,
): Promise<Outage | undefined> {
  const { rows } = await sql<Outage>`
    select reason as fault, detail, retry_at, at as latest_at,
      count(*) over () as failures, min(at) over () as since
    from summary_requests
    where outcome = 'failed' and model = ${model} and at <= ${after(now, MINUTE)} and id > coalesce(
      (select max(id) from summary_requests where outcome in ('written', 'refused')), 0)
    order by id desc limit 1`.execute(db);
  return rows[0];
}

/** Whether the day has room for another request, and the server is not being left alone. */
export async function mayRequest(
  db: Database,
  llm: LlmSettings,
  now: Date,
  most = llm.maxPerDay,
): Promise<boolean> {
  const outage = await currentOutage(db, llm, now);
  return !(outage && outage.retryAt > now) && (await requestsToday(db, now)) < most;
}

export async function openRequest(db: Database, { model }: LlmSettings, at: Date): Promise<number> {
  const query = db.insertInto('summaryRequests').values({ at, model }).returning('id');
  return (await query.executeTakeFirstOrThrow()).id;
}

export async function closeRequest(
  db: Database,
  id: number,
  result: { outcome: Outcome; reason?: string; detail?: string; tokens?: number; retryAt?: Date },
): Promise<void> {
  await db.updateTable('summaryRequests').set(result).where('id', '=', id).execute();
}

export async function failRequest(
  db: Database,
  llm: LlmSettings,
  id: number,
  { fault, detail, askedWait = 0 }: Failure,
  now: Date,
): Promise<void> {
  const failures = 1 + ((await currentOutage(db, llm, now))?.failures ?? 0);
  const retryAt = after(now, Math.max(askedWait, growingWait(failures, FIRST_WAIT, LONGEST_WAIT)));
  await closeRequest(db, id, { outcome: 'failed', reason: fault, detail, retryAt });
}

/** Ends the waits after failures, the server's and the papers' own. The record of them stays. */
export async function endWait(db: Database, now: Date): Promise<void> {
  await db.updateTable('summaries').set({ heldUntil: null }).where('attempts', '>', 0).execute();
  await db
    .updateTable('summaryRequests')
    .set({ retryAt: now })
    .where('retryAt', '>', now)
    .execute();
}
