import { among, type Database, type DeliveriesTable } from '@offprint/database';
import { after, DAY, HOUR } from '@offprint/time';
import { type RawBuilder, type Selectable, sql } from 'kysely';

export type Delivery = Selectable<DeliveriesTable>;
export type DeliveryState = Delivery['state'];
export type PostKind = 'picks' | 'shortlist';
export type MailKind = Exclude<Delivery['kind'], PostKind>;

export type NewMail = { kind: MailKind; recipient: string } & Partial<
  Pick<Delivery, 'subscriberId' | 'signupId' | 'invitationId' | 'digestId'>
> & {
    /** Queues it as if it had already waited this long. */
    headStart?: number;
  };

export const DELIVERY_STATES = [
  'queued',
  'sending',
  'submitted',
  'failed',
  'expired',
  'cancelled',
  'unknown',
] as const satisfies DeliveryState[];

/** Someone is waiting at a screen for these, so they overtake bulk. */
export const URGENT = 0;

/** A digest or a post expires before the next day's is due, so that one never waits behind it. */
export const TERMS: Record<Delivery['kind'], { priority: number; lifetime: number }> = {
  'sign-in': { priority: URGENT, lifetime: 2 * HOUR },
  confirmation: { priority: URGENT, lifetime: DAY },
  'address-change': { priority: URGENT, lifetime: DAY },
  'address-moved': { priority: URGENT, lifetime: DAY },
  digest: { priority: 1, lifetime: 20 * HOUR },
  quiet: { priority: 1, lifetime: 20 * HOUR },
  conference: { priority: 2, lifetime: 7 * DAY },
  'topic-removed': { priority: 2, lifetime: 7 * DAY },
  invitation: { priority: 2, lifetime: 14 * DAY },
  'group-invitation': { priority: 2, lifetime: 14 * DAY },
  reminder: { priority: 1, lifetime: DAY },
  // Last in the index of queued rows, where a claim for mail never has to step over them.
  picks: { priority: 9, lifetime: 20 * HOUR },
  shortlist: { priority: 9, lifetime: 20 * HOUR },
};

/** A condition on `deliveries`. Once there is a relay, the outbox does not count. */
export function wentOrMay(hasRelay: boolean): RawBuilder<boolean> {
  return sql`state not in ('failed', 'expired', 'cancelled') and not (in_outbox and ${hasRelay})`;
}

/** Writes the delivery rows. A mail is rendered only when a mailer is about to submit it. */
export async function queueMail(db: Database, mails: NewMail[], now: Date): Promise<void> {
  if (mails.length === 0) return;
  const column = (name: keyof NewMail): unknown[] => mails.map((mail) => mail[name] ?? null);
  const terms = mails.map((mail) => TERMS[mail.kind]);
  await sql`
    insert into deliveries (kind, recipient, subscriber_id, signup_id, invitation_id, digest_id, priority,
      expires_at, next_attempt_at, created_at)
    select *, ${now} from unnest(
      ${column('kind')}::text[], ${column('recipient')}::text[], ${column('subscriberId')}::integer[],
      ${column('signupId')}::integer[], ${column('invitationId')}::integer[],
      ${column('digestId')}::bigint[],
      ${terms.map(({ priority }) => priority)}::smallint[],
      ${terms.map(({ lifetime }) => after(now, lifetime).toISOString())}::timestamptz[],
      ${mails.map(({ headStart = 0 }) => after(now, -headStart).toISOString())}::timestamptz[]
    )`.execute(db);
}

export interface DigestOutcomes {
  busySubscribers: Set<number>;
  /** Those that surely did not go. */
  unsentDigests: number[];
  /** By subscriber id, how many digests have expired. */
  expiries: Map<number, number>;
}

/**
 * What stands in the way of, or frees papers for, these subscribers' next digests. The outbox stands
 * in for a relay only until there is one: from then on, what it holds did not go.
 */
export async function digestOutcomes(
  db: Database,
  subscriberIds: number[],
  since: Date,
  { hasRelay }: { hasRelay: boolean },
): Promise<DigestOutcomes> {
  // What a conference's mail shows stays in the ledger for good, so its outcome matters at any age.
  const isAnnounced = sql`digest_id = any(array(
    select digest_id from announced_papers where ${among('subscriberId', subscriberIds)}))`;
  const rows = await db
    .selectFrom('deliveries')
    .select(['subscriberId', 'digestId', 'state', 'kind'])
    .where(among('subscriberId', subscriberIds))
    .where('kind', 'in', ['digest', 'conference'])
    .where(sql<boolean>`(state in ('queued', 'sending')
      or ((created_at >= ${since} or ${isAnnounced})
        and (state in ('failed', 'expired', 'cancelled') or (in_outbox and ${hasRelay}))))`)
    .execute();
  const isBusy = ({ state }: { state: DeliveryState }): boolean =>
    ['queued', 'sending'].includes(state);
  // A conference's mail frees its papers if it does not go, but never stands in a digest's way.
  const digests = rows.filter(({ kind }) => kind === 'digest');
  const expiries = new Map<number, number>();
  for (const { subscriberId, state } of digests)
    if (subscriberId && state === 'expired')
      expiries.set(subscriberId, (expiries.get(subscriberId) ?? 0) + 1);
  return {
    expiries,
    busySubscribers: new Set(digests.filter(isBusy).map((row) => row.subscriberId ?? 0)),
    unsentDigests: rows.filter((row) => !isBusy(row)).map((row) => row.digestId ?? 0),
  };
}

/** The `sending` commit would refuse these anyway. This keeps them from outliving a return. */
export async function cancelDigests(db: Database, subscriberId: number): Promise<void> {
  await db
    .updateTable('deliveries')
    .set({ state: 'cancelled', reply: 'The reader left before it was sent', claimedUntil: null })
    .where('subscriberId', '=', subscriberId)
    .where('kind', 'in', ['digest', 'conference', 'quiet', 'topic-removed'])
    .where('state', '=', 'queued')
    .execute();
}

/** Mail to an address from before it was a subscriber's. The rest goes with the subscriber's row. */
export async function eraseMailTo(db: Database, email: string): Promise<void> {
  await db
    .deleteFrom('deliveries')
    .where('subscriberId', 'is', null)
    .where(sql`lower(recipient)`, '=', email.toLowerCase())
    .execute();
}

/** Ends the back-off of digests that a relay deferred. */
export async function hurryDigests(db: Database, now: Date, subscriberId?: number): Promise<void> {
  await db
    .updateTable('deliveries')
    .set({ nextAttemptAt: now })
    .where(sql<boolean>`state = 'queued' and kind = 'digest' and next_attempt_at > ${now}`)
    .$if(subscriberId !== undefined, (query) => query.where('subscriberId', '=', subscriberId ?? 0))
    .execute();
}

/** Those of the subscribers who have been sent a digest through a relay, or may have been. */
export async function withDigestSent(db: Database, subscriberIds: number[]): Promise<number[]> {
  if (subscriberIds.length === 0) return [];
  // A subquery of one value, so that it is an index probe however stale the planner's figures.
  const { rows } = await sql<{ id: number }>`
    select reader.id from unnest(${subscriberIds}::integer[]) as reader (id)
    where (select true from deliveries where subscriber_id = reader.id
      and kind = 'digest' and state in ('submitted', 'unknown') and not in_outbox limit 1)`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}
