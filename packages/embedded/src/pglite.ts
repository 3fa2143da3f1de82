import { closeSync, existsSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync(stream: { nfd?: number; node: unknown }): number };
}

function syncPath(path: string): void {
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Builds the cluster aside and renames it, so a crash in the first start leaves no half of one. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const name of readdirSync(draft, { recursive: true, encoding: 'utf8' }))
    syncPath(join(draft, name));
  await rename(draft, folder);
  syncPath(dirname(folder));
}

/**
 * Opens a cluster whose commits reach the disk. PGlite starts with fsync off, and its file system
 * ignores the call. The hook relies on internals, which is why PGlite's version is pinned exactly.
 */
export async function openDurably(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder);
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...['-c', 'wal_sync_method=fsync'],
  ];
  const pglite = await PGlite.create(folder, { startParams });
  const { NODEFS } = pglite.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = (stream) => {
    // A folder's stream has no descriptor.
    if (stream.nfd === undefined) syncPath(NODEFS.realPath(stream.node));
    else fsyncSync(stream.nfd);
    return 0;
  };
  return pglite;
}
