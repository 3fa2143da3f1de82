import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { assetPath, decodeText, errorCode, UserError } from '@offprint/config';

// A templates folder holds digests/NAME/, notices/NAME/ and partials/. The operator's has the same
// shape as the shipped one, and each of its files stands in for the shipped file of the same path.

export interface TemplateFile {
  /** Where it is on disk, for messages. */
  path: string;
  text: string;
}

/** By path within a templates folder, such as `partials/paper.html`. */
export type TemplateFiles = Map<string, TemplateFile>;

const MAX_FILE_BYTES = 256 * 1024;
const TEMPLATE_PATH =
  /^((digests|notices)\/[a-z\d][a-z\d-]*|partials)\/[a-z\d][\w-]*\.(mjml|html|txt|yaml)$/;

export const SHIPPED_TEMPLATES = assetPath('templates');

async function pathsIn(folder: string): Promise<string[]> {
  try {
    const paths = await readdir(folder, { recursive: true });
    return paths.filter((path) => TEMPLATE_PATH.test(path)).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw new UserError(`Cannot read the templates folder ${folder}: ${errorCode(error)}`);
  }
}

/** A later folder overrides an earlier one. */
export async function readTemplateFiles(folders: string[]): Promise<TemplateFiles> {
  const files: TemplateFiles = new Map();
  for (const folder of folders)
    for (const name of await pathsIn(folder)) {
      const path = join(folder, name);
      if ((await stat(path)).size > MAX_FILE_BYTES)
        throw new UserError(`${path}:1: the file is larger than ${MAX_FILE_BYTES / 1024} KB`);
      files.set(name, { path, text: decodeText(await readFile(path)).replace(/\r\n?/g, '\n') });
    }
  return files;
}

/** The folders that hold a template, such as `digests/standard`. */
export function templateIds(files: TemplateFiles): string[] {
  const folders = [...files.keys()].map((path) => path.slice(0, path.lastIndexOf('/')));
  return [...new Set(folders)].filter((folder) => folder !== 'partials');
}
