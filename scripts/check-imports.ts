import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

// Imports point one way: a package may import only those before it here.
const LAYERS = [
  'assets',
  'wording',
  'time',
  'language',
  'errors',
  'collections',
  'decoding',
  'config',
  'database',
  'embedded',
  'queue',
  'words',
  'sources',
  'papers',
  'summaries',
  'embeddings',
  'topics',
  'subscribers',
  'relevance',
  'digests',
  'delivery',
  'instance',
  'operations',
  'flows',
  'trainer',
  'testing',
];
const SERVICES = ['web', 'ingest', 'curator', 'mailer'];
/** Libraries whose peculiarities stay inside one package. */
const CONFINED: Record<string, string> = { '@electric-sql/pglite': 'embedded', bullmq: 'queue' };
/** Tables by the package that writes them. `operations` prunes and restores all of them. */
const TABLES: Record<string, string> = {
  database: 'instance',
  summaries: 'summaries summary_requests',
  embeddings: 'paper_vectors curator_state',
  sources: 'sources coverage listings request_gates set_aside_entries',
  papers:
    'papers conference_listings listing_keys separations paper_words vocabulary papers_to_index',
  topics: 'topics paper_topics taggings topic_corrections threads thread_papers curator_state',
  subscribers:
    'groups group_members group_invitations recommendations recommendation_copies meetings ' +
    'library_items uploads bib_addresses ' +
    'subscribers signups consent_events suppressions erased_addresses taste_items rate_counts spent_tokens',
  relevance: 'taste_models paper_key_terms paper_descriptions papers_to_describe',
  digests: 'digests editors_notes announcements announced_papers',
  delivery: 'deliveries relay_state outbox bounce_reports mailbox_positions channels posts',
  instance: 'stored_settings',
  operations: 'alerts alert_notifications workers operator_actions',
};
const WRITE =
  /(?:(?:insertInto|updateTable|deleteFrom)\(\s*'|\b(?:insert into|update|delete from) )(\w+)/g;
const READ = /(?:(?:selectFrom|Join)\(\s*'|\b(?:from|join) )(\w+)/g;
const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*'([^']+)'/g;

function allowedFor(member: string): string[] {
  const packages = LAYERS.filter((name) => name !== 'testing');
  if (member === 'cli') return [...packages, ...SERVICES];
  // The trainer is for maintainers, so no running service loads it.
  if (SERVICES.includes(member)) return packages.filter((name) => name !== 'trainer');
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
  if (target === 'kysely' && !LAYERS.includes(member))
    return 'is for packages: call one, or a flow';
  const owner = CONFINED[target];
  if (owner && owner !== member) return `belongs in ${owner} alone`;
  const name = target.match(/^@offprint\/(.+)/)?.[1];
  if (!name) return undefined;
  if (!allowedFor(member).includes(name)) return `is not below ${member}`;
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return target in dependencies ? undefined : 'is missing from its package.json';
}

function ownersOf(name: string): string[] {
  const table = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return LAYERS.filter((layer) => TABLES[layer]?.split(' ').includes(table));
}

/** SQL points as imports do: a package writes its own tables, and reads those and lower ones. */
function strayTables(member: string, source: string): string[] {
  if (member === 'operations' || member === 'testing') return [];
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, '');
  const queries =
    code.match(/\bsql(?:<[^`]*>)?`[\s\S]*?`(?=[.;,)\n])|\.\w+\(\s*'\w+/g)?.join('\n') ?? '';
  const readable = LAYERS.slice(0, LAYERS.indexOf(member) + 1);
  const outside = (pattern: RegExp, allowed: string[]): string[] =>
    [...queries.matchAll(pattern)].flatMap(([, name = '']) => {
      const owners = ownersOf(name);
      return owners.length > 0 && !owners.some((owner) => allowed.includes(owner)) ? name : [];
    });
  return [
    ...outside(WRITE, [member]).map(
      (table) => `writes ${table}, which is not a table of ${member}`,
    ),
    ...outside(READ, readable).map((table) => `reads ${table}, which is not below ${member}`),
  ];
}

function problemsIn(parent: string, member: string): string[] {
  const folder = join(parent, member);
  const names = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' });
  const files = names
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(folder, 'src', name));
  return files.flatMap((file) => {
    const source = readFileSync(file, 'utf8');
    const imports = [...source.matchAll(IMPORT)].flatMap(([, target = '']) => {
      const problem = objection(folder, member, file, target);
      return problem ? `${target} ${problem}` : [];
    });
    return [...imports, ...strayTables(member, source)].map((problem) => `${file}: ${problem}`);
  });
}

const problems = ['packages', 'services'].flatMap((parent) =>
  readdirSync(parent).flatMap((member) => problemsIn(parent, member)),
);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
