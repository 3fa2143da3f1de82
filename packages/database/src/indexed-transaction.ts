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
    // The same overestimates would have small queries compiled.
    await sql`select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`.execute(
      transaction,
    );
    return work(transaction);
  });
}
