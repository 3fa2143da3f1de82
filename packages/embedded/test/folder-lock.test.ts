import { cpSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { basename, join } from 'node:path';
import { scratchFolder } from '@offprint/testing';
import { expect, onTestFinished, test } from 'vitest';
import { type FolderLock, lockFolder } from '../src/folder-lock.ts';

const hangUp = (socket: Socket): void => void socket.destroy();

async function take(folder: string): Promise<FolderLock | undefined> {
  const found = await lockFolder(folder, 'service', hangUp);
  if (!('lock' in found)) return undefined;
  onTestFinished(found.lock.release);
  return found.lock;
}

test('of many takers at once exactly one wins, round after round, and no litter builds up', async () => {
  const folder = scratchFolder();
  for (let round = 0; round < 15; round++) {
    const locks = (await Promise.all(Array.from({ length: 6 }, () => take(folder)))).filter(
      Boolean,
    );
    expect(locks).toHaveLength(1);
    await locks[0]?.release();
  }
  expect(readdirSync(folder)).toHaveLength(1);
});

test('a later taker is told who holds the lock, whose socket is private', async () => {
  const folder = scratchFolder();
  const socketFolder = (await take(folder))?.socketFolder ?? '';
  expect(await lockFolder(folder, 'command', hangUp)).toMatchObject({
    holder: { role: 'service', pid: process.pid, socketFolder },
  });
  expect(statSync(socketFolder).mode & 0o777).toBe(0o700);
});

test('a path too long for a socket still locks, and a copy of it does not lead to the original', async () => {
  const [folder, copy] = [join(scratchFolder(), 'long '.repeat(30)), scratchFolder()];
  const original = await take(folder);
  expect(await take(folder)).toBeUndefined();
  cpSync(folder, copy, { recursive: true, filter: (path) => !basename(path).startsWith('.s.') });
  const second = await take(copy);
  expect(second?.socketFolder.startsWith(copy)).toBe(true);
  expect(await lockFolder(folder, 'command', hangUp)).toMatchObject({
    holder: { socketFolder: original?.socketFolder },
  });
});

test.each(['', '{"role":', 'null', '{}'])('a claim damaged to "%s" holds nothing', async (text) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'claim.4'), text);
  expect(await take(folder)).toBeDefined();
});
