import { describeError, UserError } from '@offprint/config';
import { type Migration, Migrator, sql } from 'kysely';
import { migrations } from '../../../migrations/index.ts';
import type { Database } from './connect.ts';

function asMigration(statements: string): Migration {
  return { up: async (db) => void (await sql.raw(statements).execute(db)) };
}

/** Applies what is missing in one transaction, under Kysely's lock: two processes may both call it. */
export async function migrate(db: Database): Promise<void> {
  const entries = Object.entries(migrations).map(([name, text]) => [name, asMigration(text)]);
  const provider = { getMigrations: async () => Object.fromEntries(entries) };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (!error) return;
  const cause = describeError(error);
  throw new UserError(
    /previously executed migration .* is missing/.test(cause)
      ? 'This database was last used by a newer Offprint. Upgrade this copy to open it.'
      : `Cannot migrate the database, which is left as it was: ${cause}`,
  );
}
