import { describeError, errorCode, isUnknownAuthority, UserError } from '@offprint/errors';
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

/** For the refusals of hosted servers and poolers, whose own words name no setting. */
function remedyFor(error: unknown): string | undefined {
  const words = describeError(error);
  if (isUnknownAuthority(error))
    return "Download the certificate of the server's authority, and add sslrootcert=/path/to/ca.pem to the query of DATABASE_URL. With sslmode=no-verify instead, the connection is encrypted but the server is not checked";
  if (errorCode(error) === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'Use a host name that is in the certificate. To check only its authority, put uselibpqcompat=true&sslmode=verify-ca beside sslrootcert';
  if (/no encryption|SSL off|(SSL|TLS).* required|connection is insecure/i.test(words))
    return 'Add sslmode=verify-full to the query of DATABASE_URL';
  if (/does not support SSL/.test(words)) return 'Turn TLS on there, or set sslmode=disable';
  if (/unsupported startup parameter/.test(words))
    return 'A pooler refuses it. Remove it from DATABASE_URL, and set it with ALTER ROLE … SET';
  return undefined;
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
    const problem = `Cannot connect to the database${hint}: ${describeError(error)}`;
    throw new UserError([problem, remedyFor(error)].filter(Boolean).join('. '));
  }
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
