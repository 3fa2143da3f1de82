import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import getPort from 'get-port';

// Nothing here needs the test runner, so that benchmarks can use the same servers.

const cleanUps: (() => unknown)[] = [];

/** Runs when the test file ends, last first. */
export function atEnd(cleanUp: () => unknown): void {
  cleanUps.push(cleanUp);
}

export async function cleanUp(): Promise<void> {
  for (let next = cleanUps.pop(); next; next = cleanUps.pop()) await next();
}

/** Makes its value when first asked, and anew for the next test file, whose worker may be the same. */
export function oncePerFile<Args extends unknown[], T>(
  make: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T> {
  let made: Promise<T> | undefined;
  return (...args) => {
    if (!made) {
      made = make(...args);
      atEnd(() => {
        made = undefined;
      });
    }
    return made;
  };
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'offprint-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function freePort(): Promise<number> {
  return getPort({ host: '127.0.0.1' });
}

/** Asks until the answer is truthy, and returns it. The limit only ends a test that has hung. */
export async function until<T>(
  what: string,
  ask: () => T | Promise<T>,
  limit = 90_000,
): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + limit; Date.now() < deadline; await setTimeout(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
