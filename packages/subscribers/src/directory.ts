import type { Database } from '@offprint/database';
import type { Paging } from '@offprint/papers';
import { type RawBuilder, sql } from 'kysely';
import { isLiveSignup } from './consent.ts';
import type { Subscriber } from './subscribers.ts';
import type { Suppression } from './suppressions.ts';

export const DIRECTORY_STATUSES = ['active', 'invited', 'unsubscribed', 'suppressed'] as const;
type DirectoryStatus = (typeof DIRECTORY_STATUSES)[number];

export interface DirectoryEntry
  extends Pick<Subscriber, 'email' | 'topics' | 'hour' | 'timeZone' | 'createdAt'> {
  /** Null for an invitation. */
  id: number | null;
  status: DirectoryStatus;
}

const STATUS = sql<DirectoryStatus>`coalesce(
  (select 'suppressed' from suppressions where email = lower(subscribers.email)), status)`;

function addressHolds(part: string): RawBuilder<boolean> {
  return sql`strpos(lower(email), ${part.trim().toLowerCase()}) > 0`;
}

/** Subscribers, and invitations that can still be accepted, newest first. `search` is part of an address. */
export async function searchSubscribers(
  db: Database,
  { search = '', status }: { search?: string; status?: DirectoryStatus },
  { offset, limit }: Paging,
  now: Date,
): Promise<DirectoryEntry[]> {
  const { rows } = await sql<DirectoryEntry>`
    select * from (
      select id, email, topics, hour, time_zone, created_at, ${STATUS} as status from subscribers
      union all
      (select distinct on (lower(email)) null, email, topics, hour, time_zone, created_at, 'invited'
      from signups where invited and used_at is null and ${isLiveSignup(now)}
      order by lower(email), id desc)
    ) as entry
    where ${addressHolds(search)} and ${status === undefined ? sql`true` : sql`status = ${status}`}
    order by created_at desc, id desc, email offset ${offset} limit ${limit}`.execute(db);
  return rows;
}

/** Newest first. An address can be suppressed without ever having subscribed. */
export function searchSuppressions(
  db: Database,
  search: string,
  { offset, limit }: Paging,
): Promise<(Suppression & { subscriberId: number | null })[]> {
  const holder = sql<number | null>`(
    select id from subscribers where lower(subscribers.email) = suppressions.email)`;
  return db
    .selectFrom('suppressions')
    .selectAll()
    .select(holder.as('subscriberId'))
    .where(addressHolds(search))
    .orderBy('createdAt', 'desc')
    .orderBy('email')
    .offset(offset)
    .limit(limit)
    .execute();
}
