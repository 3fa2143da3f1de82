import type { Database } from '@offprint/database';
import { stringify } from 'csv-stringify/sync';
import { sql } from 'kysely';
import type { Subscriber } from '../subscribers.ts';
import { defuseFormula } from './csv-rows.ts';
import type { Standing } from './standing.ts';

export const LISTED_STATUSES = [
  'active',
  'unsubscribed',
  'bounced',
  'complained',
] as const satisfies Standing[];

export type ListedSubscriber = Pick<Subscriber, 'id' | 'email' | 'topics' | 'hour' | 'timeZone'> & {
  status: (typeof LISTED_STATUSES)[number];
};

export interface ListFilter {
  status?: ListedSubscriber['status'];
  /** Part of an address. */
  search?: string;
}

const PAGE_SIZE = 2000;

const STATUS = sql<ListedSubscriber['status']>`coalesce(
  (select case reason when 'bounce' then 'bounced' else 'complained' end
    from suppressions where email = lower(subscribers.email)), status)`;

/** Oldest first, a page at a time, so that memory stays flat. */
export async function* subscriberPages(
  db: Database,
  { status, search = '' }: ListFilter,
): AsyncGenerator<ListedSubscriber[]> {
  for (let last: number | undefined = 0; last !== undefined; ) {
    const page: ListedSubscriber[] = await db
      .selectFrom('subscribers')
      .select(['id', 'email', STATUS.as('status'), 'topics', 'hour', 'timeZone'])
      .where('id', '>', last)
      .where(sql<boolean>`strpos(lower(email), ${search.toLowerCase()}) > 0`)
      .$if(status !== undefined, (query) => query.where(STATUS, '=', status ?? 'active'))
      .orderBy('id')
      .limit(PAGE_SIZE)
      .execute();
    if (page.length > 0) yield page;
    last = page[PAGE_SIZE - 1]?.id;
  }
}

/** CSV that `readList` reads back, in pieces. */
export async function* exportList(db: Database, filter: ListFilter = {}): AsyncGenerator<string> {
  yield stringify([['email', 'status', 'topics', 'hour', 'time_zone']]);
  for await (const page of subscriberPages(db, filter))
    yield stringify(
      page.map(({ email, status, topics, hour, timeZone }) =>
        [email, status, topics.join(' '), String(hour), timeZone].map(defuseFormula),
      ),
    );
}
