import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createBridge } from './bridge.ts';
import { createDoor } from './door.ts';
import { lockFolder, type Role } from './folder-lock.ts';
import { type Crash, openDurably, sessionOf } from './pglite.ts';

export interface Host {
  socketFolder: string;
  stop(): Promise<void>;
}

const POLL_INTERVAL = 10;

/** Takes the folder's lock and serves its database. Undefined when another process has the lock. */
export async function hostDatabase(
  dataDir: string,
  role: Role,
  crash: Crash,
): Promise<Host | undefined> {
  const door = createDoor();
  const found = await lockFolder(join(dataDir, 'lock'), role, door.admit);
  if (!('lock' in found)) return undefined;
  const { lock } = found;
  const pglite = await openDurably(join(dataDir, 'database'), crash).catch(async (error) => {
    door.shut();
    await lock.release();
    throw error;
  });
  const bridge = createBridge(sessionOf(pglite));
  door.open(bridge);
  return {
    socketFolder: lock.socketFolder,
    async stop(): Promise<void> {
      // Other commands may be at work on our socket. A service that is told to stop cannot wait.
      while (role === 'command' && !door.isEmpty()) await setTimeout(POLL_INTERVAL);
      door.shut();
      bridge.close();
      await pglite.close();
      await lock.release();
    },
  };
}
