import { connectDatabase, type Database, migrate } from '@offprint/database';
import { openEmbedded } from '@offprint/embedded';
import { sql } from 'kysely';
import { blankDataFolder, silentLog } from './data-folder.ts';
import { atEnd, oncePerFile } from './scratch.ts';

/** The schema as the migrations left it, and the statements that put its rows back to that. */
interface Migrated {
  shape: string;
  reset: string;
}

/** Differs once a test has added, dropped or renamed anything, as some do to cause a fault. */
async function shapeOf(db: Database): Promise<string> {
  const { rows } = await sql<{ shape: string }>`
    select md5(string_agg(part, ',' order by part)) as shape from (
      select oid::text || relname || relnatts from pg_class where relnamespace = 'public'::regnamespace
      union all select oid::text || xmin from pg_proc where pronamespace = 'public'::regnamespace
      union all select oid::text from pg_constraint where connamespace = 'public'::regnamespace
      union all select oid::text from pg_trigger where not tgisinternal
      union all select attname::text from pg_attribute
        where attrelid in (select oid from pg_class where relnamespace = 'public'::regnamespace)
    ) as parts (part)`.execute(db);
  return rows[0]?.shape ?? '';
}

async function migrateAnew(db: Database): Promise<Migrated> {
  await sql`drop schema if exists public cascade; create schema public`.execute(db);
  await migrate(db);
  const { rows: tables } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
  const { rows } = await sql<{ statement: string }>`${sql.join(
    tables.map(
      ({ name }) => sql`
        select format('delete from %1$I; insert into %1$I select * from json_populate_recordset(null::%1$I, %2$L)',
          ${name}::text, json_agg(own)) as statement from ${sql.table(name)} as own having count(*) > 0
        union all select format('delete from %I', ${name}::text) where not exists (select from ${sql.table(name)})`,
    ),
    sql` union all `,
  )}`.execute(db);
  const reset = [
    // Foreign keys would ask for an order.
    'set local session_replication_role = replica',
    ...rows.map(({ statement }) => statement),
    `select setval(oid, 1, false) from pg_class where relkind = 'S' and relnamespace = 'public'::regnamespace`,
  ];
  return { shape: await shapeOf(db), reset: reset.join(';') };
}

const sharedEmbedded = oncePerFile(async () => {
  const dataDir = blankDataFolder();
  const { connection, close } = await openEmbedded(dataDir, 'service', silentLog);
  atEnd(close);
  return { dataDir, connection, migrated: undefined as Migrated | undefined };
});

/** One embedded database serves a whole test file. Deleting its rows is far quicker than migrating again. */
export async function emptiedDataFolder(): Promise<string> {
  const shared = await sharedEmbedded();
  const db = await connectDatabase(shared.connection, silentLog);
  try {
    await sql`drop schema if exists bullmq cascade`.execute(db);
    const { migrated } = shared;
    if (migrated?.shape === (await shapeOf(db).catch(() => 'no schema')))
      await db.transaction().execute((transaction) => sql.raw(migrated.reset).execute(transaction));
    else shared.migrated = await migrateAnew(db);
  } finally {
    await db.destroy();
  }
  return shared.dataDir;
}
