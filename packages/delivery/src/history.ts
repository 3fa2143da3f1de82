import type { Database } from '@offprint/database';
import { sql } from 'kysely';
import { DELIVERY_STATES, type Delivery, type DeliveryState, type MailKind } from './deliveries.ts';

export interface DeliveryFilter {
  state?: DeliveryState;
  kind?: MailKind;
  subscriberId?: number;
  channelId?: number;
  inOutbox?: boolean;
}

/** Newest first. */
export function listDeliveries(
  db: Database,
  filter: DeliveryFilter,
  { offset = 0, limit }: { offset?: number; limit: number },
): Promise<Delivery[]> {
  const query = db
    .selectFrom('deliveries')
    .selectAll()
    .where((where) => where.and(filter));
  return query.orderBy('id', 'desc').offset(offset).limit(limit).execute();
}

/** Every state is present, with zero if need be. */
export async function countDeliveries(
  db: Database,
  filter: DeliveryFilter & { fromId?: number } = {},
): Promise<Record<DeliveryState, number>> {
  const { fromId = 0, ...fields } = filter;
  const rows = await db
    .selectFrom('deliveries')
    .select(['state', sql<number>`count(*)`.as('count')])
    .where((where) => where.and(fields))
    .where('id', '>=', fromId)
    .groupBy('state')
    .execute();
  const counts = DELIVERY_STATES.map((state) => [
    state,
    rows.find((row) => row.state === state)?.count ?? 0,
  ]);
  return Object.fromEntries(counts);
}

/** The id from which a count takes in every digest that is unfinished now or queued later. */
export async function firstOpenDigestId(db: Database): Promise<number> {
  const { rows } = await sql<{ id: number }>`
    select coalesce(
      (select min(id) from deliveries where kind = 'digest' and state in ('queued', 'sending')),
      (select max(id) + 1 from deliveries), 0) as id`.execute(db);
  return rows[0]?.id ?? 0;
}
