import type { Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import type { Subscriber } from './subscribers.ts';
import { isUnsuppressed } from './suppressions.ts';

export interface Following {
  /** Readers who can be mailed, and who chose the topic. */
  readers: number;
  /** Those of them who have no other topic in force. */
  withNoOther: number;
}

function follows(slugs: string[]): RawBuilder<boolean> {
  return sql`status = 'active' and topics && ${slugs}::text[] and ${isUnsuppressed('subscribers.email')}`;
}

export function countFollowers(db: Database, slug: string): Promise<Following> {
  const others = sql`array(select slug from topics where not retired and slug <> ${slug})`;
  return db
    .selectFrom('subscribers')
    .select([
      sql<number>`count(*)`.as('readers'),
      sql<number>`count(*) filter (where not topics && ${others})`.as('withNoOther'),
    ])
    .where(follows([slug]))
    .executeTakeFirstOrThrow();
}

export function followersOf(
  db: Database,
  slugs: string[],
): Promise<Pick<Subscriber, 'id' | 'email'>[]> {
  return db.selectFrom('subscribers').select(['id', 'email']).where(follows(slugs)).execute();
}
