import { existsSync, fsyncSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import type { Session } from './bridge.ts';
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

/**
 * PGlite's `execProtocolRawSync` also parses each reply, and keeps every row for as long as it is open.
 * The streaming call keeps nothing. Without `syncToFs` it has done all its work when it returns.
 */
export function sessionOf(pglite: PGlite): Session {
  return (messages) => {
    const chunks: Buffer[] = [];
    void pglite.execProtocolRawStream(messages, {
      syncToFs: false,
      // A copy, as the bytes are a view of PostgreSQL's own buffer.
      onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
    });
    return Buffer.concat(chunks);
  };
}
