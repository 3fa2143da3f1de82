import { parseArgs } from 'node:util';
import { runCommand } from '../packages/testing/src/command.ts';
import { blankDataFolder, prepareBlankDatabase } from '../packages/testing/src/data-folder.ts';
import { cleanUp } from '../packages/testing/src/scratch.ts';
import { type PostgresServer, startPostgres } from '../packages/testing/src/servers.ts';
import { corpusPath, DEFAULT_SHARED } from './corpus.ts';
import { benchDay } from './curate/day.ts';
import { benchGrowth } from './curate/growth.ts';
import { costOf, readCorpus } from './curate/setup.ts';
import { markdownTable } from './table.ts';

// Usage: npx tsx bench/curate.ts [day] [growth] [import] [--model FOLDER] [--shared FOLDER] [--sizes A,B]
// With no part named it runs all three. `import` runs the built command.

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    shared: { type: 'string', default: DEFAULT_SHARED },
    model: { type: 'string' },
    sizes: { type: 'string', default: '25000,250000' },
  },
});

async function postgres(): Promise<PostgresServer> {
  const server = await startPostgres({ durable: true });
  if (!server) throw new Error("This benchmark needs PostgreSQL's initdb");
  return server;
}

async function benchImport(): Promise<void> {
  const environment = { OFFPRINT_DATA_DIR: blankDataFolder() };
  let result = '';
  const { cpu, wall } = await costOf(async () => {
    const run = await runCommand(['ingest', corpusPath(values.shared)], environment);
    if (run.code !== 0) throw new Error(run.stderr);
    result = run.stdout.trim().split('\n').at(-1) ?? '';
  });
  const row = ['embedded', result, cpu.toFixed(1), wall.toFixed(1)];
  console.log('\n`offprint ingest` of the whole corpus.\n');
  console.log(markdownTable(['Database', 'Result', 'CPU s', 'Elapsed s'], [row]));
}

const parts: Record<string, () => Promise<void>> = {
  async day(): Promise<void> {
    const databases = {
      embedded: { OFFPRINT_DATA_DIR: blankDataFolder() },
      PostgreSQL: { DATABASE_URL: await (await postgres()).newDatabase() },
    };
    await benchDay(readCorpus(values.shared), databases, values.model);
  },
  growth: async () =>
    benchGrowth(readCorpus(values.shared), await postgres(), values.sizes.split(',').map(Number)),
  import: benchImport,
};

await prepareBlankDatabase();
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  const part = parts[name];
  if (!part) throw new Error(`The parts are ${Object.keys(parts).join(', ')}`);
  await part().finally(cleanUp);
}
