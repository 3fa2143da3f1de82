import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { assetPath } from '@offprint/assets';
import type { TestContext } from 'vitest';

/** Returns `value`. When it is missing, skips the test with the reason, or fails it in CI. */
export function need<T>(context: TestContext, value: T | undefined, what: string): T {
  if (value !== undefined) return value;
  if (process.env.OFFPRINT_TEST_NO_SKIPS) throw new Error(`This test needs ${what}`);
  return context.skip(`needs ${what}`);
}

/** A path among the captured listings and labelled papers, which are not ours to redistribute. */
export function needShared(context: TestContext, ...segments: string[]): string {
  const path = resolve(assetPath('..', 'shared'), ...segments);
  return need(context, existsSync(path) ? path : undefined, `../shared/${segments.join('/')}`);
}
