import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { readSettings } from '@offprint/config';
import {
  appliedMigrations,
  applyMigrations,
  type Database,
  generatedSecrets,
  MIGRATION_NAMES,
} from '@offprint/database';
import { queueMail, relayState } from '@offprint/delivery';
import { addGroup, erase, inviteToGroup } from '@offprint/flows';
import { type Instance, openDatabase } from '@offprint/instance';
import { addBibAddress, importIntoLibrary } from '@offprint/subscribers';
import {
  addPapers,
  addSubscriber,
  onPostgres,
  scratchFolder,
  silentLog,
  type TestInstance,
  testClock,
  testInstance,
} from '@offprint/testing';
import { DAY, MINUTE } from '@offprint/time';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, type TestContext, test } from 'vitest';
import { checkBackup, type Restored, restoreBackup } from '../src/backup/restore.ts';
import { writeBackup } from '../src/backup/write-backup.ts';

type Target = Pick<Instance, 'db' | 'connection' | 'settings' | 'clock'>;

const AWKWARD = 'Tabs\t"quotes" \\N {braces}, NULL\nand 日本語 😀 \u2028';
const CHANGED_BY_RESTORING = [
  'instance',
  'deliveries',
  'relay_state',
  'operator_actions',
  'workers',
];

/** A database that Offprint has never opened, whose owner is no superuser. */
async function emptyPostgres(context: TestContext): Promise<Target> {
  const url = new URL((await onPostgres(context)).DATABASE_URL);
  const open = async (): Promise<Target> => {
    const settings = readSettings({ DATABASE_URL: url.href, OFFPRINT_DATA_DIR: scratchFolder() });
    const { db, connection, close } = await openDatabase(settings, 'command', silentLog);
    onTestFinished(close);
    return { db, connection, settings, clock: testClock() };
  };
  const name = url.pathname.slice(1);
  await sql
    .raw(`create user ${name}; alter database ${name} owner to ${name};
      alter database ${name} set datestyle = 'ISO, DMY'; alter database ${name} set timezone = 'Asia/Tokyo'`)
    .execute((await open()).db);
  url.username = name;
  return open();
}

/** Every row of every table, by a route that shares nothing with the backup's. */
function contentsOf(database: Database, except: string[] = []): Promise<Record<string, string[]>> {
  return database.transaction().execute(async (db) => {
    await sql`set local timezone = 'UTC'`.execute(db);
    const tables = await sql<{
      name: string;
    }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
    const contents: Record<string, string[]> = {};
    for (const { name } of tables.rows.filter((table) => !except.includes(table.name))) {
      const { rows } = await sql<{
        row: string;
      }>`select each::text as row from ${sql.table(name)} as each`.execute(db);
      contents[name] = rows.map(({ row }) => row).sort();
    }
    return contents;
  });
}

async function fill(instance: TestInstance): Promise<void> {
  const { db, clock, settings } = instance;
  await addPapers(instance, [
    { title: 'Lichens', authors: [AWKWARD, ''], listedOn: '2026-07-03' },
    {},
  ]);
  const { id, email } = await addSubscriber(instance, 'ada@example.org', { keywords: [AWKWARD] });
  const input = JSON.stringify([
    { title: 'Lichens', note: AWKWARD },
    { title: AWKWARD, keyword: AWKWARD },
  ]);
  await importIntoLibrary(db, id, { input }, clock.now());
  await addBibAddress(db, { subscriberId: id, createdAt: clock.now() });
  await erase(instance, await addSubscriber(instance, 'erased@example.org'));
  const mail = { kind: 'sign-in', recipient: email, subscriberId: id } as const;
  await queueMail(db, [mail, mail, mail], clock.now());
  await sql`update deliveries set state = ('{submitted,sending,queued}'::text[])[id]`.execute(db);
  const raw = Buffer.from(Array.from({ length: 700_000 }, (_, place) => place % 256));
  await db.insertInto('outbox').values({ deliveryId: 1, subject: AWKWARD, raw }).execute();
  await sql`insert into rate_counts select n, n, now() from generate_series(1, 3000) as n`.execute(
    db,
  );
  await db.insertInto('storedSettings').values({ name: 'OFFPRINT_NAME', value: 'Lab' }).execute();
  const note = { text: AWKWARD, endsOn: '2026-08-07', createdAt: clock.now() };
  await db.insertInto('editorsNotes').values(note).execute();
  mkdirSync(join(settings.templatesDir, 'digests', 'mine'), { recursive: true });
  writeFileSync(join(settings.templatesDir, 'digests', 'mine', 'subject.txt'), 'Mine');
  writeFileSync(join(settings.templatesDir, '.hidden'), '');
  writeFileSync(join(settings.topicsDir, 'lichens.yaml'), AWKWARD);
}

async function backUp(source: Target): Promise<string> {
  const path = join(scratchFolder(), 'backup');
  await writeBackup(source, path);
  return path;
}

async function restore(target: Target, path: string, overwrite = false): Promise<Restored> {
  return restoreBackup(target, await checkBackup(path), { overwrite });
}

function fileOf(bytes: Buffer | string): string {
  const path = join(scratchFolder(), 'other');
  writeFileSync(path, bytes);
  return path;
}

function edited(path: string, from: string | RegExp, to: string): string {
  return fileOf(gzipSync(gunzipSync(readFileSync(path)).toString().replace(from, to)));
}

test('an embedded install moves to PostgreSQL and back with nothing lost or resent', async (context) => {
  const source = await testInstance({ OFFPRINT_SECRET: 'set by the operator' });
  await fill(source);
  const before = await contentsOf(source.db, CHANGED_BY_RESTORING);
  const path = await backUp(source);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(path))).toEqual(['backup']);

  const target = await emptyPostgres(context);
  const { db, settings } = target;
  expect(await restore(target, path)).toMatchObject({
    files: 2,
    unknown: 2,
    warnings: [expect.any(String)],
  });
  expect(await contentsOf(db, CHANGED_BY_RESTORING)).toEqual(before);
  expect(readFileSync(join(settings.topicsDir, 'lichens.yaml'), 'utf8')).toBe(AWKWARD);
  expect(readFileSync(join(settings.templatesDir, 'digests/mine/subject.txt'), 'utf8')).toBe(
    'Mine',
  );
  expect(await generatedSecrets(db)).toEqual({
    secret: 'set by the operator',
    adminPassword: source.adminPassword,
  });
  const states = await db.selectFrom('deliveries').select('state').orderBy('id').execute();
  expect(states.map(({ state }) => state)).toEqual(['submitted', 'unknown', 'unknown']);
  expect((await relayState(db)).operatorPause?.reason).toContain(
    'later sends and unsubscribes are forgotten',
  );
  const erased =
    await sql`select from erased_addresses where key = address_key('erased@example.org')`.execute(
      db,
    );
  expect(erased.rows).toHaveLength(1);
  await expect(sql`delete from listings`.execute(db)).rejects.toThrow('foreign key');

  const back = await restore(
    { ...source, settings: { ...source.settings, secret: 'another' } },
    await backUp(target),
    true,
  );
  expect(back.warnings[1]).toContain("OFFPRINT_SECRET is not the backup's");
  expect(await contentsOf(source.db, CHANGED_BY_RESTORING)).toEqual(before);
});

test('ids given out after a backup are never given again, even by a second restore of it', async (context) => {
  const source = await testInstance();
  const path = await backUp(source);
  const ids = [(await addSubscriber(source, 'after@example.org')).id];
  await restore(source, path, true);
  ids.push((await addSubscriber(source, 'first@example.org')).id);
  source.clock.advance(DAY);
  const elsewhere = { ...(await emptyPostgres(context)), clock: source.clock };
  await restore(elsewhere, path);
  ids.push((await addSubscriber(elsewhere, 'second@example.org')).id);
  expect(ids).toEqual([1, 1_000_002, 1_100_001]);
});

test('nothing is overwritten unasked, nor under a live worker, nor by a file that will not load', async () => {
  const instance = await testInstance();
  const { db, clock, settings } = instance;
  await fill(instance);
  const [path, topic] = [await backUp(instance), join(settings.topicsDir, 'lichens.yaml')];
  await expect(writeBackup(instance, path)).rejects.toThrow('exists. Add --overwrite');
  await expect(writeBackup(instance, dirname(path), { overwrite: true })).rejects.toThrow(
    'not an ordinary file',
  );
  await expect(writeBackup(instance, join(scratchFolder(), 'no', 'file'))).rejects.toThrow(
    'folder does not exist',
  );
  const bytes = readFileSync(path);
  await expect(
    writeBackup(instance, path, { overwrite: true, signal: AbortSignal.abort() }),
  ).rejects.toThrow('aborted');
  expect([readFileSync(path).equals(bytes), readdirSync(dirname(path))]).toEqual([
    true,
    ['backup'],
  ]);

  await sql`insert into workers values ('a', 'mailer', 'box', 7, ${clock.now()}, ${clock.now()}, false)`.execute(
    db,
  );
  await sql`create table of_another_program as select 1 as id`.execute(db);
  const before = await contentsOf(db);
  await expect(restore(instance, path, true)).rejects.toThrow('mailer service is running on box');
  clock.advance(2 * MINUTE);
  await expect(restore(instance, path)).rejects.toThrow(/already holds .*--overwrite/);
  writeFileSync(topic, 'Edited since');
  await expect(restore(instance, path)).rejects.toThrow(`${topic} differs`);
  await expect(restore(instance, edited(path, '"active"', '"absent"'), true)).rejects.toThrow(
    'nothing was changed',
  );
  expect(await contentsOf(db)).toEqual(before);
  expect([readdirSync(settings.topicsDir), readFileSync(topic, 'utf8')]).toEqual([
    ['lichens.yaml'],
    'Edited since',
  ]);

  const { warnings } = await restore(
    instance,
    edited(await backUp(instance), btoa('Edited since'), btoa('New')),
    true,
  );
  expect(warnings[1]).toContain('did not make: of_another_program');
  expect((await contentsOf(db)).of_another_program).toEqual(['(1)']);
  expect(readFileSync(topic, 'utf8')).toBe('New');
});

test('a file that is foreign, cut off, damaged, too new or unsafe is refused before any database is needed', async () => {
  const instance = await testInstance();
  writeFileSync(join(instance.settings.topicsDir, 'a.yaml'), 'a');
  const path = await backUp(instance);
  const bytes = readFileSync(path);
  const refusals: [string, string][] = [
    [`${path}-missing`, 'there is no such file'],
    [fileOf('-- PostgreSQL database dump'), 'is not an Offprint backup'],
    [fileOf(gzipSync('{"id":1}\n')), 'is not an Offprint backup'],
    [fileOf(gzipSync('')), 'is not an Offprint backup'],
    [edited(path, /{"end".*\n/, ''), 'it has no end'],
    [edited(path, /\n\[.*/, ''), 'cut off or damaged: it has'],
    [fileOf(Buffer.concat([bytes, bytes])), 'past its end'],
    [edited(path, '"migrations":[', '"migrations":["9999-future",'), 'a newer Offprint'],
    [edited(path, '"version":1', '"version":2'), 'a newer Offprint'],
    ...['../a', '/a', 'b/../../a', 'b\\\\a', 'C:/a', '', 'a\\u0000'].map(
      (unsafe): [string, string] => [edited(path, '"a.yaml"', `"${unsafe}"`), 'is unsafe'],
    ),
  ];
  for (const [file, words] of refusals) await expect(checkBackup(file)).rejects.toThrow(words);

  // The first ten bytes are gzip's header, and hold a time that nothing checks.
  const damage = fc.asyncProperty(
    fc.integer({ min: 10, max: bytes.length - 1 }),
    fc.boolean(),
    async (place, isCut) => {
      const flipped = bytes.map((byte, each) => (each === place ? byte ^ 0xff : byte));
      const file = fileOf(isCut ? bytes.subarray(0, place) : Buffer.from(flipped));
      await expect(checkBackup(file)).rejects.toMatchObject({ name: 'UserError' });
    },
  );
  await fc.assert(damage, { seed: 7, numRuns: 40 });
});

test('a backup from a release with fewer migrations restores, and is migrated on', async (context) => {
  const [old, target] = [await emptyPostgres(context), await testInstance()];
  await expect(backUp(old)).rejects.toThrow('no Offprint database');
  await old.db.transaction().execute((db) => applyMigrations(db, MIGRATION_NAMES.slice(0, 1)));
  const { secret } = await generatedSecrets(old.db);
  await sql`insert into request_gates values ('kept', now())`.execute(old.db);
  const invitationId = async (email: string) => {
    await addGroup(target, 'command', { slug: 'lab' });
    await inviteToGroup(target, 'command', 'lab', [email]);
    return (await target.db.selectFrom('groupInvitations').select('id').execute())[0]?.id;
  };
  expect(await invitationId('forgotten@example.org')).toBe(1);
  await restore(target, await backUp(old), true);
  expect(await appliedMigrations(target.db)).toEqual(MIGRATION_NAMES);
  // Or the first invitee's link would sign in as the second.
  expect(await invitationId('later@example.org')).toBeGreaterThan(1_000_000);
  expect(await generatedSecrets(target.db)).toMatchObject({ secret });
  expect((await contentsOf(target.db)).request_gates).toEqual([expect.stringContaining('kept')]);
});

test.for(['PostgreSQL', 'embedded'])(
  'a backup taken during writes is of one moment: %s',
  async (kind, context) => {
    const source = await testInstance(kind === 'embedded' ? {} : await onPostgres(context));
    let isDone = false;
    const backingUp = backUp(source).finally(() => {
      isDone = true;
    });
    while (!isDone)
      await sql`
      insert into alerts values ('count', gen_random_uuid(), '', now());
      insert into suppressions values (gen_random_uuid(), 'bounce', '', now())`.execute(source.db);
    const written = (await contentsOf(source.db)).alerts?.length ?? 0;
    await restore(source, await backingUp, true);
    const { alerts = [], suppressions } = await contentsOf(source.db);
    expect(alerts.length).toBeLessThan(written);
    expect(suppressions).toHaveLength(alerts.length);
  },
);
