import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { skipReporter } from './packages/testing/src/skip-reporter.ts';
import { testFiles } from './packages/testing/src/test-files.ts';

// The root is the published package and cannot depend on the workspace, so its tests need aliases.
const alias = Object.fromEntries(
  ['packages', 'services'].flatMap((parent) =>
    readdirSync(parent).map((name) => [`@offprint/${name}`, resolve(parent, name, 'src/index.ts')]),
  ),
);

const { quick, slow } = testFiles();
// Loading the code anew for each file would take as long as the tests. Only a mock of a module needs that.
const mocking = [...quick, ...slow].filter((path) =>
  readFileSync(path, 'utf8').includes('vi.mock('),
);
const globalSetup = 'packages/testing/src/global-setup.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: quick, exclude: mocking, isolate: false } },
      {
        extends: true,
        test: { name: 'slow', include: slow, exclude: mocking, isolate: false, globalSetup },
      },
      { extends: true, test: { name: 'mocking', include: mocking, globalSetup } },
    ],
    unstubEnvs: true,
    restoreMocks: true,
    reporters: ['default', skipReporter],
    setupFiles: 'packages/testing/src/file-setup.ts',
    // Each worker may hold an embedded database of several hundred megabytes.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
