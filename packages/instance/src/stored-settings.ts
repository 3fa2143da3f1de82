import { isDeepStrictEqual } from 'node:util';
import { applyStored, type Settings, type StoredValues } from '@offprint/config';
import { appliedMigrations, type Database } from '@offprint/database';
import type { Logger } from 'pino';
import { hasDatabase, openDatabase } from './open-database.ts';

export async function readStoredSettings(db: Database): Promise<StoredValues> {
  const rows = await db.selectFrom('storedSettings').selectAll().execute();
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** Replaces them all. */
export async function writeStoredSettings(
  transaction: Database,
  values: StoredValues,
): Promise<void> {
  await transaction.deleteFrom('storedSettings').execute();
  const rows = Object.entries(values).map(([name, value]) => ({ name, value }));
  if (rows.length > 0) await transaction.insertInto('storedSettings').values(rows).execute();
}

/** Takes in what was changed in the browser, through this process or any other. */
export async function refreshSettings(needs: {
  db: Database;
  settings: Settings;
  log: Logger;
}): Promise<void> {
  const { db, settings, log } = needs;
  const before = settings.stored;
  const stored = await readStoredSettings(db);
  // A reading that another has overtaken may be the older one.
  if (settings.stored !== before || isDeepStrictEqual(stored, before)) return;
  for (const problem of applyStored(settings, stored)) log.warn(problem);
}

/** The same for a command that must neither create a database nor migrate one. */
export async function peekAtStoredSettings(settings: Settings, log: Logger): Promise<void> {
  if (!hasDatabase(settings)) return;
  const { db, close } = await openDatabase(settings, 'command', log);
  try {
    if ((await appliedMigrations(db)).includes('0019-site-settings'))
      await refreshSettings({ db, settings, log });
  } finally {
    await close();
  }
}
