import { createWriteStream } from 'node:fs';
import { link, lstat, open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { VERSION } from '@offprint/assets';
import { appliedMigrations } from '@offprint/database';
import { describeError, errorCode, UserError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { listSequences, listTables, type Table } from './catalogue.ts';
import { createDraft, type Draft } from './draft.ts';
import { readOperatorFiles } from './files.ts';
import { type Entry, FORMAT, FORMAT_VERSION, type Header } from './format.ts';
import { type Snapshot, withSnapshot } from './snapshot.ts';

type Needs = Pick<Instance, 'db' | 'connection' | 'settings' | 'clock'>;

export interface BackupSize {
  rows: number;
  files: number;
}

export const NOTHING_TO_BACK_UP =
  'There is no Offprint database to back up. Check DATABASE_URL or OFFPRINT_DATA_DIR';

/**
 * Rows range from a few bytes to a whole mail, so pages are sized by what the last one weighed. On the
 * embedded database each query of a service may wait for one page.
 */
const PAGE_BYTES = 128 * 1024;
const MAX_PAGE_ROWS = 1000;
/** The longer a snapshot lasts, the more old rows the database must keep, so speed goes before size. */
const GZIP_LEVEL = 2;

function line(entry: Entry | Header): string {
  return `${JSON.stringify(entry)}\n`;
}

async function* pagesOf(
  snapshot: Snapshot,
  table: Table,
  size: BackupSize,
): AsyncGenerator<string> {
  yield line({ table: table.name, columns: table.columns.map(({ name }) => name) });
  const read = await snapshot.rowsOf(table);
  for (let wanted = 16; ; ) {
    const rows = await read(wanted);
    if (rows.length === 0) return;
    const page = `${rows.join('\n')}\n`;
    size.rows += rows.length;
    yield page;
    const fitting = Math.ceil((rows.length * PAGE_BYTES) / page.length);
    wanted = Math.min(MAX_PAGE_ROWS, 4 * wanted, fitting);
  }
}

async function* contents(
  { settings, clock }: Needs,
  snapshot: Snapshot,
  size: BackupSize,
): AsyncGenerator<string> {
  const { db } = snapshot;
  const migrations = await appliedMigrations(db);
  const stored =
    migrations.length > 0
      ? await db.selectFrom('instance').select('secret').executeTakeFirst()
      : undefined;
  if (!stored) throw new UserError(NOTHING_TO_BACK_UP);
  yield line({
    format: FORMAT,
    version: FORMAT_VERSION,
    release: VERSION,
    migrations,
    createdAt: clock.now().toISOString(),
    secret: settings.secret ?? stored.secret,
  });
  for await (const file of readOperatorFiles(settings)) {
    size.files++;
    yield line({ file });
  }
  for (const table of await listTables(db)) yield* pagesOf(snapshot, table, size);
  const sequences = (await listSequences(db)).map(({ owner, last }) => [owner, last]);
  yield line({ end: { rows: size.rows, sequences: Object.fromEntries(sequences) } });
}

async function checkPlace(path: string, overwrite: boolean): Promise<void> {
  const present = await lstat(path).catch(() => undefined);
  // Renaming over a device or a link would replace the thing itself.
  if (present && !present.isFile()) throw new UserError(`${path} is not an ordinary file`);
  if (present && !overwrite) throw new UserError(`${path} exists. Add --overwrite to replace it`);
}

/** A link fails if the name was taken meanwhile. Some disks and shares have no links. */
async function publish(draft: string, path: string, overwrite: boolean): Promise<void> {
  const isLinked =
    !overwrite &&
    (await link(draft, path).then(
      () => true,
      () => false,
    ));
  if (!isLinked) {
    await checkPlace(path, overwrite);
    await rename(draft, path);
  }
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

/**
 * Writes one snapshot of the database, with the secret and the operator's folders, while services run
 * on. The file appears whole or not at all, and only its owner can read it.
 */
export async function writeBackup(
  instance: Needs,
  path: string,
  { overwrite = false, signal }: { overwrite?: boolean; signal?: AbortSignal } = {},
): Promise<BackupSize> {
  await checkPlace(path, overwrite);
  const size = { rows: 0, files: 0 };
  let draft: Draft | undefined;
  try {
    draft = await createDraft(path);
    const target = draft.path;
    await withSnapshot(instance, (snapshot) =>
      pipeline(
        contents(instance, snapshot, size),
        createGzip({ level: GZIP_LEVEL }),
        createWriteStream(target, { flags: 'r+' }),
        { signal },
      ),
    );
    // Afterwards: a slow disk must not keep the snapshot open.
    const written = await open(target, 'r+');
    await written.sync().finally(() => written.close());
    await publish(target, path, overwrite);
    return size;
  } catch (error) {
    if (error instanceof UserError || signal?.aborted) throw error;
    const lacksFolder = errorCode(error) === 'ENOENT';
    throw new UserError(
      `Cannot write ${path}: ${lacksFolder ? 'its folder does not exist' : describeError(error)}`,
    );
  } finally {
    await draft?.remove();
  }
}
