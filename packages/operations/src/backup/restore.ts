import {
  appliedMigrations,
  applyMigrations,
  type Database,
  isFromNewerRelease,
  lockSchema,
} from '@offprint/database';
import { pauseChannels, pauseSending } from '@offprint/delivery';
import { describeError, UserError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { DAY, SECOND } from '@offprint/time';
import { count, shortTime } from '@offprint/wording';
import { sql } from 'kysely';
import { recordAction } from '../actions.ts';
import { LONGEST_SILENCE, listWorkers } from '../workers.ts';
import {
  dropOwnObjects,
  fixTextForms,
  listOwnTables,
  listSequences,
  quoted,
  type Sequence,
} from './catalogue.ts';
import { type BackedUpFile, createFileCheck, stageFiles } from './files.ts';
import { type Header, readEntries } from './format.ts';
import { type Loaded, loadRows } from './load-rows.ts';

type Needs = Pick<Instance, 'db' | 'settings' | 'clock'>;

/** A file that has been read to its end and found whole. */
export interface Backup extends Header {
  path: string;
  files: BackedUpFile[];
  sequences: Record<string, number>;
}

export interface Restored {
  rows: number;
  files: number;
  /** Deliveries that were unfinished in the backup. */
  unknown: number;
  warnings: string[];
}

/** What merely starting Offprint and testing its mail fills. Rows in any other table are someone's data. */
const FILLED_BY_STARTING = [
  'instance',
  'sources',
  'topics',
  'tagger_versions',
  'curator_state',
  'relay_state',
  'workers',
  'alerts',
  'alert_notifications',
  'coverage',
  'request_gates',
  'operator_actions',
];
/** More ids than any table gives out in ten days. Wide ones, which count mails, get a thousand times as many. */
const ID_JUMP = 1_000_000;

/** Needs no database, so a wrong file is refused before anything is opened or created. */
export async function checkBackup(path: string): Promise<Backup> {
  const admit = createFileCheck();
  const files: BackedUpFile[] = [];
  let header: Header | undefined;
  let sequences: Backup['sequences'] = {};
  for await (const entry of readEntries(path)) {
    if ('header' in entry) header = entry.header;
    if ('end' in entry) sequences = entry.end.sequences;
    if (!('file' in entry)) continue;
    admit(entry.file.path, Buffer.byteLength(entry.file.content, 'base64'));
    files.push(entry.file);
  }
  if (!header) throw new UserError(`${path} is not an Offprint backup`);
  return { ...header, path, files, sequences };
}

async function checkTarget({ db, clock }: Needs, overwrite: boolean): Promise<void> {
  const applied = await appliedMigrations(db);
  if (isFromNewerRelease(applied))
    throw new UserError(
      'This database was last used by a newer Offprint. Restore with that one, or into an empty database',
    );
  const names = (await listOwnTables(db)).map(({ name }) => name);
  if (applied.length === 0 && names.length > 0)
    throw new UserError(
      `This database has a table "${names[0]}" that is not Offprint's. Restore into an empty one`,
    );
  const workers = names.includes('workers') ? await listWorkers(db, clock.now()) : [];
  const running = workers.find(({ alive }) => alive);
  if (running)
    throw new UserError(
      `The ${running.service} service is running on ${running.host} as process ${running.pid}. ` +
        `Stop every service first, and after a crash wait ${LONGEST_SILENCE / SECOND} seconds`,
    );
  if (overwrite) return;
  const filled: string[] = [];
  for (const name of names.filter((each) => !FILLED_BY_STARTING.includes(each)))
    if ((await sql`select from ${quoted(name)} limit 1`.execute(db)).rows.length > 0)
      filled.push(name);
  if (filled.length === 0) return;
  const known = ['subscribers', 'papers'].filter((name) => filled.includes(name));
  throw new UserError(
    `The database already holds ${known.join(' and ') || 'data'}. Add --overwrite to replace all that is in it`,
  );
}

/**
 * Links mailed after the backup name ids that it never saw, and would act on whoever got them next. The
 * jump grows with the backup's age, so a second restore of one file also clears the ids of the first.
 */
async function advanceSequences(
  { db, clock }: Needs,
  backup: Backup,
  sequences: Sequence[],
  replaced: Sequence[],
): Promise<void> {
  const age = Math.max(0, clock.now().getTime() - Date.parse(backup.createdAt));
  const jumps = 1 + age / (10 * DAY);
  for (const { owner, name, max, last: own } of sequences) {
    const given = replaced.find((sequence) => sequence.owner === owner)?.last ?? 0;
    const last = Math.max(own, given, backup.sequences[owner] ?? 0);
    // A share of what is left, so that no number of restores uses the ids up.
    const jump = Math.min(jumps * ID_JUMP * (max > 2 ** 31 ? 1000 : 1), (max - last) / 16);
    await sql`select setval(${name}::regclass, ${last + Math.round(jump)})`.execute(db);
  }
}

function forgetting({ createdAt }: Backup): string {
  return (
    `Restored from a backup of ${shortTime(new Date(createdAt))}. Any later sends and ` +
    'unsubscribes are forgotten, so readers may get papers again, or mail after leaving'
  );
}

/** The instance that was backed up may have gone on to send what was unfinished. Returns how many. */
async function settle({ db, clock }: Needs, backup: Backup): Promise<number> {
  await db.updateTable('instance').set({ secret: backup.secret }).execute();
  await db.deleteFrom('workers').execute();
  await pauseSending(db, forgetting(backup));
  await pauseChannels(db, 'Restored from a backup, which knows nothing of any later posts');
  await recordAction({ db, clock }, 'command', `Restored a backup of ${backup.createdAt}`);
  const { numUpdatedRows } = await db
    .updateTable('deliveries')
    .set({ state: 'unknown', claimedUntil: null })
    .set({ reply: 'It was unfinished in the backup that was restored, and may have gone since' })
    .where('state', 'in', ['queued', 'sending'])
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

async function replaceDatabase(
  needs: Needs,
  backup: Backup,
  signal?: AbortSignal,
): Promise<Loaded & { unknown: number }> {
  const { db } = needs;
  await fixTextForms(db);
  const replaced = await listSequences(db);
  await dropOwnObjects(db);
  await applyMigrations(db, backup.migrations);
  const loaded = await loadRows(db, backup.path, signal);
  const restored = await listSequences(db);
  await advanceSequences(needs, backup, restored, replaced);
  await applyMigrations(db);
  // Links may also name rows of tables that are newer than the backup.
  const newer = (await listSequences(db)).filter(({ owner }) =>
    restored.every((sequence) => sequence.owner !== owner),
  );
  await advanceSequences(needs, backup, newer, replaced);
  for (const { name } of await listOwnTables(db)) await sql`analyze ${quoted(name)}`.execute(db);
  return { ...loaded, unknown: await settle(needs, backup) };
}

function warningsFor({ settings }: Needs, backup: Backup, skipped: string[]): string[] {
  const warnings = [
    `${forgetting(backup)}. Digests are paused until you run: offprint mail resume`,
  ];
  if (settings.secret !== undefined && settings.secret !== backup.secret)
    warnings.push(
      "OFFPRINT_SECRET is not the backup's secret. Unset it, or every link in earlier mail is dead",
    );
  if (skipped.length > 0)
    warnings.push(
      `Left out ${count(skipped.length, 'table')} that Offprint did not make: ${skipped.join(', ')}`,
    );
  return warnings;
}

/** Replaces the database in one transaction, so a failure at any point leaves it and the files as they were. */
export async function restoreBackup(
  needs: Needs,
  backup: Backup,
  { overwrite = false, signal }: { overwrite?: boolean; signal?: AbortSignal } = {},
): Promise<Restored> {
  const files = await stageFiles(backup.files, needs.settings, overwrite);
  const { rows, unknown, skipped } = await needs.db
    .transaction()
    .execute(async (db: Database) => {
      // A service that starts now waits here, and then finds the restored database.
      await lockSchema(db);
      await checkTarget({ ...needs, db }, overwrite);
      return replaceDatabase({ ...needs, db }, backup, signal);
    })
    .catch(async (error) => {
      await files.discard();
      if (error instanceof UserError || signal?.aborted) throw error;
      throw new UserError(
        `Cannot restore ${backup.path}, and nothing was changed: ${describeError(error)}`,
      );
    });
  await files.install();
  return {
    rows,
    unknown,
    files: backup.files.length,
    warnings: warningsFor(needs, backup, skipped),
  };
}
