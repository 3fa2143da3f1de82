import type { Settings } from '@offprint/config';
import { type Connection, connectDatabase, type Database } from '@offprint/database';
import { hasEmbedded, openEmbedded } from '@offprint/embedded';
import type { Logger } from 'pino';

export interface OpenDatabase {
  db: Database;
  connection: Connection;
  close(): Promise<void>;
}

/** False when opening would create an embedded database. */
export function hasDatabase({ databaseUrl, dataDir }: Settings): boolean {
  return databaseUrl !== undefined || hasEmbedded(dataDir);
}

/** Connects, and leaves the schema as it is. `role` decides who waits for whom at an embedded database. */
export async function openDatabase(
  { databaseUrl, dataDir }: Settings,
  role: 'service' | 'command',
  log: Logger,
): Promise<OpenDatabase> {
  const embedded = databaseUrl ? undefined : await openEmbedded(dataDir, role, log);
  const connection = embedded?.connection ?? { connectionString: databaseUrl };
  const db = await connectDatabase(connection, log).catch(async (error) => {
    await embedded?.close();
    throw error;
  });
  async function close(): Promise<void> {
    await db.destroy();
    await embedded?.close();
  }
  return { db, connection, close };
}
