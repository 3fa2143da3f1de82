import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Settings } from '@offprint/config';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import { z } from 'zod';

export const backedUpFile = z.object({
  folder: z.enum(['topics', 'templates']),
  /** Relative to the folder, with forward slashes. */
  path: z.string(),
  content: z.base64(),
});

export type BackedUpFile = z.infer<typeof backedUpFile>;
export type Folders = Pick<Settings, 'topicsDir' | 'templatesDir'>;

const MEGABYTE = 2 ** 20;
/** Topics and templates are a few kilobytes each. A restore holds them all in memory. */
const MAX_FILES_BYTES = 32 * MEGABYTE;
const MAX_FILES = 10_000;
const MAX_DEPTH = 8;

/** No part is hidden, which also rules out `..`, and none can start again from a root or a drive. */
function isSafe(path: string): boolean {
  const parts = path.split('/');
  return parts.length <= MAX_DEPTH && parts.every((part) => /^(?!\.|\w:)[^\\\p{Cc}]+$/u.test(part));
}

function placeOf({ folder, path }: Omit<BackedUpFile, 'content'>, folders: Folders): string {
  return join(folders[`${folder}Dir`], path);
}

/** Admits files one by one. Backup and restore share it, so whatever one writes the other reads. */
export function createFileCheck(): (path: string, bytes: number) => void {
  const total = { files: 0, bytes: 0 };
  return (path, bytes) => {
    if (!isSafe(path))
      throw new UserError(
        `The path "${oneLine(path, 200)}" is unsafe or nested too deeply for a backup`,
      );
    total.files++;
    total.bytes += bytes;
    if (total.files > MAX_FILES || total.bytes > MAX_FILES_BYTES)
      throw new UserError(
        `A backup holds up to ${MAX_FILES} topic and template files and ${MAX_FILES_BYTES / MEGABYTE} MB, and ${path} is past that`,
      );
  };
}

function unlessMissing(error: unknown): undefined {
  if (errorCode(error) === 'ENOENT') return undefined;
  throw error;
}

/** Links are followed, as the loaders follow them. Hidden files, such as a `.git`, are left out. */
export async function* readOperatorFiles(folders: Folders): AsyncGenerator<BackedUpFile> {
  const admit = createFileCheck();
  async function* walk(folder: BackedUpFile['folder'], path: string): AsyncGenerator<BackedUpFile> {
    const place = placeOf({ folder, path }, folders);
    const status = await stat(place).catch(unlessMissing);
    if (!status) return;
    if (path) admit(path, status.isFile() ? status.size : 0);
    if (status.isFile()) yield { folder, path, content: await readFile(place, 'base64') };
    if (!status.isDirectory()) return;
    for (const name of (await readdir(place)).sort())
      if (!name.startsWith('.')) yield* walk(folder, path ? `${path}/${name}` : name);
  }
  yield* walk('topics', '');
  yield* walk('templates', '');
}

export interface StagedFiles {
  install(): Promise<void>;
  discard(): Promise<void>;
}

/** Writes each file beside its place under a hidden name, so that all that is left cannot well fail. */
export async function stageFiles(
  files: BackedUpFile[],
  folders: Folders,
  overwrite: boolean,
): Promise<StagedFiles> {
  const staged: { draft: string; place: string; content: Buffer }[] = [];
  const madeFolders: string[] = [];
  async function discard(): Promise<void> {
    for (const path of [...staged.map(({ draft }) => draft), ...madeFolders])
      await rm(path, { recursive: true, force: true }).catch(() => undefined);
  }
  try {
    for (const file of files) {
      const place = placeOf(file, folders);
      const content = Buffer.from(file.content, 'base64');
      const present = await readFile(place).catch(unlessMissing);
      if (present?.equals(content)) continue;
      if (present && !overwrite)
        throw new UserError(
          `${place} differs from the backup's copy. Add --overwrite to replace it`,
        );
      const draft = join(dirname(place), `.${basename(place)}.${randomBytes(4).toString('hex')}`);
      staged.push({ draft, place, content });
    }
    for (const { draft, content } of staged) {
      const made = await mkdir(dirname(draft), { recursive: true });
      if (made) madeFolders.push(made);
      await writeFile(draft, content, { flag: 'wx', flush: true });
    }
  } catch (error) {
    await discard();
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot write the backup's topics and templates: ${describeError(error)}`);
  }
  return {
    discard,
    async install(): Promise<void> {
      for (const { draft, place } of staged) await rename(draft, place);
    },
  };
}
