import type { Database, Tables } from '@offprint/database';
import { sql } from 'kysely';

/** An entry that could not be read, kept so that an operator can see what was missed. */
export type SetAsideRecord = Tables['setAsideEntries'];

/** Newest first. */
export function listSetAside(
  db: Database,
  source: string | undefined,
  { offset, limit }: { offset: number; limit: number },
): Promise<SetAsideRecord[]> {
  return db
    .selectFrom('setAsideEntries')
    .selectAll()
    .$if(source !== undefined, (query) => query.where('source', '=', source ?? ''))
    .orderBy('seenAt', 'desc')
    .orderBy('fingerprint')
    .offset(offset)
    .limit(limit)
    .execute();
}

/** By source. */
export async function countSetAside(db: Database): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('setAsideEntries')
    .select(['source', sql<number>`count(*)`.as('count')])
    .groupBy('source')
    .execute();
  return new Map(rows.map(({ source, count }) => [source, count]));
}
