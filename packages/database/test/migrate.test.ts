import { openEmbedded } from '@offprint/embedded';
import { blankDataFolder, freePort, onPostgres, silentLog } from '@offprint/testing';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, type TestContext, test } from 'vitest';
import { type Connection, connectDatabase, type Database } from '../src/connect.ts';
import {
  appliedMigrations,
  applyMigrations,
  isMadeByMigrations,
  MIGRATION_NAMES,
  migrate,
} from '../src/migrate.ts';
import { generatedSecrets } from '../src/secrets.ts';

const databases: Record<string, (context: TestContext) => Promise<Connection>> = {
  async embedded(): Promise<Connection> {
    const { connection, close } = await openEmbedded(blankDataFolder(), 'service', silentLog);
    onTestFinished(close);
    return connection;
  },
  PostgreSQL: async (context) => ({ connectionString: (await onPostgres(context)).DATABASE_URL }),
};

async function poolOn(connection: Connection): Promise<Database> {
  const db = await connectDatabase(connection, silentLog);
  onTestFinished(() => db.destroy());
  return db;
}

describe.each(Object.entries(databases))('on %s', (_name, open) => {
  test('starts that race migrate once and share their secrets, and a newer database is refused', async (context) => {
    const connection = await open(context);
    const db = await poolOn(connection);
    const pools = [db, await poolOn(connection), await poolOn(connection)];
    const secrets = await Promise.all(
      pools.map((pool) => migrate(pool).then(() => generatedSecrets(pool))),
    );
    expect(new Set(secrets.map(({ secret }) => secret)).size).toBe(1);
    expect(await appliedMigrations(db)).toEqual(MIGRATION_NAMES);
    expect(await db.selectFrom('relayState').selectAll().execute()).toHaveLength(1);

    const { rows } = await sql<{ name: string }>`
      select tablename as name from pg_tables where schemaname = 'public'
      union select proname from pg_proc where pronamespace = 'public'::regnamespace
      union select cfgname from pg_ts_config where cfgnamespace = 'public'::regnamespace`.execute(
      db,
    );
    expect(rows.filter(({ name }) => !isMadeByMigrations(name))).toEqual([]);

    await sql`insert into applied_migrations values ('9999-from-the-future')`.execute(db);
    await expect(migrate(db)).rejects.toThrow('last used by a newer Offprint');
  });
});

test('a migration that fails leaves the database as it was, and an upgrade goes on from there', async (context) => {
  const db = await poolOn({ connectionString: (await onPostgres(context)).DATABASE_URL });
  const early = MIGRATION_NAMES.slice(0, 2);
  await db.transaction().execute((transaction) => applyMigrations(transaction, early));
  await sql`create table outbox (id integer)`.execute(db);
  await expect(migrate(db)).rejects.toThrow('left as it was: relation "outbox" already exists');
  expect(await appliedMigrations(db)).toEqual(early);
  await sql`drop table outbox`.execute(db);
  await migrate(db);
  expect(await appliedMigrations(db)).toEqual(MIGRATION_NAMES);
});

test('a server that is not there is named by its variable, without the password', async () => {
  const connectionString = `postgres://ada:hunter2@127.0.0.1:${await freePort()}/papers`;
  const error = await connectDatabase({ connectionString }, silentLog).catch(String);
  expect(error).toMatch(/at DATABASE_URL: connect ECONNREFUSED/);
  expect(error).not.toContain('hunter2');
});

test("the first release's readers keep their votes, and a pause under way is caught up", async (context) => {
  const db = await poolOn(await databases.embedded(context));
  await db
    .transaction()
    .execute((transaction) => applyMigrations(transaction, MIGRATION_NAMES.slice(0, 6)));
  await sql`
    insert into subscribers (email, status, topics, hour, time_zone, next_digest_at, created_at, last_scheduled_at, last_scheduled_on, paused_until)
    select email, 'active', '{rlvr}', 7, 'UTC', now(), '2026-01-01', '2026-07-01 07:00Z', '2026-07-01', until::date
    from (values ('away@example.org', '2026-08-01'), ('back@example.org', '2026-06-01')) as given (email, until);
    insert into taste_items (subscriber_id, kind, title, vector, model, created_at)
    values (1, 'interest', 'moths', '\\x01', 'a model', now())`.execute(db);
  await migrate(db);
  expect(
    await db
      .selectFrom('subscribers')
      .select(['tasteVersion', 'pausedAt', 'sources'])
      .orderBy('id')
      .execute(),
  ).toEqual([
    { tasteVersion: 1, pausedAt: new Date('2026-07-01T07:00:01Z'), sources: [] },
    { tasteVersion: 0, pausedAt: null, sources: [] },
  ]);
  expect(await db.selectFrom('tasteItems').select('title').execute()).toEqual([{ title: 'moths' }]);
});

test('seed papers from before uploads were kept become one upload for each time', async (context) => {
  const db = await poolOn(await databases.embedded(context));
  await db
    .transaction()
    .execute((transaction) => applyMigrations(transaction, MIGRATION_NAMES.slice(0, 11)));
  await sql`
    insert into subscribers (email, status, topics, hour, time_zone, next_digest_at, created_at)
    values ('ada@example.org', 'active', '{}', 7, 'UTC', now(), now());
    insert into taste_items (subscriber_id, kind, title, created_at) values (1, 'seed', 'a', '2026-01-01'),
      (1, 'seed', 'b', '2026-01-01'), (1, 'seed', 'c', '2026-02-01'), (1, 'interest', 'd', '2026-02-01')`.execute(
    db,
  );
  await migrate(db);
  const items = await db.selectFrom('tasteItems').select('uploadId').orderBy('title').execute();
  expect(items.map(({ uploadId }) => uploadId)).toEqual([1, 1, 2, null]);
});

test.for([0, 1])(
  'an upgraded install with %i readers is new only with none',
  async (readers, context) => {
    const db = await poolOn({ connectionString: (await onPostgres(context)).DATABASE_URL });
    await db
      .transaction()
      .execute((transaction) => applyMigrations(transaction, MIGRATION_NAMES.slice(0, 11)));
    await generatedSecrets(db);
    await sql`insert into subscribers (email, status, topics, hour, time_zone, next_digest_at, created_at)
    select 'ada@example.org', 'active', '{}', 7, 'UTC', now(), now() limit ${readers}`.execute(db);
    await migrate(db);
    const { checklistHidden } = await db
      .selectFrom('instance')
      .selectAll()
      .executeTakeFirstOrThrow();
    expect(checklistHidden).toBe(readers > 0);
  },
);
