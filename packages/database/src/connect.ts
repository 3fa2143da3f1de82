import { describeError, UserError } from '@offprint/errors';
import { SECOND } from '@offprint/time';
import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Tables } from './tables.ts';

/** A pool, or a transaction on one. */
export type Database = Kysely<Tables>;
export type Connection = Pick<pg.PoolConfig, 'connectionString' | 'host' | 'user' | 'database'>;

function columnTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  // Ids and counts stay far below 2^53. A day as a Date would shift with the process's time zone.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.DATE, String);
  return types;
}

export async function connectDatabase(connection: Connection, log: Logger): Promise<Database> {
  const pool = new pg.Pool({
    ...connection,
    types: columnTypes(),
    connectionTimeoutMillis: 30 * SECOND,
    keepAlive: true,
    // Our queries are small. On a stale estimate PostgreSQL would spend longer compiling than running them.
    onConnect: async (client) => void (await client.query('set jit = off')),
  });
  // Without listeners, a server restart would end the process. The query that was cut rejects.
  pool.on('error', (error) => log.debug(`An idle database connection closed: ${error.message}`));
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    const hint = connection.connectionString ? ' at DATABASE_URL' : '';
    throw new UserError(`Cannot connect to the database${hint}: ${describeError(error)}`);
  }
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
