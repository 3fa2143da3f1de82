import { existsSync, fsyncSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { createCluster, syncPath } from './create-cluster.ts';

interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync(stream: { nfd?: number; node: unknown }): number };
}

const SETTINGS = [
  'wal_sync_method=fsync',
  // PGlite touches all of it at the start, and the system caches the same files anyway.
  'shared_buffers=32MB',
];

/**
 * Opens a cluster whose commits reach the disk. PGlite starts with fsync off, and its file system
 * ignores the call. The hook relies on internals, which is why PGlite's version is pinned exactly.
 */
export async function openDurably(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder);
  // Recompiling hot functions costs about 80 MB and made no query faster. The model, which does need
  // it, runs in a process of its own.
  setFlagsFromString('--liftoff-only');
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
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
