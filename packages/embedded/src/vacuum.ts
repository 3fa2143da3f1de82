import pg from 'pg';

/** Autovacuum's rule, which PGlite lacks: a table is due once a tenth of it has changed. */
const DUE_TABLES = `
  select format('%I.%I', schemaname, relname) as name from pg_stat_user_tables
  where greatest(n_dead_tup, n_mod_since_analyze) > 50 + n_live_tup / 10`;

/** Vacuums table by table, so that other clients get turns in between. Returns the tables' names. */
export async function vacuum(connection: pg.ClientConfig): Promise<string[]> {
  const client = new pg.Client(connection);
  client.on('error', () => undefined);
  await client.connect();
  try {
    await client.query('select pg_stat_force_next_flush()');
    const names = (await client.query<{ name: string }>(DUE_TABLES)).rows.map((row) => row.name);
    for (const name of names) await client.query(`vacuum (analyze) ${name}`);
    // There is no background checkpointer either, and without one the log only grows.
    if (names.length > 0) await client.query('checkpoint');
    return names;
  } finally {
    await client.end();
  }
}
