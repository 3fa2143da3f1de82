import { among, type Database } from '@offprint/database';
import { isUnsuppressed } from '@offprint/subscribers';
import { after, type Clock, DAY, SECOND } from '@offprint/time';
import { type RawBuilder, sql } from 'kysely';
import { type Delivery, URGENT } from '../deliveries.ts';
import { isHeldByDomain } from '../domain-pauses.ts';
import { isGroupMailWanted } from '../group-mail.ts';
import { relayState } from '../relay-state.ts';

// A claim only keeps mailers from preparing the same mail. What keeps a mail from going twice is the
// guarded change to `sending`, which succeeds for the latest claim alone.

export type Claimed = Delivery & { mayBeSent: boolean };

/** A mailer renews its claims several times within this, so a lapse means that it has died. */
export const CLAIM_TIME = 15 * SECOND;
/** The share of the daily limit that bulk mail leaves for confirmations and sign-in links. */
const URGENT_RESERVE = 0.05;

const isReaderWilling = sql<boolean>`(
  select email = recipient and (status = 'active' or kind = 'sign-in')
  from subscribers where id = deliveries.subscriber_id)`;

/** `mayBeSent` for digests alone. It is planned at every commit of a send, so it leaves out the other kinds. */
export const mayDigestBeSent: RawBuilder<boolean> = sql`(${isUnsuppressed('deliveries.recipient')}
  and coalesce(${isReaderWilling}, false))`;

/** Consent, as a condition on `deliveries`. */
export const mayBeSent: RawBuilder<boolean> = sql`(${isUnsuppressed('deliveries.recipient')}
  and coalesce(case
    when kind in ('digest', 'quiet', 'sign-in') then ${isReaderWilling}
    when kind = 'conference' then (
      select email = recipient and status = 'active' and conference_mail
        and (paused_at is null or paused_at < deliveries.created_at)
      from subscribers where id = deliveries.subscriber_id)
    when kind = 'topic-removed' then (
      select email = recipient and status = 'active'
        and topics && array(select slug from topics where retired)
      from subscribers where id = deliveries.subscriber_id)
    when kind in ('group-invitation', 'reminder') then ${isGroupMailWanted}
    when kind = 'address-moved' then true
    when channel_id is not null then (
      select url is not null from channels where id = deliveries.channel_id)
    else (select used_at is null from signups where id = deliveries.signup_id)
  end, false))`;

/** Posts have no part in the relay's limits and pauses. */
const isMail = sql<boolean>`channel_id is null`;

export function isDue(now: Date): RawBuilder<boolean> {
  return sql`state = 'queued' and next_attempt_at <= ${now} and expires_at > ${now}
    and (claimed_until is null or claimed_until <= ${now}) and not ${isHeldByDomain}`;
}

function isStranded(now: Date): RawBuilder<boolean> {
  return sql`state = 'sending' and claimed_until <= ${now}`;
}

function isExpired(now: Date): RawBuilder<boolean> {
  return sql`state = 'queued' and expires_at <= ${now} and (claimed_until is null or claimed_until <= ${now})`;
}

/** What the daily limit leaves. It is the relay's, so mail in the outbox uses none of it. */
export async function roomToday(
  db: Database,
  perDay: number | undefined,
  now: Date,
): Promise<{ left: number; leftForBulk: number }> {
  if (perDay === undefined)
    return { left: Number.POSITIVE_INFINITY, leftForBulk: Number.POSITIVE_INFINITY };
  const { rows } = await sql<{ used: number }>`
    select (select count(*) from deliveries where sent_at > ${after(now, -DAY)} and not in_outbox and ${isMail})
      + (select count(*) from deliveries where state = 'queued' and claimed_until > ${now} and ${isMail}) as used
  `.execute(db);
  const left = Math.max(0, perDay - (rows[0]?.used ?? 0));
  return { left, leftForBulk: left - Math.floor(perDay * URGENT_RESERVE) };
}

/** How many mails may start now, and whether bulk mail is among them. */
export async function allowance(
  db: Database,
  perDay: number | undefined,
  now: Date,
): Promise<{ most: number; bulk: boolean }> {
  const { refusal, operatorPause } = await relayState(db);
  if (refusal?.until && refusal.until > now) return { most: 0, bulk: false };
  const { left, leftForBulk } = await roomToday(db, perDay, now);
  const bulk = leftForBulk > 0 && !operatorPause;
  return { most: bulk ? leftForBulk : left, bulk };
}

function isAllowedMail(bulk: boolean): RawBuilder<boolean> {
  return sql`${isMail} and (${bulk} or priority = ${URGENT})`;
}

/** Whether a mailer has anything to send or to settle. */
export async function hasMailWork(
  db: Database,
  perDay: number | undefined,
  now: Date,
): Promise<boolean> {
  const { most, bulk } = await allowance(db, perDay, now);
  const { rows } = await sql<{ found: boolean }>`
    select exists (select from deliveries where ${isDue(now)} and ${most > 0} and ${isAllowedMail(bulk)})
      or exists (select from deliveries where ${isStranded(now)})
      or exists (select from deliveries where ${isExpired(now)}) as found`.execute(db);
  return rows[0]?.found === true;
}

/** Whether some mailer, living or not, still holds a mail. */
export async function hasHeldMail(db: Database, now: Date): Promise<boolean> {
  const { rows } = await sql<{ found: boolean }>`
    select exists (select from deliveries where state = 'sending' and ${isMail})
      or exists (select from deliveries where state = 'queued' and claimed_until > ${now} and ${isMail}) as found
  `.execute(db);
  return rows[0]?.found === true;
}

/** Ends what no mailer will: mails too old to matter, and those whose mailer died at the final dot. */
export async function settleStragglers(db: Database, now: Date): Promise<void> {
  const whose = sql`case when ${isMail} then 'relay' else 'channel' end`;
  const reply = sql<string>`'The mailer stopped before it recorded the ' || ${whose} || '''s answer'`;
  await db
    .updateTable('deliveries')
    .set({ state: 'unknown', reply })
    .where(isStranded(now))
    .execute();
  await db.updateTable('deliveries').set({ state: 'expired' }).where(isExpired(now)).execute();
}

/** Takes up to `count` of the due deliveries that meet a condition, in their order. */
export async function claimWhere(
  db: Database,
  condition: RawBuilder<boolean>,
  count: number,
  now: Date,
  claimTime: number,
): Promise<Claimed[]> {
  // A limit that the planner cannot see keeps it on the index. Taking the queue to be shorter than the
  // limit, as it does before a table is analysed, it would sort all of it for every claim.
  const { rows } = await sql<Claimed>`
    update deliveries set attempts = attempts + 1, claimed_until = ${after(now, claimTime)}
    where id = any(array(
      select id from deliveries where ${isDue(now)} and ${condition}
      order by priority, next_attempt_at, id limit (select ${count}::integer)
      for no key update skip locked))
    returning *, ${mayBeSent} as may_be_sent`.execute(db);
  return rows.sort(
    (a, b) => a.priority - b.priority || +a.nextAttemptAt - +b.nextAttemptAt || a.id - b.id,
  );
}

/** Takes up to `count` due mails, the urgent ones first. */
export function claimDeliveries(
  database: Database,
  count: number,
  perDay: number | undefined,
  now: Date,
  claimTime: number = CLAIM_TIME,
): Promise<Claimed[]> {
  async function claim(db: Database): Promise<Claimed[]> {
    const { most, bulk } = await allowance(db, perDay, now);
    if (most === 0) return [];
    return claimWhere(db, isAllowedMail(bulk), Math.min(count, most), now, claimTime);
  }
  if (perDay === undefined) return claim(database);
  return database.transaction().execute(async (db) => {
    // Mailers count and claim one at a time, or each could take what is left of the day.
    await db.selectFrom('relayState').select('refusals').forUpdate().execute();
    return claim(db);
  });
}

async function renewClaims(db: Database, ids: number[], until: Date): Promise<void> {
  // A row that is locked is being written by its own mailer. Waiting for it could deadlock.
  const free = db.selectFrom('deliveries').select('id').where(among('id', ids));
  await db
    .updateTable('deliveries')
    .set({ claimedUntil: until })
    .where('id', 'in', free.where('claimedUntil', 'is not', null).forNoKeyUpdate().skipLocked())
    .execute();
}

/** Renews the claims on whatever `held` names, until the function that it returns is called. */
export function keepClaims(
  db: Database,
  clock: Clock,
  claimTime: number,
  held: () => number[],
): () => void {
  const renewal = setInterval(() => {
    // A missed renewal costs at worst an `unknown` that this mailer then corrects.
    renewClaims(db, held(), after(clock.now(), claimTime)).catch(() => undefined);
  }, claimTime / 5);
  return () => clearInterval(renewal);
}
