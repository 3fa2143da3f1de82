import { existsSync, fsyncSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { describeError } from '@offprint/errors';
import type { Session } from './bridge.ts';
import { createCluster, syncPath } from './create-cluster.ts';

interface NodeFileSystem {
  realPath(node: unknown): string;
  stream_ops: { fsync(stream: { nfd?: number; node: unknown }): number };
}

/** Must not return: PGlite would go on, or loop for ever, in a PostgreSQL that has ended. */
export type Crash = (cause: string) => never;

/** The exit status by which PGlite unwinds after an ordinary SQL error. */
const SQL_ERROR = 100;

const SETTINGS = [
  'wal_sync_method=fsync',
  // PGlite touches all of it at the start, and the system caches the same files anyway.
  'shared_buffers=32MB',
  // A checkpoint keeps up to this much old log for reuse. The default is a gigabyte.
  'min_wal_size=32MB',
  'max_wal_size=48MB',
  // PGlite's fallocate reserves nothing, so a full disk would show only once the rows were committed.
  'file_extend_method=write_zeros',
  // Everyone waits while one statement runs. These two cut the longest, ANALYZE and the insert that
  // empties a search index's pending list, to a fraction.
  'default_statistics_target=10',
  'gin_pending_list_limit=512kB',
  // Quoted text is indented in the log, so only PostgreSQL can then start a line with PANIC.
  'log_line_prefix=',
];

/** PGlite swallows whatever its main loop throws. A stack overflow only costs the statement. */
function watchMainLoop({ Module }: PGlite, crash: Crash): void {
  const runOnce = Module._PostgresMainLoopOnce;
  Module._PostgresMainLoopOnce = (): void => {
    try {
      runOnce();
    } catch (error) {
      if (error instanceof RangeError || (error as { status?: number }).status === SQL_ERROR)
        throw error;
      crash(describeError(error));
    }
  };
}

/**
 * Opens a cluster whose commits reach the disk. PGlite starts with fsync off, and its file system
 * ignores the call. The hooks rely on internals, which is why PGlite's version is pinned exactly.
 */
export async function openDurably(folder: string, crash: Crash): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder);
  // Recompiling hot functions costs about 80 MB and made no query faster. The model, which does need
  // it, runs in a process of its own.
  setFlagsFromString('--liftoff-only');
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  const pglite = await PGlite.create(folder, {
    startParams,
    onStderr: (line) => /^(PANIC|FATAL): /.test(line) && crash(line),
  });
  watchMainLoop(pglite, crash);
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
