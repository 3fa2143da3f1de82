import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describeError, UserError } from '@offprint/errors';
import { MINUTE } from '@offprint/time';
import pg from 'pg';
import type { Logger } from 'pino';
import { createBridge } from './bridge.ts';
import { createDoor, type Door } from './door.ts';
import { type FolderLock, type Holder, lockFolder, type Role } from './folder-lock.ts';
import { vacuum } from './vacuum.ts';

export interface EmbeddedDatabase {
  connection: { host: string; user: string; database: string };
  /** Call it after closing every pool. */
  close(): Promise<void>;
}

const VACUUM_INTERVAL = MINUTE;
const POLL_INTERVAL = 100;

function connectionTo({ socketFolder }: Holder): EmbeddedDatabase['connection'] {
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

async function serve(
  folder: string,
  lock: FolderLock,
  door: Door,
  log: Logger,
): Promise<EmbeddedDatabase> {
  if (!existsSync(folder)) log.info(`Creating the database in ${folder}`);
  // Loaded late: a process that only connects should not pay for PGlite.
  const { openDurably, sessionOf } = await import('./pglite.ts');
  const pglite = await openDurably(folder);
  const bridge = createBridge(sessionOf(pglite));
  door.open(bridge);

  const connection = connectionTo(lock);
  let vacuuming: Promise<unknown> = Promise.resolve();
  const vacuumSoon = (): void => {
    vacuuming = vacuuming
      .then(() => vacuum(connection))
      .catch((error) => log.warn(`Could not vacuum the database: ${describeError(error)}`));
  };
  const timer = setInterval(vacuumSoon, VACUUM_INTERVAL);

  return {
    connection,
    async close(): Promise<void> {
      clearInterval(timer);
      vacuumSoon();
      await vacuuming;
      // Other commands may be at work on our socket. A service that is told to stop cannot wait.
      while (lock.role === 'command' && !door.isEmpty()) await setTimeout(POLL_INTERVAL / 10);
      door.shut();
      bridge.close();
      await pglite.close();
      await lock.release();
    },
  };
}

async function open(dataDir: string, role: Role, log: Logger): Promise<EmbeddedDatabase> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  for (let tries = 0; ; tries++) {
    const door = createDoor();
    const found = await lockFolder(join(dataDir, 'lock'), role, door.admit);
    if ('lock' in found) {
      return serve(join(dataDir, 'database'), found.lock, door, log).catch(async (error) => {
        door.shut();
        await found.lock.release();
        throw error;
      });
    }
    const { holder } = found;
    if (role === 'command') {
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
