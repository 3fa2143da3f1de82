import type { Database } from '@offprint/database';
import { SECOND } from '@offprint/time';
import { sql } from 'kysely';

const WAITS = [
  ['request_gates', 'open_at'],
  ['request_gates', 'refused_until'],
  ['coverage', 'recheck_at'],
  ['sources', 'next_poll_at'],
] as const;

/** After the clock was set back by `jump` milliseconds, gives fetching's waits the lengths that they had. */
export async function rewindFetchWaits(db: Database, jump: number, now: Date): Promise<void> {
  for (const [table, column] of WAITS) {
    const end = sql.ref(column);
    await sql`update ${sql.table(table)} set ${end} = ${end} - make_interval(secs => ${jump / SECOND})
      where ${end} > ${now}`.execute(db);
  }
}
