import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Database } from '@offprint/database';
import { sql } from 'kysely';

export interface TableSize {
  rows: number;
  /** With its indexes. */
  bytes: number;
}

/** Memory is this process's, in bytes: Offprint's, and that of the sources and the SMTP server. */
export interface GaugeSample {
  /** The highest resident memory since the last reading. */
  peak: number;
  /** The rest are taken after collecting garbage. */
  resident: number;
  heap: number;
  /** What V8 keeps for the heap, used or not, and the buffers outside it. */
  reserved: number;
  buffers: number;
  tables: Map<string, TableSize>;
}

/** Vacuums first, as both stacks do every minute or so of real time. */
async function tableSizes(db: Database): Promise<Map<string, TableSize>> {
  await sql`vacuum (analyze)`.execute(db);
  const { rows: tables } = await sql<{ name: string; bytes: number }>`
    select relid::regclass::text as name, pg_total_relation_size(relid)::float8 as bytes
    from pg_stat_user_tables order by 1`.execute(db);
  const sizes = new Map<string, TableSize>();
  for (const { name, bytes } of tables) {
    const query = sql<{ total: number }>`select count(*)::integer as total from ${sql.raw(name)}`;
    sizes.set(name, { bytes, rows: (await query.execute(db)).rows[0]?.total ?? 0 });
  }
  return sizes;
}

/** Starts watching memory, and returns the function that takes a reading. */
export function startGauges(): (db?: Database) => Promise<GaugeSample> {
  // As `offprint` sets it. Otherwise garbage may pile up to three times what is live.
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  let highest = 0;
  setInterval(() => {
    highest = Math.max(highest, process.memoryUsage.rss());
  }, 20).unref();
  return async (db) => {
    const tables = db ? await tableSizes(db) : new Map();
    collectGarbage();
    const { rss, heapUsed, heapTotal: reserved, external: buffers } = process.memoryUsage();
    const peak = Math.max(highest, rss);
    highest = 0;
    return { peak, resident: rss, heap: heapUsed, reserved, buffers, tables };
  };
}
