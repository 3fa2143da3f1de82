import { describeError, errorCode, UserError } from '@offprint/errors';
import { sql } from 'kysely';
import { migrations } from '../../../migrations/index.ts';
import type { Database } from './connect.ts';
import { takeLock } from './locks.ts';

// Kysely's own migrator insists on a transaction of its own. A restore needs the old schema, the rows
// and the later migrations in one, so that a failure at any step changes nothing.

/** In the order in which they run. */
export const MIGRATION_NAMES: readonly string[] = Object.keys(migrations);
export const MIGRATIONS_TABLE = 'applied_migrations';

/** Empty for a database that Offprint has never used. */
export async function appliedMigrations(db: Database): Promise<string[]> {
  const found = await sql`select from pg_tables
    where schemaname = current_schema() and tablename = ${MIGRATIONS_TABLE}`.execute(db);
  if (found.rows.length === 0) return [];
  const query = sql<{ name: string }>`select name from ${sql.table(MIGRATIONS_TABLE)} order by 1`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

export function isFromNewerRelease(names: readonly string[]): boolean {
  return names.some((name) => !MIGRATION_NAMES.includes(name));
}

/** Holds other processes' migrations back until the transaction ends. */
export async function lockSchema(transaction: Database): Promise<void> {
  await takeLock(transaction, 'schema');
}

/** Runs those of the named migrations that the database lacks. */
export async function applyMigrations(
  transaction: Database,
  names = MIGRATION_NAMES,
): Promise<void> {
  await lockSchema(transaction);
  const applied = await appliedMigrations(transaction);
  if (isFromNewerRelease(applied))
    throw new UserError(
      'This database was last used by a newer Offprint. Upgrade this copy to open it.',
    );
  const table = sql.table(MIGRATIONS_TABLE);
  if (applied.length === 0)
    await sql`create table if not exists ${table} (name text primary key)`.execute(transaction);
  for (const [name, statements] of Object.entries(migrations)) {
    if (applied.includes(name) || !names.includes(name)) continue;
    await sql.raw(statements).execute(transaction);
    await sql`insert into ${table} values (${name})`.execute(transaction);
  }
}

/** What the operator must do before this role can create tables, or undefined if it can. */
export async function missingGrant(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ role: string; schema: string | null; path: string }>`
    select quote_ident(current_user) as role, quote_ident(current_schema()) as schema,
      current_setting('search_path') as path
    where not coalesce(has_schema_privilege(current_schema(), 'create'), false)`.execute(db);
  if (!rows[0]) return undefined;
  const { role, schema, path } = rows[0];
  return schema
    ? `Have the database's owner run GRANT CREATE ON SCHEMA ${schema} TO ${role}`
    : `Create a schema of the search path (${path}), and GRANT USAGE, CREATE on it to ${role}`;
}

/** PostgreSQL's codes for a missing right, and for having no schema to create in. */
const NOT_ALLOWED = ['42501', '3F000'];

/** Applies what is missing in one transaction. Two processes may both call it. */
export async function migrate(db: Database): Promise<void> {
  try {
    await db.transaction().execute((transaction) => applyMigrations(transaction));
  } catch (error) {
    if (error instanceof UserError) throw error;
    const problem = `Cannot migrate the database, which is left as it was: ${describeError(error)}`;
    if (!NOT_ALLOWED.includes(errorCode(error) ?? '')) throw new UserError(problem);
    const remedy = (await missingGrant(db)) ?? "Connect as the role that owns Offprint's tables";
    throw new UserError(`${problem}. ${remedy}`);
  }
}

/** Whether some migration makes a table, function or other object of this name. */
export function isMadeByMigrations(name: string): boolean {
  const made = Object.values(migrations).flatMap((statements) => [
    ...statements.matchAll(/\b(?:create [a-z ]+?|rename to) (\w+)(?:\s*[(;]|\s+as\b)/gi),
  ]);
  return name === MIGRATIONS_TABLE || made.some((match) => match[1] === name);
}
