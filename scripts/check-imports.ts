import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

// Imports point one way: a package may import only those before it here.
const LAYERS = [
  'errors',
  'time',
  'collections',
  'wording',
  'assets',
  'config',
  'database',
  'embedded',
  'queue',
  'embeddings',
  'words',
  'sources',
  'papers',
  'topics',
  'subscribers',
  'digests',
  'delivery',
  'instance',
  'operations',
  'flows',
  'testing',
];
const SERVICES = ['web', 'ingest', 'curator', 'mailer'];
/** Libraries whose peculiarities stay inside one package. */
const CONFINED: Record<string, string> = { '@electric-sql/pglite': 'embedded', bullmq: 'queue' };
const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*'([^']+)'/g;

function allowedFor(member: string): string[] {
  const packages = LAYERS.filter((name) => name !== 'testing');
  if (member === 'cli') return [...packages, ...SERVICES];
  if (SERVICES.includes(member)) return packages;
  return LAYERS.slice(0, Math.max(0, LAYERS.indexOf(member)));
}

function objection(
  folder: string,
  member: string,
  file: string,
  target: string,
): string | undefined {
  if (target.startsWith('.')) {
    const path = join(dirname(file), target);
    const isMigration = member === 'database' && path.startsWith('migrations/');
    return relative(folder, path).startsWith('..') && !isMigration
      ? 'reaches outside its package'
      : undefined;
  }
  const owner = CONFINED[target];
  if (owner && owner !== member) return `belongs in ${owner} alone`;
  const name = target.match(/^@offprint\/(.+)/)?.[1];
  if (!name) return undefined;
  if (!allowedFor(member).includes(name)) return `is not below ${member}`;
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return target in dependencies ? undefined : 'is missing from its package.json';
}

function problemsIn(parent: string, member: string): string[] {
  const folder = join(parent, member);
  const names = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' });
  const files = names
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(folder, 'src', name));
  return files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(IMPORT)].flatMap(([, target = '']) => {
      const problem = objection(folder, member, file, target);
      return problem ? `${file}: ${target} ${problem}` : [];
    }),
  );
}

const problems = ['packages', 'services'].flatMap((parent) =>
  readdirSync(parent).flatMap((member) => problemsIn(parent, member)),
);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
