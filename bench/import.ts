import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '../packages/testing/src/command.ts';
import { cleanUp, scratchFolder } from '../packages/testing/src/scratch.ts';
import { startPostgres } from '../packages/testing/src/servers.ts';
import { markdownTable } from './table.ts';

// Times the built command from start to exit, on a PostgreSQL server of its own with fsync on.
// Usage: npm run build && npx tsx bench/import.ts [ROWS]

const ROWS = Number(process.argv[2] ?? 100_000);
const TARGET_SECONDS = 30;
const TOPICS = ['rlvr', '"rlvr, credit-assignment"', 'multimodal-agents;rlvr', ''];
const ZONES = Intl.supportedValuesOf('timeZone');

/** Readers in every time zone and at every hour, one in twenty of whom has left. */
function inventList(): string {
  const rows = Array.from({ length: ROWS }, (_, row) =>
    [
      `Reader ${row} <reader${row}@example${row % 500}.org>`,
      TOPICS[row % TOPICS.length],
      row % 20 === 0 ? 'unsubscribed' : 'active',
      row % 24,
      ZONES[row % ZONES.length],
    ].join(),
  );
  return `email,topics,status,hour,time_zone\n${rows.join('\n')}\n`;
}

async function run(args: string[], DATABASE_URL: string): Promise<string> {
  const { code, stdout, stderr } = await runCommand(['subscribers', ...args], { DATABASE_URL });
  if (code !== 0) throw new Error(stderr);
  return stdout.trim();
}

async function measure(step: string, args: string[], databaseUrl: string): Promise<string[]> {
  const start = performance.now();
  const lines = (await run(args, databaseUrl)).split('\n');
  const seconds = (performance.now() - start) / 1000;
  const outcome =
    args[0] === 'export' ? `${(lines.length - 1).toLocaleString('en')} rows` : lines.join('; ');
  if (seconds > TARGET_SECONDS) process.exitCode = 1;
  return [step, seconds.toFixed(1), outcome];
}

try {
  const server = await startPostgres({ durable: true });
  if (!server) throw new Error('This needs PostgreSQL, and initdb was not found');
  const file = join(scratchFolder(), 'readers.csv');
  writeFileSync(file, inventList());
  const [first, second] = [await server.newDatabase(), await server.newDatabase()];
  const steps = [
    await measure('Import, confirmed', ['import', file, '--confirmed'], first),
    await measure('The same again', ['import', file, '--confirmed'], first),
    await measure('Export', ['export'], first),
    await measure('Import, with invitations', ['import', file], second),
  ];
  console.log(markdownTable([`${ROWS.toLocaleString('en')} rows`, 'Seconds', 'Outcome'], steps));
} finally {
  await cleanUp();
}
