import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { describeError, UserError } from '@offprint/errors';
import { SECOND, withinTime } from '@offprint/time';
import { createPostgresBackend, DEFAULT_SCHEMA, Queue, runMigrations, Worker } from 'bullmq';
import pg from 'pg';
import type { Backend } from './backend.ts';

const NAME = 'the database';
const PATIENCE = 20 * SECOND;
/** A notification leaves the server with the answer to the statement that sent it. */
const NOTIFICATION_PATIENCE = 3 * SECOND;
/** Beside one for each worker. With the database's own ten, this fits PgBouncer's default of 20. */
const SHARED_CONNECTIONS = 2;

const OR_REDIS = 'or set REDIS_URL to keep the queues in Redis';
const REMEDY = `Check that the server, and any pooler before it, allows each process 20 connections, ${OR_REDIS}`;

function refusal(cause: string, remedy: string): UserError {
  return new UserError(`No job can run through ${NAME}: ${cause}. ${remedy}`);
}

async function checkRights(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ role: string; name: string }>(`
    select quote_ident(current_user) as role, quote_ident(current_database()) as name
    where not has_database_privilege(current_database(), 'create')`);
  for (const { role, name } of rows)
    throw refusal(
      `the role ${role} may not create the schema "${DEFAULT_SCHEMA}"`,
      `Have its owner run GRANT CREATE ON DATABASE ${name} TO ${role}, ${OR_REDIS}`,
    );
}

/** Workers are woken by NOTIFY, which reaches only a connection that keeps its session. */
async function checkSessions(listener: pg.Client, sender: pg.Client): Promise<void> {
  const channel = `offprint_${randomBytes(8).toString('hex')}`;
  await listener.query(`listen ${channel}`);
  const heard = once(listener, 'notification').catch(() => undefined);
  await sender.query(`notify ${channel}`);
  await withinTime(NOTIFICATION_PATIENCE, heard).catch(() => {
    throw refusal(
      'its connections do not keep their sessions, as behind PgBouncer in transaction pooling',
      `Point DATABASE_URL at the server itself or at a pool in session mode, ${OR_REDIS}`,
    );
  });
}

/** Throws, with the remedy, if this server cannot hold the queues. It changes nothing there. */
export async function checkQueueDatabase(database: pg.ClientConfig): Promise<void> {
  const open = (): pg.Client => new pg.Client(database).on('error', () => undefined);
  const [first, second] = [open(), open()];
  async function check(): Promise<void> {
    await Promise.all([first.connect(), second.connect()]);
    await checkRights(first);
    await checkSessions(first, second);
  }
  try {
    await withinTime(PATIENCE, check());
  } catch (error) {
    throw error instanceof UserError ? error : refusal(describeError(error), REMEDY);
  } finally {
    for (const client of [first, second]) void client.end();
  }
}

/** `workers` is the most that will run at once. */
export async function connectPostgres(
  database: pg.ClientConfig,
  workers: number,
): Promise<Backend> {
  // First, since a pooler that shares sessions would pass the search path below on to other clients.
  if (database.connectionString) await checkQueueDatabase(database);
  const pool = new pg.Pool({
    ...database,
    max: workers + SHARED_CONNECTIONS,
    connectionTimeoutMillis: PATIENCE,
    keepAlive: true,
    // BullMQ would ask for it at start-up, which poolers refuse and `?options=` in an address overrides.
    onConnect: async (client) => void (await client.query(`set search_path = ${DEFAULT_SCHEMA}`)),
  });
  // Every queue and worker listens to the pool. A query that was cut rejects by itself.
  pool.setMaxListeners(0).on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  try {
    const client = await pool.connect();
    await runMigrations(client).finally(() => client.release());
  } catch (error) {
    await pool.end();
    throw refusal(
      describeError(error),
      `Check that the role in DATABASE_URL owns the schema "${DEFAULT_SCHEMA}", ${OR_REDIS}`,
    );
  }
  const [connection, backend] = [pool as never, createPostgresBackend as never];
  return {
    name: NAME,
    queue: (name, options) => new Queue(name, { ...options, connection }, backend),
    worker: (name, processor, options) =>
      new Worker(name, processor, { ...options, connection }, backend),
    isReachable: () => true,
    remedy: () => REMEDY,
    close: () => (pool.ending ? Promise.resolve() : pool.end()),
  };
}
