import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const HERE = resolve('packages/testing/src');
/** What a machine may lack, a database, and another process. Every slow helper ends in one of them. */
const SLOW_CALL = /\b(need|openEmbedded|openInstance|spawn|fork)\(/;
const IMPORT = /^import (?!type)([^;]*) from '(\.[^']*\.ts|@offprint\/testing)';/gm;

const read = (path: string): string => readFileSync(path, 'utf8');

function helpersExporting(names: string[]): string[] {
  const exported = new RegExp(`^export (async )?\\w+ (${names.join('|')})\\b`, 'm');
  const helpers = readdirSync(HERE).filter((name) => name.endsWith('.ts'));
  return helpers.map((name) => join(HERE, name)).filter((path) => exported.test(read(path)));
}

/** Follows imports into test helpers and benchmarks, but not into the code under test. */
function isSlow(testFile: string): boolean {
  const reached = new Set([resolve(testFile)]);
  for (const path of reached) {
    if (/\/(packages|services)\/(?!testing\/)[^/]+\/src\//.test(path)) continue;
    const text = read(path);
    if (SLOW_CALL.test(text)) return true;
    for (const [, names = '', from = ''] of text.matchAll(IMPORT)) {
      const imported = from.startsWith('.')
        ? [resolve(dirname(path), from)]
        : helpersExporting(names.match(/\w+/g) ?? []);
      for (const each of imported) reached.add(each);
    }
  }
  return false;
}

/** Every test file, sorted by what it uses, so that nobody has to remember to mark one. */
export function testFiles(): { quick: string[]; slow: string[] } {
  const packages = ['packages', 'services'].flatMap((parent) =>
    readdirSync(parent).map((name) => join(parent, name)),
  );
  const files = ['.', ...packages]
    .filter((folder) => readdirSync(folder).includes('test'))
    .flatMap((folder) =>
      readdirSync(join(folder, 'test'), { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.test.ts'))
        .map((name) => join(folder, 'test', name)),
    );
  return { quick: files.filter((file) => !isSlow(file)), slow: files.filter(isSlow) };
}
