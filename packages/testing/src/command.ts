import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import { atEnd, scratchFolder, until } from './scratch.ts';

export interface Finished {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningCommand {
  child: ChildProcess;
  output: Omit<Finished, 'code'>;
  finished: Promise<Finished>;
  /** Waits until stdout or stderr matches, and fails if the command ends first. */
  prints(pattern: RegExp): Promise<RegExpMatchArray>;
}

/**
 * Starts the `offprint` that is built in the folder `release`, offline unless told otherwise, with none
 * of this shell's settings.
 */
export function startCommand(
  args: string[],
  environment: Environment = {},
  cwd = scratchFolder(),
  release = assetPath(),
): RunningCommand {
  const env = { PATH: process.env.PATH, HOME: cwd, OFFPRINT_OFFLINE: '1', ...environment };
  const child = spawn(process.execPath, [join(release, 'bin', 'offprint.js'), ...args], {
    env,
    cwd,
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  let hasEnded = false;
  const finished = once(child, 'close').then(([code]) => {
    hasEnded = true;
    return { code, ...output };
  });
  atEnd(() => child.kill('SIGKILL') && finished);
  const prints = (pattern: RegExp): Promise<RegExpMatchArray> =>
    until(`${args[0]} to print ${pattern}`, () => {
      const match = `${output.stdout}\n${output.stderr}`.match(pattern);
      if (!match && hasEnded) throw new Error(`${args[0]} ended with: ${output.stderr}`);
      return match;
    });
  return { child, output, finished, prints };
}

export function runCommand(
  args: string[],
  environment: Environment = {},
  input?: string | Buffer,
  release?: string,
): Promise<Finished> {
  const { child, finished } = startCommand(args, environment, undefined, release);
  child.stdin?.on('error', () => undefined).end(input);
  return finished;
}
