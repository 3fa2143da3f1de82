import { sql } from 'kysely';
import type { Database } from './connect.ts';

/** Work that processes must do one at a time. The numbers are PostgreSQL's names for the locks. */
const LOCKS = {
  schema: 7000,
  listings: 7001,
  regrouping: 7002,
  import: 7003,
  editorsNotes: 7018,
  settings: 7019,
  summaries: 7020,
};

/** Waits for the lock, and holds it until the transaction ends. Each `part` is a lock of its own. */
export async function takeLock(
  transaction: Database,
  name: keyof typeof LOCKS,
  part = '',
): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCKS[name]}, hashtext(${part}))`.execute(transaction);
}
