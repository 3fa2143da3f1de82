import type { Reporter, TestModule } from 'vitest/node';

/** vitest's own summary counts skipped tests, but does not say what this machine lacks. */
export const skipReporter: Reporter = {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const counts = new Map<string, number>();
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      const result = test.result();
      const note = result.state === 'skipped' ? result.note : undefined;
      if (note) counts.set(note, (counts.get(note) ?? 0) + 1);
    }
    for (const [note, count] of [...counts].sort()) console.log(`Skipped ${count}: ${note}`);
  },
};
