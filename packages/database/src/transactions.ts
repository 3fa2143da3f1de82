import { sql } from 'kysely';
import type { Database } from './connect.ts';

/**
 * A transaction for work that touches a batch of rows, found by key. Until a table is analysed, the
 * planner takes a list of a hundred keys to match half of it, and would read it all for each batch.
 */
export function indexedTransaction<T>(
  db: Database,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (transaction) => {
    await sql`set local enable_seqscan = off`.execute(transaction);
    return work(transaction);
  });
}

/** Joins the caller's transaction if there is one, so that a flow can make several steps one. */
export function inTransaction<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T> {
  return db.isTransaction ? work(db) : db.transaction().execute(work);
}
