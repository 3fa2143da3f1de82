import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { assetPath } from '@offprint/assets';
import { decodeText } from '@offprint/decoding';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { TemplateError, type TemplateProblem } from './problems.ts';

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
  /^((digests|notices)\/[a-z\d][a-z\d-]{0,63}|partials)\/[a-z\d][\w-]*\.(mjml|html|txt|yaml)$/;

export const SHIPPED_TEMPLATES = assetPath('templates');

async function pathsIn(folder: string): Promise<string[]> {
  try {
    const paths = await readdir(folder, { recursive: true });
    return paths.map((path) => path.replaceAll(sep, '/')).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw new UserError(`Cannot read the templates folder ${folder}: ${errorCode(error)}`);
  }
}

async function readText(path: string): Promise<string> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES)
      throw new Error(`it is larger than ${MAX_FILE_BYTES / 1024} KB`);
    return decodeText(await readFile(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    const message = `Cannot read it: ${errorCode(error) ?? describeError(error)}`;
    throw new TemplateError([{ path, line: 1, message }]);
  }
}

/** The shipped files, overridden by those in the operator's folder if one is given. */
export async function readTemplateFiles(ownFolder?: string): Promise<TemplateFiles> {
  const files: TemplateFiles = new Map();
  for (const folder of ownFolder ? [SHIPPED_TEMPLATES, ownFolder] : [SHIPPED_TEMPLATES])
    for (const name of await pathsIn(folder)) {
      const path = join(folder, name);
      if (TEMPLATE_PATH.test(name)) files.set(name, { path, text: await readText(path) });
    }
  return files;
}

/** Files that look like parts of a template, but that their name or place keeps from being read. */
export async function misplacedFiles(folder: string): Promise<TemplateProblem[]> {
  const message =
    'It is ignored: files go in digests/NAME/, notices/NAME/ or partials/, and a NAME has only ' +
    'small letters, digits and hyphens';
  return (await pathsIn(folder))
    .filter((name) => /\.(mjml|html|txt|ya?ml)$/.test(name) && !/(^|\/)\./.test(name))
    .filter((name) => !TEMPLATE_PATH.test(name))
    .map((name) => ({ path: join(folder, name), line: 1, message }));
}

/** Every file that a template may use. */
export function filesOf(files: TemplateFiles, id: string): TemplateFiles {
  return new Map(
    [...files].filter(([name]) =>
      [`${id}/`, 'partials/'].some((folder) => name.startsWith(folder)),
    ),
  );
}

/** Where a template's files are on disk. */
export function folderOf(files: TemplateFiles, id: string): string {
  const [, file] = [...files].find(([name]) => name.startsWith(`${id}/`)) ?? [];
  return file ? dirname(file.path) : id;
}

export function needFile(files: TemplateFiles, id: string, name: string): TemplateFile {
  const file = files.get(`${id}/${name}`);
  if (file) return file;
  const path = join(folderOf(files, id), name);
  throw new TemplateError([{ path, line: 1, message: 'The file is missing' }]);
}

/** The folders that hold a template, such as `digests/standard`. */
export function templateIds(files: TemplateFiles): string[] {
  const folders = [...files.keys()].map((path) => path.slice(0, path.lastIndexOf('/')));
  return [...new Set(folders)].filter((folder) => folder !== 'partials');
}
