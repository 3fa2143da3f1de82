import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export * from './workers.ts';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'bin', 'offprint.js'))) return folder;
  if (dirname(folder) === folder)
    throw new Error('Cannot find the folder Offprint is installed in');
  return findRoot(dirname(folder));
}

const root = findRoot(import.meta.dirname);

/** A path to something shipped with Offprint. The same from a checkout and from the bundle. */
export function assetPath(...segments: string[]): string {
  return join(root, ...segments);
}

export const VERSION: string = JSON.parse(readFileSync(assetPath('package.json'), 'utf8')).version;
