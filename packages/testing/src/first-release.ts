import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { assetPath } from '@offprint/assets';

/** The commit of Offprint 0.1.0. */
export const FIRST_RELEASE = 'bd46dc000e37597cec673526f82f979f9aff97f5';

const BUILT = assetPath('node_modules', '.cache', `offprint-${FIRST_RELEASE.slice(0, 7)}`);
const run = promisify(execFile);

/**
 * The folder of the first release, installed from its own lockfile and built. Undefined where git
 * history lacks it, as in a tarball or a shallow clone.
 */
export async function buildFirstRelease(): Promise<string | undefined> {
  const cwd = assetPath();
  if (spawnSync('git', ['cat-file', '-e', `${FIRST_RELEASE}^{commit}`], { cwd }).status !== 0)
    return undefined;
  if (existsSync(BUILT)) return BUILT;
  const draft = `${BUILT}-${process.pid}`;
  mkdirSync(draft, { recursive: true });
  try {
    await run('git', ['archive', '--output', `${draft}/source.tar`, FIRST_RELEASE], { cwd });
    await run('tar', ['-xf', 'source.tar'], { cwd: draft });
    await run('npm', ['run', '-s', 'setup'], { cwd: draft });
    if (!existsSync(BUILT)) renameSync(draft, BUILT);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return BUILT;
}
