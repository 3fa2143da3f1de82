import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { lstat, open, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { MINUTE } from '@offprint/time';

/** The file that a backup is written to, beside its place. */
export interface Draft {
  path: string;
  remove(): Promise<void>;
}

/** Other programs, such as rclone, end names in `.partial` too. */
const OURS = /\.offprint-[0-9a-f]{8}\.partial$/;
const OF_FIRST_RELEASE = /\.[0-9a-f]{8}\.partial$/;
/** A running backup writes to its draft many times a second. */
const ABANDONED_AFTER = 10 * MINUTE;

/** Those that a power cut left, whatever their backup's name, which often holds a date. */
async function removeAbandoned(place: string): Promise<void> {
  for (const name of await readdir(dirname(place))) {
    const path = join(dirname(place), name);
    const isAbandoned = OURS.test(name)
      ? Date.now() - (await lstat(path)).mtimeMs > ABANDONED_AFTER
      : OF_FIRST_RELEASE.test(name) && name.replace(OF_FIRST_RELEASE, '') === basename(place);
    if (isAbandoned) await rm(path, { force: true });
  }
}

export async function createDraft(place: string): Promise<Draft> {
  // Someone else's leftovers, or a folder that cannot be listed, are no reason to have no backup.
  await removeAbandoned(place).catch(() => undefined);
  const path = `${place}.offprint-${randomBytes(4).toString('hex')}.partial`;
  // No handler runs after SIGKILL, but the kernel does close this shell's input.
  const watcher = spawn('/bin/sh', ['-c', 'read -r _; rm -f -- "$0"', path], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).on('error', () => undefined);
  async function remove(): Promise<void> {
    await rm(path, { force: true }).catch(() => undefined);
    watcher.stdin?.destroy();
  }
  try {
    await (await open(path, 'wx', 0o600)).close();
  } catch (error) {
    await remove();
    throw error;
  }
  return { path, remove };
}
