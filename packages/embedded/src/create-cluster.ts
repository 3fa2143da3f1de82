import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { closeSync, fsyncSync, openSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';

const INITDB = `
  const [library, folder] = process.argv.slice(1);
  require('node:v8').setFlagsFromString('--liftoff-only');
  const { PGlite } = require(library);
  const small = ['-c', 'shared_buffers=2MB'];
  const options = { initDbStartParams: small, startParams: [...PGlite.defaultStartParams, ...small] };
  PGlite.create(folder, options).then((pglite) => pglite.close());`;

export function syncPath(path: string): void {
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function describeFailure({ signal, stderr = '' }: { signal?: string; stderr?: string }): string {
  if (signal === 'SIGKILL') return 'it was ended by SIGKILL, perhaps for lack of memory';
  if (signal) return `it was ended by ${signal}`;
  return oneLine(stderr.match(/^\w*Error\b.*/m)?.[0] ?? stderr.slice(-300));
}

/** In a process of its own: initdb holds several copies of PostgreSQL, which only an exit frees. */
async function initdb(folder: string): Promise<void> {
  const library = createRequire(import.meta.url).resolve('@electric-sql/pglite');
  await promisify(execFile)(process.execPath, ['-e', INITDB, library, folder]).catch((error) => {
    const cause = describeFailure(error);
    throw new UserError(`Cannot create the database in ${dirname(folder)}: ${cause}`);
  });
}

/** Builds the cluster aside and renames it, so a crash in the first start leaves no half of one. */
export async function createCluster(folder: string): Promise<void> {
  const parent = dirname(folder);
  const prefix = `${basename(folder)}.new-`;
  // The child of a killed process may still be writing its own draft, so no name is used twice.
  for (const name of await readdir(parent))
    if (name.startsWith(prefix))
      await rm(join(parent, name), { recursive: true, force: true }).catch(() => undefined);
  const draft = join(parent, `${prefix}${randomBytes(4).toString('hex')}`);
  await initdb(draft);
  for (const name of ['.', ...(await readdir(draft, { recursive: true }))])
    syncPath(join(draft, name));
  await rename(draft, folder);
  syncPath(parent);
}
