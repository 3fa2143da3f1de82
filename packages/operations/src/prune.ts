import type { Database } from '@offprint/database';
import { LONGEST_CATCH_UP, LONGEST_NOTE_RUN } from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import {
  purgeInvitations,
  purgeRateCounts,
  purgeSignups,
  purgeSpentTokens,
} from '@offprint/subscribers';
import { after, DAY } from '@offprint/time';
import { type RawBuilder, sql } from 'kysely';

/** How long each thing is kept. docs/operating.md has the same table. */
export const RETENTION = {
  outbox: 14 * DAY,
  deliveryDetails: 30 * DAY,
  /** Digests are the ledger of sent papers, so this must stay longer than selection's look-back. */
  digests: 90 * DAY,
  deliveries: 90 * DAY,
  setAsideEntries: 90 * DAY,
  threads: 365 * DAY,
  operatorActions: 365 * DAY,
  summaryRequests: 30 * DAY,
  workers: DAY,
} as const;

interface Rule {
  table: string;
  /** A column to page by, so that no batch reads again what the last one passed over. */
  key: string;
  lapsed: RawBuilder<unknown>;
  /** Assignments that blank the rows. Without them the rows are deleted. */
  blank?: string;
}

const BATCH_SIZE = 1000;
/** Queued and sending mail belongs to the mailer, and unknown mail awaits an operator. */
const IS_SETTLED = sql`state in ('submitted', 'failed', 'expired', 'cancelled')`;

function mailRules(now: Date): Rule[] {
  const isOlder = (age: number): RawBuilder<unknown> => sql`created_at < ${after(now, -age)}`;
  // Its sign-up has lapsed, so even if unknown it cannot be resent. The daily limit counts the last day.
  const toStranger = sql`kind in ('confirmation', 'invitation', 'group-invitation', 'address-change')
    and signup_id is null and invitation_id is null
    and state <> 'sending' and coalesce(sent_at < ${after(now, -DAY)}, true)
    and not exists (select from subscribers where lower(email) = lower(recipient))`;
  return [
    {
      table: 'outbox',
      key: 'delivery_id',
      lapsed: sql`exists (select from deliveries where id = delivery_id and ${isOlder(RETENTION.outbox)})`,
    },
    { table: 'deliveries', key: 'id', lapsed: toStranger },
    // Without its delivery, a conference's mail that never went would pass for one that did.
    {
      table: 'announced_papers',
      key: 'digest_id',
      lapsed: sql`exists (select from deliveries where digest_id = announced_papers.digest_id
        and state in ('failed', 'expired', 'cancelled') and ${isOlder(RETENTION.digests)})`,
    },
    // A digest takes its delivery along. Alone, a digest that failed would pass for one that went.
    {
      table: 'digests',
      key: 'id',
      // The digest that ends a pause reaches back to the one before, which must still be there.
      lapsed: sql`${isOlder(RETENTION.digests)} and (${isOlder(LONGEST_CATCH_UP + DAY)}
        or (select paused_at is null from subscribers where id = digests.subscriber_id))
        and not exists (select from deliveries where digest_id = digests.id and not ${IS_SETTLED})`,
    },
    {
      table: 'deliveries',
      key: 'id',
      lapsed: sql`digest_id is null and ${IS_SETTLED} and ${isOlder(RETENTION.deliveries)}`,
    },
    {
      table: 'deliveries',
      key: 'id',
      lapsed: sql`state = 'submitted' and ${isOlder(RETENTION.deliveryDetails)}
        and (reply is not null or relay_message_id is not null)`,
      blank: 'reply = null, relay_message_id = null',
    },
    {
      table: 'channels',
      key: 'id',
      lapsed: sql`url is null and not exists (select from deliveries where channel_id = channels.id)`,
    },
  ];
}

function recordRules(now: Date): Rule[] {
  const before = (table: string, key: string, column: string, age: number): Rule => ({
    table,
    key,
    lapsed: sql`${sql.ref(column)} < ${after(now, -age)}`,
  });
  // Threads are drawn from the weeks up to the last papers, so their age is counted from there.
  const threadsFrom = sql`(select least(max(listed_on), ${now}::date) from papers) - ${RETENTION.threads / DAY}::integer`;
  return [
    before('set_aside_entries', 'fingerprint', 'seen_at', RETENTION.setAsideEntries),
    before('operator_actions', 'id', 'at', RETENTION.operatorActions),
    before('summary_requests', 'id', 'at', RETENTION.summaryRequests),
    // Until no digest that holds it has a web version.
    before('editors_notes', 'id', 'created_at', LONGEST_NOTE_RUN + RETENTION.digests),
    before('workers', 'process', 'last_seen_at', RETENTION.workers),
    {
      table: 'threads',
      key: 'id',
      lapsed: sql`not exists (select from thread_papers join papers on papers.id = paper_id
        where thread_id = threads.id and listed_on >= ${threadsFrom})`,
    },
  ];
}

async function apply(db: Database, rule: Rule, signal?: AbortSignal): Promise<void> {
  const [table, key] = [sql.table(rule.table), sql.ref(rule.key)];
  const change = rule.blank
    ? sql`update ${table} set ${sql.raw(rule.blank)}`
    : sql`delete from ${table}`;
  let rest = sql`true`;
  while (!signal?.aborted) {
    const { rows } = await sql<{ key: number | string }>`
      select ${key} as key from ${table} where ${rest} and ${rule.lapsed}
      order by 1 limit ${BATCH_SIZE}`.execute(db);
    const keys = rows.map((row) => row.key);
    if (keys.length === 0) return;
    // Asked again, as an operator may have queued one of them since.
    await sql`${change} where ${key} = any(${keys}) and ${rule.lapsed}`.execute(db);
    rest = sql`${key} > ${keys.at(-1)}`;
  }
}

/** Removes what has outlived its use, a batch to a commit. Papers and consent records are kept. */
export async function prune(
  { db, clock }: Pick<Instance, 'db' | 'clock'>,
  signal?: AbortSignal,
): Promise<void> {
  const now = clock.now();
  await purgeSignups(db, now);
  await purgeInvitations(db, now);
  await purgeRateCounts(db, now);
  await purgeSpentTokens(db, now);
  for (const rule of [...mailRules(now), ...recordRules(now)]) await apply(db, rule, signal);
}
