import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { blankDataFolder, scratchFolder, silentLog, until } from '@offprint/testing';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hostDatabase } from '../src/host.ts';
import { openEmbedded } from '../src/open-embedded.ts';
import { vacuum } from '../src/upkeep.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

async function clientOf({ connection }: { connection: pg.ClientConfig }): Promise<pg.Client> {
  const client = new pg.Client(connection).on('error', () => undefined);
  await client.connect();
  return client;
}

async function startHolder(folder: string): Promise<ChildProcessWithoutNullStreams> {
  const script = join(import.meta.dirname, 'holder.ts');
  const holder = spawn(process.execPath, ['--import', 'tsx', script, folder]);
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  return holder;
}

test('a first start clears a half-made cluster, and after kill -9 every committed row is there', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'database.new-0000'));
  const holder = await startHolder(folder);
  expect(readdirSync(folder)).toEqual(['database', 'lock']);
  await expect(openEmbedded(folder, 'service', silentLog)).rejects.toThrow(
    `already running on it as process ${holder.pid}`,
  );

  const writer = await clientOf(await openEmbedded(folder, 'command', silentLog));
  await writer.query('create table notes (id integer primary key)');
  for (let id = 1; id <= 50; id++) await writer.query('insert into notes values ($1)', [id]);
  await writer.query('begin; insert into notes values (0)');
  holder.kill('SIGKILL');
  await once(holder, 'exit');

  const reopened = await openEmbedded(folder, 'service', silentLog);
  onTestFinished(reopened.close);
  const { rows } = await (await clientOf(reopened)).query('select min(id), count(*) from notes');
  expect(rows).toEqual([{ min: 1, count: '50' }]);
});

test('a command stays for the commands that visit it, and a service waits for them all', async () => {
  const [folder, order] = [blankDataFolder(), [] as string[]];
  const host = await openEmbedded(folder, 'command', silentLog);
  const visitor = await openEmbedded(folder, 'command', silentLog);
  const log = Object.assign(silentLog.child({}), { info: () => order.push('service waits') });
  const service = openEmbedded(folder, 'service', log).finally(() => order.push('service opened'));
  await until('the service to wait', () => order.length > 0);
  const closing = host.close();

  const client = await clientOf(visitor);
  await client.query('create table notes as select 7 as id');
  await client.end();
  order.push('visitor done');
  await visitor.close();
  await closing;
  onTestFinished((await service).close);
  expect(order).toEqual(['service waits', 'visitor done', 'service opened']);
  expect((await (await clientOf(await service)).query('table notes')).rows).toEqual([{ id: 7 }]);
});

test('each commit is synced to disk, and vacuum finds just the tables that are due', async () => {
  // In this thread, where the mock is.
  const host = await hostDatabase(blankDataFolder(), 'service', expect.unreachable);
  onTestFinished(() => host?.stop());
  const client = await clientOf({ connection: { host: host?.socketFolder, user: 'postgres' } });
  await client.query('create table quiet (id integer); create table "Busy one" (id integer)');
  for (let id = 0; id < 5; id++) {
    vi.mocked(fsyncSync).mockClear();
    await client.query('insert into quiet values ($1)', [id]);
    const [descriptor] = vi.mocked(fsyncSync).mock.lastCall ?? [];
    expect(descriptor).toBeDefined();
    if (process.platform === 'linux')
      expect(readlinkSync(`/proc/self/fd/${descriptor}`)).toContain('/pg_wal/');
  }

  await client.query('insert into "Busy one" select generate_series(1, 5000)');
  await client.query('delete from "Busy one"');
  expect(await vacuum(client)).toEqual(['public."Busy one"']);
  expect((await client.query(`select pg_relation_size('"Busy one"') as size`)).rows).toEqual([
    { size: '0' },
  ]);
  expect(await vacuum(client)).toEqual([]);
});

test('a data folder that cannot be used is named, with its variable', async () => {
  const file = join(scratchFolder(), 'a file');
  writeFileSync(file, '');
  await expect(openEmbedded(file, 'command', silentLog)).rejects.toThrow(
    `${file} (OFFPRINT_DATA_DIR)`,
  );
});

test('a query that is running leaves the event loop free', async () => {
  const folder = blankDataFolder();
  const database = await openEmbedded(folder, 'service', silentLog);
  onTestFinished(database.close);
  const client = await clientOf(database);
  const answer = client.query(`do $$ begin
    copy (select) to '/pglite/data/asked';
    while pg_stat_file('answered', true) is null loop end loop;
  end $$`);
  await until('the query to start', () => existsSync(join(folder, 'database', 'asked')));
  writeFileSync(join(folder, 'database', 'answered'), '');
  expect((await answer).command).toBe('DO');

  // Neither of these is a crash.
  await expect(client.query(`select ${'1+'.repeat(100_000)}1`)).rejects.toThrow();
  const next = await clientOf(database);
  await expect(next.query("select E'\\nPANIC:  only text'::integer")).rejects.toThrow('invalid');
  expect((await next.query('select 1 as one')).rows).toEqual([{ one: 1 }]);
});

test('a PANIC ends the process with its cause, and every committed row is kept', async () => {
  const folder = blankDataFolder();
  const holder = await startHolder(folder);
  const [complaint, exit] = [text(holder.stderr), once(holder, 'exit')];
  const client = await clientOf(await openEmbedded(folder, 'command', silentLog));
  await client.query('create table notes as select 7 as id');
  const control = join(folder, 'database', 'global', 'pg_control');
  renameSync(control, `${control}.away`);
  await expect(client.query('checkpoint')).rejects.toThrow();
  expect((await exit)[0]).toBe(1);
  expect(await complaint).toMatch(/database in .* has stopped: PANIC: .*pg_control/);

  renameSync(`${control}.away`, control);
  const reopened = await openEmbedded(folder, 'service', silentLog);
  onTestFinished(reopened.close);
  expect((await (await clientOf(reopened)).query('table notes')).rows).toEqual([{ id: 7 }]);
});

test('log files that an earlier release kept for reuse are removed', async () => {
  const folder = blankDataFolder();
  const logFolder = join(folder, 'database', 'pg_wal');
  const logFiles = (): string[] => readdirSync(logFolder).filter((name) => name.length === 24);
  const last = logFiles().sort().at(-1) ?? '';
  // PostgreSQL recycles a file by giving it a later name.
  for (let ahead = 1n; ahead <= 7n; ahead++) {
    const name = (BigInt(`0x${last}`) + ahead).toString(16).toUpperCase().padStart(24, '0');
    copyFileSync(join(logFolder, last), join(logFolder, name));
  }
  await (await openEmbedded(folder, 'command', silentLog)).close();
  expect(logFiles().length).toBeLessThanOrEqual(4);
});
