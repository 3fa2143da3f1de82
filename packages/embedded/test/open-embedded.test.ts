import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fsyncSync, mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankDataFolder, scratchFolder, silentLog, until } from '@offprint/testing';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type EmbeddedDatabase, openEmbedded } from '../src/open-embedded.ts';
import { vacuum } from '../src/vacuum.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

async function clientOf({ connection }: EmbeddedDatabase): Promise<pg.Client> {
  const client = new pg.Client(connection).on('error', () => undefined);
  await client.connect();
  return client;
}

test('a first start clears a half-made cluster, and after kill -9 every committed row is there', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'database.new-0000'));
  const holder = spawn(process.execPath, [
    '--import',
    'tsx',
    join(import.meta.dirname, 'holder.ts'),
    folder,
  ]);
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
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
  const database = await openEmbedded(blankDataFolder(), 'service', silentLog);
  onTestFinished(database.close);
  const client = await clientOf(database);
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
  expect(await vacuum(database.connection)).toEqual(['public."Busy one"']);
  expect((await client.query(`select pg_relation_size('"Busy one"') as size`)).rows).toEqual([
    { size: '0' },
  ]);
  expect(await vacuum(database.connection)).toEqual([]);
});

test('a data folder that cannot be used is named, with its variable', async () => {
  const file = join(scratchFolder(), 'a file');
  writeFileSync(file, '');
  await expect(openEmbedded(file, 'command', silentLog)).rejects.toThrow(
    `${file} (OFFPRINT_DATA_DIR)`,
  );
});
