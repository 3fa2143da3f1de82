import type { Settings } from '@offprint/config';
import { type Connection, type Database, generatedSecrets, migrate } from '@offprint/database';
import { addShippedSources, createFetch } from '@offprint/sources';
import { createLinks, createTokens, type Links, type Tokens } from '@offprint/subscribers';
import { type Clock, systemClock } from '@offprint/time';
import { addShippedTopics } from '@offprint/topics';
import type { Logger } from 'pino';
import { createLogger } from './logger.ts';
import { openDatabase } from './open-database.ts';
import { refreshSettings } from './stored-settings.ts';

/** One install of Offprint, opened: what services and commands are wired from. */
export interface Instance {
  settings: Settings;
  db: Database;
  connection: Connection;
  clock: Clock;
  log: Logger;
  fetch: typeof fetch;
  tokens: Tokens;
  links: Links;
  adminPassword: string;
  close(): Promise<void>;
}

export type Surroundings = Partial<Pick<Instance, 'clock' | 'log' | 'fetch'>>;

/** Connects, migrates and adds what is shipped. `role` decides who waits for whom at an embedded database. */
export async function openInstance(
  settings: Settings,
  role: 'service' | 'command',
  surroundings: Surroundings = {},
): Promise<Instance> {
  const { clock = systemClock, log = createLogger(settings.log) } = surroundings;
  const { db, connection, close } = await openDatabase(settings, role, log);
  try {
    await migrate(db);
    await refreshSettings({ db, settings, log });
    await addShippedSources(db, clock.now());
    await addShippedTopics(db);
    const generated = await generatedSecrets(db);
    const tokens = createTokens(settings.secret ?? generated.secret, clock);
    return {
      settings,
      db,
      connection,
      clock,
      log,
      tokens,
      close,
      fetch: surroundings.fetch ?? createFetch(settings.proxy),
      links: createLinks(settings.publicUrl, tokens),
      adminPassword: settings.adminPassword ?? generated.adminPassword,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
