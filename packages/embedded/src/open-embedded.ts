import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describeError, UserError } from '@offprint/errors';
import { MINUTE } from '@offprint/time';
import pg from 'pg';
import type { Logger } from 'pino';
import { type Holder, type Role, readLock } from './folder-lock.ts';
import { dropSnapshots } from './snapshot.ts';
import { startThread } from './start-thread.ts';
import { tidy, withClient } from './upkeep.ts';

export interface EmbeddedDatabase {
  connection: { host: string; user: string; database: string };
  /** Call it after closing every pool. */
  close(): Promise<void>;
}

const UPKEEP_INTERVAL = MINUTE;
const UPKEEP_PAUSE = 100;
const POLL_INTERVAL = 100;

function connectionTo({
  socketFolder,
}: Pick<Holder, 'socketFolder'>): EmbeddedDatabase['connection'] {
  return { host: socketFolder, user: 'postgres', database: 'postgres' };
}

/**
 * Keeps one connection open, which tells a holder that is a command to stay until we leave. Undefined
 * when the holder is already closing.
 */
async function visit(holder: Holder): Promise<EmbeddedDatabase | undefined> {
  const connection = connectionTo(holder);
  const client = new pg.Client(connection);
  client.on('error', () => undefined);
  try {
    await client.connect();
    return { connection, close: () => client.end() };
  } catch {
    return undefined;
  }
}

/** Undefined when another process took the lock first. */
async function serve(
  dataDir: string,
  role: Role,
  log: Logger,
): Promise<EmbeddedDatabase | undefined> {
  if (!hasEmbedded(dataDir)) log.info(`Creating the database in ${join(dataDir, 'database')}`);
  const thread = await startThread(dataDir, role);
  if (!thread) return undefined;

  const connection = connectionTo(thread);
  let upkeep: Promise<unknown> = Promise.resolve();
  const soon = (work: (client: pg.Client) => Promise<unknown>): void => {
    upkeep = upkeep
      .then(() => withClient(connection, work))
      .catch((error) => log.warn(`Could not tidy the database: ${describeError(error)}`));
  };
  // Whoever took a snapshot lost its connection when the last holder went.
  soon((client) => dropSnapshots(client, 0));
  await upkeep;
  const timer = setInterval(soon, UPKEEP_INTERVAL, (client) => tidy(client, UPKEEP_PAUSE));

  return {
    connection,
    async close(): Promise<void> {
      clearInterval(timer);
      soon(tidy);
      await upkeep;
      await thread.stop();
    },
  };
}

async function open(dataDir: string, role: Role, log: Logger): Promise<EmbeddedDatabase> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  for (let tries = 0; ; tries++) {
    const { holder } = await readLock(join(dataDir, 'lock'));
    if (!holder) {
      const database = await serve(dataDir, role, log);
      if (database) return database;
    } else if (role === 'command') {
      const database = await visit(holder);
      if (database) return database;
    } else if (holder.role === 'service') {
      throw new UserError(
        `The data folder ${dataDir} is locked: Offprint is already running on it as process ` +
          `${holder.pid}. Stop that, or set OFFPRINT_DATA_DIR to another folder.`,
      );
    } else if (tries === 0) log.info(`Waiting for the command in process ${holder.pid} to finish`);
    await setTimeout(POLL_INTERVAL);
  }
}

export function hasEmbedded(dataDir: string): boolean {
  return existsSync(join(dataDir, 'database'));
}

/**
 * The database in `dataDir`. Whoever holds the folder's lock serves it on a socket. A command uses
 * the holder's socket if there is one; a service waits for a command, and refuses another service.
 * If PostgreSQL crashes in this process, an uncaught `UserError` ends the process.
 */
export async function openEmbedded(
  dataDir: string,
  role: Role,
  log: Logger,
): Promise<EmbeddedDatabase> {
  try {
    return await open(dataDir, role, log);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `Cannot open the data folder ${dataDir} (OFFPRINT_DATA_DIR): ${describeError(error)}`,
    );
  }
}
