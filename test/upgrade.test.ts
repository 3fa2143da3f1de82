import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, readSettings } from '@offprint/config';
import { type Database, MIGRATION_NAMES } from '@offprint/database';
import { openDatabase } from '@offprint/instance';
import {
  ABOUT,
  ask,
  blankDataFolder,
  buildFirstRelease,
  type FirstInstall,
  need,
  OWN_TEMPLATE_LINE,
  oncePerFile,
  onPostgres,
  onRedis,
  paperId,
  papersFile,
  press,
  type ReceivedMail,
  runCommand,
  scratchFolder,
  silentLog,
  startCommand,
  startRelay,
  succeed,
  until,
  useFirstRelease,
} from '@offprint/testing';
import { sql } from 'kysely';
import { beforeAll, expect, type TestContext, test, vi } from 'vitest';

const LIMIT = 300_000;
const NEWER = 'This database was last used by a newer Offprint. Upgrade this copy to open it.';

let built: string | undefined;
beforeAll(async () => {
  built = await buildFirstRelease();
}, LIMIT);
const firstRelease = (context: TestContext) =>
  need(
    context,
    built,
    'the first release in git history, which a tarball or a shallow clone lacks',
  );

async function withDatabase<T>(environment: Environment, work: (db: Database) => Promise<T>) {
  const { db, close } = await openDatabase(readSettings(environment), 'command', silentLog);
  return work(db).finally(close);
}

type Rows = Record<string, Record<string, unknown>[]>;

async function rowsOf(db: Database): Promise<Rows> {
  const tables = sql`select tablename as name from pg_tables where schemaname = 'public'`;
  const rows: Rows = {};
  for (const { name } of (await tables.execute(db)).rows) {
    const query = sql`select to_jsonb(t) as row from ${sql.table(name)} t order by 1`;
    rows[name] = (await query.execute(db)).rows.map(({ row }) => row);
  }
  return rows;
}

/** The columns that the migrations drop, or set in order to have work done again. */
const MIGRATED = [
  'taste_items.vector',
  'taste_items.model',
  'listings.pending',
  'curator_state.threads_basis',
];

function expectKept(before: Rows, after: Rows, changed: string[] = []) {
  for (const [table, rows] of Object.entries(before)) {
    const kept = Object.keys(rows[0] ?? {}).filter(
      (column) => ![...MIGRATED, ...changed].includes(`${table}.${column}`),
    );
    const texts = (some: Rows[string]) =>
      some.map((row) => JSON.stringify(kept.map((column) => row[column])));
    const now = new Set(texts(after[table]));
    expect(
      texts(rows).filter((row) => !now.has(row)),
      table,
    ).toEqual([]);
  }
  expect(after.applied_migrations).toHaveLength(MIGRATION_NAMES.length);
  expect(before.suppressions).toMatchObject([{ email: 'gone@example.org' }]);

  const reader = (name: string) =>
    after.subscribers.find(({ email }) => email === `${name}@example.org`);
  expect(reader('ada')).toMatchObject({ taste_version: 1, paused_at: null });
  expect(reader('away')).toMatchObject({ taste_version: 0, paused_at: expect.any(String) });
  const taste = after.taste_items.map(({ kind, upload_id }) => `${kind} ${upload_id ?? ''}`.trim());
  expect(taste.sort()).toEqual(['dislike', 'interest', 'like', 'seed 1', 'seed 1', 'seed 2']);
}

/** Kills `offprint start` when every migration has run, the half-done work is on the disk, and nothing is committed. */
async function killWhileMigrating(environment: Environment): Promise<Rows> {
  const [before, mark] = await withDatabase(environment, async (db) => {
    const [{ folder }] = (await sql`select current_setting('data_directory') as folder`.execute(db))
      .rows;
    await sql
      .raw(`
        create function stall() returns trigger language plpgsql as $$ begin
          checkpoint;
          copy (select) to '${folder}/stalled';
          perform pg_sleep(600);
        end $$;
        create trigger stall after insert on applied_migrations for each row
          when (new.name = '${MIGRATION_NAMES.at(-1)}') execute function stall()`)
      .execute(db);
    const real = environment.DATABASE_URL
      ? folder
      : join(environment.OFFPRINT_DATA_DIR, 'database');
    return [await rowsOf(db), join(real, 'stalled')] as const;
  });
  const service = startCommand(['start'], environment);
  await until('the last migration', () => existsSync(mark));
  service.child.kill('SIGKILL');
  await service.finished;
  await withDatabase(environment, async (db) => {
    // A server would finish the statement before it missed its client.
    await sql`select pg_terminate_backend(pid) from pg_stat_activity where wait_event = 'PgSleep'`.execute(
      db,
    );
    await sql`drop function stall cascade`.execute(db);
    expect(await rowsOf(db)).toEqual(before);
    await succeed(['status'], environment);
    expectKept(before, await rowsOf(db));
  });
  return before;
}

/** The numbers of the papers in each of a reader's digests. */
function papersSent(mails: ReceivedMail[], name: string): number[][] {
  return mails
    .filter(
      ({ recipient, text }) => recipient === `${name}@example.org` && text.includes('/digests/'),
    )
    .map(({ text }) =>
      [...text.matchAll(/arxiv\.org\/abs\/2607\.(\d+)/g)].map(([, id]) => Number(id)).sort(),
    );
}

async function expectCaughtUp({ site }: FirstInstall) {
  const api = `${site}/api/v1`;
  const titles = async (method: string, path: string, body?: object) =>
    (await (await ask(method, api + path, { body })).json()).papers.map(({ title }) => title);
  const draft = { text: 'Routing each qubit of a quantum circuit' };
  const whole = async () => {
    expect(await titles('GET', '/papers?author=K.+Cho')).toEqual(['Qubit routing']);
    expect(await titles('GET', '/papers?venue=iclr-2026')).toEqual(['A talking kettle']);
    expect(await titles('POST', '/papers/similar', draft)).toContain('Qubit routing');
  };
  await vi.waitFor(whole, { timeout: 90_000, interval: 1000 });
  expect(await titles('GET', '/papers?q=Cho,+K.+qubit+routng')).toEqual(['Qubit routing']);
}

async function expectLinksToWork({ site, links, cookies }: FirstInstall) {
  const page = async (url: string) => (await ask('GET', url)).text();
  const me = async (cookie: string, path = '') =>
    (await ask('GET', `${site}/api/v1/me${path}`, { cookie })).json();
  expect(await me(cookies.reader)).toMatchObject({
    email: 'ada@example.org',
    feedUrl: links.feed,
    preferences: {
      topics: expect.arrayContaining(['lichens']),
      template: 'lab',
      interests: ['Checkers'],
    },
  });
  expect(await page(links.feed)).toContain('Lichens of the south');
  expect(await page(links.digest)).toContain('Lichens of the north');
  await press(links.digest, { paper: await paperId(site, 4), vote: 'like' });
  expect((await me(cookies.reader, '/taste')).items).toContainEqual(
    expect.objectContaining({ kind: 'like', title: 'Lichens of the north' }),
  );
  const signedIn = async (link: string) => (await me(await press(link))).email;
  expect(await signedIn(links.signIn)).toBe('ada@example.org');
  expect(await signedIn(links.confirm)).toBe('asked@example.org');
  expect(await signedIn(links.invitation)).toBe('invited@example.org');
  const moved = await press(links.move);
  await press(links.unsubscribe, { 'List-Unsubscribe': 'One-Click' });
  expect(await me(moved)).toMatchObject({ email: 'moved@example.org', status: 'unsubscribed' });
}

/** Starts today's release, where the operator ends the pause, and a new day's papers are mailed. */
async function expectToCarryOn(install: FirstInstall, store = install.environment) {
  const relay = await startRelay();
  const environment = { ...store, SMTP_URL: relay.url };
  const service = startCommand(['start'], environment);
  await service.prints(/Offprint is running/);
  await expectCaughtUp(install);
  expect(relay.mails).toEqual([]);
  await press(`${install.site}/admin/sending/resume`, {}, install.cookies.admin);
  await relay.next('queued@example.org');

  const news = papersFile({
    2: { title: 'Checkers that check', abstract: ABOUT.rlvr },
    6: { title: 'Lichens of the south', abstract: ABOUT.nothing },
  });
  await succeed(['ingest', news], environment);
  await succeed(['send', '--now'], environment);
  const sent = (name: string) => papersSent([...install.mails, ...relay.mails], name);
  const [old, later] = [[2, 3, 4], [6]];
  expect(['ada', 'queued', 'unknown', 'away', 'gone'].map(sent)).toEqual([
    [old, later],
    [old, later],
    [old, later],
    [old],
    [],
  ]);
  expect(relay.mails).toHaveLength(4);
  expect((await relay.next('ada@example.org')).text).toContain(OWN_TEMPLATE_LINE);

  await expectLinksToWork(install);
  service.child.kill();
  expect(await service.finished).toMatchObject({ code: 0 });
}

const inDataFolder = oncePerFile(async (release: string) => {
  const install = await useFirstRelease(release, { OFFPRINT_DATA_DIR: blankDataFolder() });
  const backup = join(scratchFolder(), 'first.backup');
  const rows = await withDatabase(install.environment, rowsOf);
  await succeed(['backup', backup], install.environment, release);
  return { install, backup, rows };
});

test(
  "the first release's data folder carries on, after a kill during its migration",
  async (context) => {
    const release = firstRelease(context);
    const { install } = await inDataFolder(release);
    await killWhileMigrating(install.environment);
    await expectToCarryOn(install);
    const refused = await runCommand(['start'], install.environment, '', release);
    expect(refused).toMatchObject({ code: 1, stderr: `offprint: ${NEWER}\n` });
  },
  LIMIT,
);

test(
  'so do its PostgreSQL and Redis, and each release refuses the database of a later one',
  async (context) => {
    const release = firstRelease(context);
    const servers = { ...(await onPostgres(context)), ...(await onRedis(context)) };
    const install = await useFirstRelease(release, {
      ...servers,
      OFFPRINT_DATA_DIR: scratchFolder(),
    });
    await killWhileMigrating(install.environment);
    await expectToCarryOn(install);

    const refusal = { code: 1, stderr: `offprint: ${NEWER}\n` };
    await withDatabase(install.environment, async (db) => {
      const upgraded = await rowsOf(db);
      expect(await runCommand(['run', 'mailer'], install.environment, '', release)).toMatchObject(
        refusal,
      );
      expect(await rowsOf(db)).toEqual(upgraded);
      await sql`insert into applied_migrations values ('9999-from-the-future')`.execute(db);
    });
    expect(await runCommand(['start'], install.environment)).toMatchObject(refusal);
  },
  LIMIT,
);

test(
  'its backup is restored, and the digest that was queued goes when the operator says so',
  async (context) => {
    const store = { ...(await onPostgres(context)), OFFPRINT_DATA_DIR: scratchFolder() };
    const { install, backup, rows } = await inDataFolder(firstRelease(context));
    const environment = { ...install.environment, ...store };
    await succeed(['restore', backup], environment);
    const restored = await withDatabase(environment, rowsOf);
    expectKept({ ...rows, workers: [] }, restored, [
      'deliveries.state',
      'deliveries.reply',
      'relay_state.pause_reason',
    ]);

    const unknown = restored.deliveries.filter(({ state }) => state === 'unknown');
    expect(unknown.map(({ recipient }) => recipient).sort()).toEqual([
      'queued@example.org',
      'unknown@example.org',
    ]);
    const { id } = unknown.find(({ recipient }) => recipient === 'queued@example.org');
    await succeed(['mail', 'resend', String(id)], environment);
    await expectToCarryOn(install, environment);
  },
  LIMIT,
);
