import type { Settings } from '@offprint/config';
import { UserError } from '@offprint/errors';
import { createLogger, hasDatabase, type Instance, openDatabase } from '@offprint/instance';
import { checkBackup, NOTHING_TO_BACK_UP, restoreBackup, writeBackup } from '@offprint/operations';
import { systemClock } from '@offprint/time';
import { count } from '@offprint/wording';
import type { Command } from 'commander';
import { stopSignal } from '../lifetime.ts';
import { loadSettings } from '../settings.ts';
import { inform, print } from '../terminal.ts';

interface Options {
  overwrite?: boolean;
}

/** Does not migrate, so that a backup made before an upgrade still suits the old release. */
async function withDatabase<T>(
  settings: Settings,
  role: 'service' | 'command',
  work: (needs: Pick<Instance, 'db' | 'connection' | 'settings' | 'clock'>) => Promise<T>,
): Promise<T> {
  const { db, connection, close } = await openDatabase(settings, role, createLogger(settings.log));
  return work({ db, connection, settings, clock: systemClock }).finally(close);
}

function describe({ rows, files }: { rows: number; files: number }): string {
  return `${count(rows, 'row')} and ${count(files, 'topic or template file')}`;
}

async function backUp(file: string, { overwrite }: Options): Promise<void> {
  const settings = loadSettings();
  if (file === '-') throw new UserError('A backup goes to a file, and not to standard output');
  if (!hasDatabase(settings)) throw new UserError(NOTHING_TO_BACK_UP);
  const size = await withDatabase(settings, 'command', (needs) =>
    writeBackup(needs, file, { overwrite, signal: stopSignal() }),
  );
  print(`Backed up ${describe(size)} to ${file}`);
  inform("It holds readers' addresses and the secret that signs links, so keep it private");
}

async function restore(file: string, { overwrite }: Options): Promise<void> {
  const settings = loadSettings();
  const backup = await checkBackup(file);
  // As a service, which an embedded database refuses while another has it open.
  const restored = await withDatabase(settings, 'service', (needs) =>
    restoreBackup(needs, backup, { overwrite, signal: stopSignal() }),
  );
  print(`Restored ${describe(restored)} from ${file}`);
  if (restored.unknown > 0)
    print(
      `${count(restored.unknown, 'unfinished delivery is', 'unfinished deliveries are')} now unknown. See: offprint mail list --state unknown`,
    );
  for (const warning of restored.warnings) inform(warning);
}

export function register(program: Command): void {
  program
    .command('backup <file>')
    .description('save the database, the secret, and your topics and templates, even while running')
    .option('--overwrite', 'replace the file if it exists')
    .action(backUp);
  program
    .command('restore <file>')
    .description(
      'load a backup into the embedded database or PostgreSQL, with the services stopped',
    )
    .option('--overwrite', 'replace existing data, and topic and template files that differ')
    .action(restore);
}
