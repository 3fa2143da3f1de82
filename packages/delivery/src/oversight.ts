import type { Database, Tables } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import { DECIDED } from './decisions.ts';
import { DELIVERY_STATES, type Delivery, type DeliveryState } from './deliveries.ts';
import { isLeftInOutbox } from './outbox-debts.ts';
import { mayBeSent } from './sending/claims.ts';

// Nearly every row is `submitted`, so each query here keeps to an index that leaves most of those out.

export interface ReviewedDelivery extends Delivery {
  /** Its reader still consents, and the address is not suppressed. */
  mayBeSent: boolean;
}

export interface DigestProgress extends Record<'failed' | 'expired' | 'unknown', number> {
  /** Those that a relay took. */
  submitted: number;
  /** Those that the outbox took, and that no later digest has made up for. */
  inOutbox: number;
  /** Those of the failed that an operator said did not go. */
  givenUp: number;
  /** Queued or sending, however long ago they were built. */
  waiting: number;
  /** Those of the waiting that went wrong once, and are sitting out a back-off. */
  deferred: number;
}

/** Newest first. */
export function reviewDeliveries(
  db: Database,
  filter: { state?: DeliveryState; subscriberId?: number },
  { offset = 0, limit }: { offset?: number; limit: number },
): Promise<ReviewedDelivery[]> {
  // For a rare kind of row, an order by id would tempt the planner to walk the whole table.
  const isRare = filter.subscriberId !== undefined || (filter.state ?? 'submitted') !== 'submitted';
  return db
    .selectFrom('deliveries')
    .selectAll()
    .select(mayBeSent.as('mayBeSent'))
    .where((where) => where.and(filter))
    .$if(isRare, (query) => query.orderBy('createdAt', 'desc'))
    .orderBy('id', 'desc')
    .offset(offset)
    .limit(limit)
    .execute();
}

/** How many deliveries are in each state but `submitted`. */
export function countUnsent(db: Database): Promise<Partial<Record<DeliveryState, number>>> {
  const counts = DELIVERY_STATES.filter((state) => state !== 'submitted').map((state) =>
    sql<number>`(select count(*) from deliveries where state = ${sql.lit(state)})`.as(state),
  );
  return db.selectNoFrom(counts).executeTakeFirstOrThrow();
}

export function digestProgress(db: Database, since: Date, now: Date): Promise<DigestProgress> {
  const digests = (condition: unknown): ReturnType<typeof sql<number>> =>
    sql`(select count(*) from deliveries where kind = 'digest' and ${condition})`;
  // A digest ends within a day of being built, but perhaps not on the same date.
  const ended = (state: DeliveryState): RawBuilder<boolean> =>
    sql`state = ${sql.lit(state)} and created_at >= ${since}::timestamptz - interval '1 day'
      and ${state === 'expired' ? sql`expires_at` : sql`coalesce(sent_at, greatest(created_at, next_attempt_at))`} >= ${since}`;
  return db
    .selectNoFrom([
      digests(sql`state = 'submitted' and sent_at >= ${since} and not in_outbox`).as('submitted'),
      digests(isLeftInOutbox(since)).as('inOutbox'),
      digests(ended('failed')).as('failed'),
      digests(sql`${ended('failed')} and reply like ${`%${DECIDED}`}`).as('givenUp'),
      digests(ended('expired')).as('expired'),
      digests(ended('unknown')).as('unknown'),
      digests(sql`state in ('queued', 'sending')`).as('waiting'),
      digests(sql`state = 'queued' and next_attempt_at > ${now}`).as('deferred'),
    ])
    .executeTakeFirstOrThrow();
}

/** Newest first. */
export function bounceReportsOf(
  db: Database,
  subscriberId: number,
): Promise<Tables['bounceReports'][]> {
  return db
    .selectFrom('bounceReports')
    .innerJoin('deliveries', 'deliveries.id', 'deliveryId')
    .selectAll('bounceReports')
    .where('subscriberId', '=', subscriberId)
    .orderBy('receivedAt', 'desc')
    .execute();
}
