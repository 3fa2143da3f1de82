import { among, type Database, type SubscribersTable } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { type Selectable, sql } from 'kysely';
import { sameAddress } from './address.ts';

export type Subscriber = Selectable<SubscribersTable>;

export function subscriberById(db: Database, id: number): Promise<Subscriber | undefined> {
  return db.selectFrom('subscribers').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function subscribersById(
  db: Database,
  ids: number[],
): Promise<Map<number, Subscriber>> {
  const rows = await db.selectFrom('subscribers').selectAll().where(among('id', ids)).execute();
  return new Map(rows.map((subscriber) => [subscriber.id, subscriber]));
}

export function subscriberByAddress(db: Database, email: string): Promise<Subscriber | undefined> {
  return db
    .selectFrom('subscribers')
    .selectAll()
    .where(sameAddress('email', email))
    .executeTakeFirst();
}

export async function requireSubscriber(db: Database, email: string): Promise<Subscriber> {
  const subscriber = await subscriberByAddress(db, email.trim());
  if (!subscriber) throw new UserError(`${email} is not a subscriber`);
  return subscriber;
}

export type SubscriberCounts = Record<
  'active' | 'unsubscribed' | 'suppressed' | 'unconfirmed',
  number
>;

/** A suppressed subscriber is counted only as that. `unconfirmed` counts addresses, not attempts. */
export function countSubscribers(db: Database): Promise<SubscriberCounts> {
  const having = (condition: string): ReturnType<typeof sql<number>> =>
    sql<number>`count(*) filter (where ${sql.raw(condition)})`;
  return db
    .selectFrom('subscribers')
    .leftJoin('suppressions', (join) =>
      join.on(sql<boolean>`suppressions.email = lower(subscribers.email)`),
    )
    .select([
      having("status = 'active' and reason is null").as('active'),
      having("status = 'unsubscribed' and reason is null").as('unsubscribed'),
      having('reason is not null').as('suppressed'),
      sql<number>`(select count(distinct lower(email)) from signups where used_at is null
        and not exists (select from subscribers known where lower(known.email) = lower(signups.email) and status = 'active'))`.as(
        'unconfirmed',
      ),
    ])
    .executeTakeFirstOrThrow();
}

/** Ends every session and sign-in link of a reader, and gives their private feed a new link. */
export async function endSessions(db: Database, id: number): Promise<void> {
  await db
    .updateTable('subscribers')
    .set({ sessionEpoch: sql`session_epoch + 1` })
    .where('id', '=', id)
    .execute();
}
