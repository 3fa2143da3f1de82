import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { openEmbedded } from '@offprint/embedded';
import { createLogger } from '@offprint/instance';
import { scratchFolder } from './scratch.ts';

export const silentLog = createLogger({ level: 'silent', format: 'text' });

const BLANK = assetPath('node_modules', '.cache', 'offprint-blank-database');

/** Creating a cluster takes ten seconds and a gigabyte, so one is kept for tests to copy. */
export async function prepareBlankDatabase(): Promise<void> {
  if (existsSync(BLANK)) return;
  const draft = `${BLANK}-${process.pid}`;
  await (await openEmbedded(draft, 'command', silentLog)).close();
  if (!existsSync(BLANK)) renameSync(join(draft, 'database'), BLANK);
  rmSync(draft, { recursive: true });
}

/** A data folder whose embedded database exists and has no tables yet. */
export function blankDataFolder(): string {
  const folder = scratchFolder();
  cpSync(BLANK, join(folder, 'database'), { recursive: true });
  return folder;
}
