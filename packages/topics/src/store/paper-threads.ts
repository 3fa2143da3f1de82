import { among, type Database } from '@offprint/database';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { DaySpan } from './stored-threads.ts';

export interface StoredThread {
  id: number;
  name: string;
  rising: boolean;
  /** Its share of the last week's papers, over its share in the weeks before. */
  growth: number;
}

export interface ActiveThread extends StoredThread {
  /** Papers within the days asked for. */
  size: number;
}

/** By paper id. */
export async function threadsOf(db: Database, ids: number[]): Promise<Map<number, StoredThread>> {
  const rows = await db
    .selectFrom('threadPapers')
    .innerJoin('threads', 'threads.id', 'threadPapers.threadId')
    .selectAll('threads')
    .select('paperId')
    .where(among('paperId', ids))
    .execute();
  return new Map(rows.map(({ paperId, ...thread }) => [paperId, thread]));
}

export function threadById(db: Database, id: number): Promise<StoredThread | undefined> {
  return db.selectFrom('threads').selectAll().where('id', '=', id).executeTakeFirst();
}

/** A condition on `papers`. */
export function inThread(id: number): Expression<SqlBool> {
  return sql`papers.id in (select paper_id from thread_papers where thread_id = ${id})`;
}

/** Rising threads first, then the largest. `condition` narrows the papers that count. */
export function activeThreads(
  db: Database,
  { from, to }: DaySpan,
  condition: Expression<SqlBool> = sql`true`,
): Promise<ActiveThread[]> {
  return db
    .selectFrom('threads')
    .innerJoin('threadPapers', 'threadPapers.threadId', 'threads.id')
    .innerJoin('papers', 'papers.id', 'threadPapers.paperId')
    .selectAll('threads')
    .select(sql<number>`count(*)`.as('size'))
    .where(sql<boolean>`listed_on between ${from} and ${to}`)
    .where(condition)
    .groupBy('threads.id')
    .having(sql`count(*)`, '>=', 3)
    .orderBy('rising', 'desc')
    .orderBy('size', 'desc')
    .orderBy('threads.id')
    .execute();
}
