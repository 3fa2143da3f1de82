import { setTimeout } from 'node:timers/promises';
import { HOUR } from '@offprint/time';
import pg from 'pg';
import { dropSnapshots } from './snapshot.ts';

// What a server's background processes would do. PGlite has none.

/** Autovacuum's rule: a table is due once a tenth of it has changed. */
const DUE_TABLES = `
  select format('%I.%I', schemaname, relname) as name,
    n_dead_tup > n_live_tup / 20 as is_littered
  from pg_stat_user_tables
  where greatest(n_dead_tup, n_mod_since_analyze) > 50 + n_live_tup / 10
    and schemaname not like 'snapshot\\_%'`;

/** Of 16 MB each: `max_wal_size`, and the one being written. */
const MAX_LOG_FILES = 4;
/** Far longer than a backup takes, so its command was killed. */
const SNAPSHOT_LIFETIME = HOUR;

export async function withClient<T>(
  connection: pg.ClientConfig,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client(connection);
  client.on('error', () => undefined);
  await client.connect();
  return work(client).finally(() => client.end());
}

/**
 * Vacuums table by table, and lets other clients have `pause` milliseconds between statements, as a
 * page needs many turns. Returns the tables' names.
 */
export async function vacuum(client: pg.Client, pause = 0): Promise<string[]> {
  await client.query('select pg_stat_force_next_flush()');
  const { rows } = await client.query<{ name: string; is_littered: boolean }>(DUE_TABLES);
  // Cleaning an index reads all of it, which a table that has only grown does not need.
  for (const { name, is_littered } of rows)
    for (const verb of [`vacuum (index_cleanup ${is_littered})`, 'analyze']) {
      await client.query(`${verb} ${name}`);
      await setTimeout(pause);
    }
  return rows.map(({ name }) => name);
}

async function surplusLogFiles(client: pg.Client): Promise<number> {
  return (await client.query('select from pg_ls_waldir()')).rows.length - MAX_LOG_FILES;
}

/** A checkpoint frees only the log behind it. Files kept ahead for reuse must be stepped through. */
async function trimLog(client: pg.Client): Promise<void> {
  await client.query('checkpoint');
  for (let surplus = await surplusLogFiles(client); surplus > 0; surplus--) {
    await client.query('select pg_switch_wal()');
    await client.query('checkpoint');
  }
}

export async function tidy(client: pg.Client, pause = 0): Promise<void> {
  await dropSnapshots(client, SNAPSHOT_LIFETIME);
  const vacuumed = await vacuum(client, pause);
  if (vacuumed.length > 0 || (await surplusLogFiles(client)) > 0) await trimLog(client);
}
