import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, statfsSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '@offprint/config';
import { openInstance } from '@offprint/instance';
import type { Finding } from '@offprint/operations';
import type { Queues } from '@offprint/queue';
import {
  atEnd,
  blankDataFolder,
  need,
  runCommand,
  scratchFolder,
  silentLog,
  startCommand,
  testInstance,
  until,
} from '@offprint/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { reviewAlerts } from '../packages/operations/src/alert-causes.ts';
import { listAlerts } from '../packages/operations/src/alerts.ts';

const MEGABYTE = 2 ** 20;

function mountSmallDisk(): string | undefined {
  const folder = scratchFolder();
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', folder]).status !== 0)
    return undefined;
  atEnd(() => spawnSync('umount', ['--lazy', folder]));
  return folder;
}

/** Returns the file that takes up the rest. */
function leaveFree(disk: string, megabytes: number): string {
  const { bavail, bsize } = statfsSync(disk);
  const ballast = join(disk, 'ballast');
  writeFileSync(ballast, Buffer.alloc(bavail * bsize - megabytes * MEGABYTE));
  return ballast;
}

test('a filling disk is warned of, a full one ends the service with its cause, and nothing is lost', async (context) => {
  const disk = need(context, mountSmallDisk(), 'the right to mount a tmpfs');
  cpSync(blankDataFolder(), disk, { recursive: true });
  const environment = { OFFPRINT_DATA_DIR: disk, OFFPRINT_EMBEDDINGS: '0', PORT: '0' };
  const settings = readSettings({ ...environment, OFFPRINT_OFFLINE: '1' });
  const service = startCommand(['start'], environment);
  await service.prints(/is running/);
  const visitor = await openInstance(settings, 'command', { log: silentLog });
  await reviewAlerts(visitor, { isReachable: () => false } as Queues);
  expect(await listAlerts(visitor.db)).toContainEqual(
    expect.objectContaining({ subject: 'disk', message: expect.stringContaining('500 MB free') }),
  );

  const ballast = leaveFree(disk, 14);
  const { checks } = JSON.parse((await runCommand(['doctor', '--json'], environment)).stdout);
  expect(checks.find(({ check }: Finding) => check === 'disk')).toMatchObject({
    state: 'failed',
    detail: expect.stringMatching(/has 1\d MB free/),
  });

  await sql`create table notes (id integer)`.execute(visitor.db);
  // Each commit also writes a megabyte to the log, until that needs a new file.
  const write = sql`
    insert into notes select 1 from pg_logical_emit_message(true, '', repeat('x', 1000000))`;
  let saved = 0;
  await expect(async () => {
    for (; saved < 100; saved++) await write.execute(visitor.db);
  }).rejects.toThrow();
  await visitor.close();
  const { code, stderr } = await service.finished;
  expect(code).toBe(1);
  expect(stderr).toMatch(/offprint: The embedded database .* has stopped: .* Its disk is full/);

  rmSync(ballast);
  const reopened = await openInstance(settings, 'command', { log: silentLog });
  const { rows } = await sql`table notes`.execute(reopened.db).finally(reopened.close);
  expect(rows).toHaveLength(saved);
});

test('a backup under way lets others write, and leaves no draft when it is killed', async () => {
  const { db, environment } = await testInstance();
  const folder = scratchFolder();
  await sql`
    create table notes as select repeat('x', 1000000) as text from generate_series(1, 300)`.execute(
    db,
  );
  const backup = startCommand(['backup', join(folder, 'tuesday')], environment);
  const isReading = sql`select from pg_trigger where tgname like 'snapshot%'`;
  await until('the snapshot', async () => (await isReading.execute(db)).rows.length > 0);
  backup.child.kill('SIGSTOP');
  await sql`delete from notes`.execute(db);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^tuesday\..*partial$/)]);
  backup.child.kill('SIGKILL');
  await until('the draft to go', () => readdirSync(folder).length === 0);
});

test("a backup removes the drafts that a power cut left, and no one else's files", async () => {
  const { environment } = await testInstance();
  const folder = scratchFolder();
  const left = ['monday.offprint-0123abcd.partial', 'tuesday.0123abcd.partial'];
  const [foreign, running] = ['film.0123abcd.partial', 'other.offprint-0123abcd.partial'];
  for (const name of [...left, foreign, running]) writeFileSync(join(folder, name), '');
  for (const name of [...left, foreign]) utimesSync(join(folder, name), 0, 0);
  expect((await runCommand(['backup', join(folder, 'tuesday')], environment)).code).toBe(0);
  expect(readdirSync(folder).sort()).toEqual([foreign, running, 'tuesday']);
});
