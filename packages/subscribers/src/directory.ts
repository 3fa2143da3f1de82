import type { Database } from '@offprint/database';
import type { Paging } from '@offprint/papers';
import { type RawBuilder, sql } from 'kysely';
import type { Subscriber } from './subscribers.ts';
import type { Suppression } from './suppressions.ts';

export const DIRECTORY_STATUSES = ['active', 'unsubscribed', 'suppressed'] as const;
type DirectoryStatus = (typeof DIRECTORY_STATUSES)[number];

export interface DirectoryEntry
  extends Pick<Subscriber, 'id' | 'email' | 'topics' | 'hour' | 'timeZone' | 'createdAt'> {
  status: DirectoryStatus;
}

const STATUS = sql<DirectoryStatus>`coalesce(
  (select 'suppressed' from suppressions where email = lower(subscribers.email)), status)`;

function addressHolds(part: string): RawBuilder<boolean> {
  return sql`strpos(lower(email), ${part.trim().toLowerCase()}) > 0`;
}

/** Newest first. `search` is part of an address. */
export function searchSubscribers(
  db: Database,
  { search = '', status }: { search?: string; status?: DirectoryStatus },
  { offset, limit }: Paging,
): Promise<DirectoryEntry[]> {
  return db
    .selectFrom('subscribers')
    .select(['id', 'email', 'topics', 'hour', 'timeZone', 'createdAt', STATUS.as('status')])
    .where(addressHolds(search))
    .$if(status !== undefined, (query) => query.where(STATUS, '=', status ?? 'active'))
    .orderBy('id', 'desc')
    .offset(offset)
    .limit(limit)
    .execute();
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
