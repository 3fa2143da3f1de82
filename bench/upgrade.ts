import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { readSettings } from '@offprint/config';
import { appliedMigrations, connectDatabase, type Database } from '@offprint/database';
import { createCurator } from '@offprint/flows';
import { createLogger } from '@offprint/instance';
import { countPapers } from '@offprint/papers';
import { SECOND, systemClock } from '@offprint/time';
import { sql } from 'kysely';
import { startCommand } from '../packages/testing/src/command.ts';
import { buildFirstRelease } from '../packages/testing/src/first-release.ts';
import { atEnd, cleanUp, scratchFolder } from '../packages/testing/src/scratch.ts';
import { startPostgres } from '../packages/testing/src/servers.ts';
import { cpuSeconds, databaseCpuSeconds } from './cpu.ts';
import { type Cell, markdownTable } from './table.ts';

// Usage: npm run build && npx tsx bench/upgrade.ts [PAPERS]
// Fills a store on PostgreSQL with the first release, and times `offprint start` on it until nothing is left to
// catch up on. With DATABASE_URL, of a server on this machine, the store there is filled if it is empty, and kept.

const PAPERS = Number(process.argv[2] ?? 250_000);
const FIRST_MIGRATIONS = 6;
const LOOK_EVERY = 5 * SECOND;
const LOOKS_PER_VISIT = 6;
const log = createLogger({ level: 'warn', format: 'text' });

const FILL = `
  import { fillStore } from './bench/filler.ts';
  import { readSettings } from './packages/config/src/index.ts';
  import { openInstance } from './packages/operations/src/index.ts';
  const { db, close } = await openInstance(readSettings(process.env), 'command');
  await fillStore(db, ${PAPERS});
  await close();`;

async function fill(db: Database, environment: Record<string, string>): Promise<void> {
  if ((await appliedMigrations(db)).length === 0) {
    const cwd = await buildFirstRelease();
    if (!cwd) throw new Error('This benchmark needs the first release in git history');
    const script = ['--import', 'tsx', '--input-type=module', '--eval', FILL];
    execFileSync(process.execPath, script, { cwd, env: environment, stdio: 'inherit' });
  }
  if ((await appliedMigrations(db)).length > FIRST_MIGRATIONS)
    throw new Error('The store is upgraded already');
  const stored = await countPapers(db);
  if (stored !== PAPERS) throw new Error(`The store has ${stored} papers, and not ${PAPERS}`);
  for (const table of ['listings', 'papers'])
    await sql`update ${sql.table(table)} set venue = 'ICLR 2026' where id % 50 = 1`.execute(db);
  await sql`vacuum analyze`.execute(db);
}

interface Visit {
  page: string;
  milliseconds: number;
  hasPaper: boolean;
}

/** Returns a function that asks for pages which should link to the paper that is indexed last. */
async function visitor(db: Database, site: string): Promise<() => Promise<Visit[]>> {
  const query = db.selectFrom('papers').selectAll().where('venue', 'is', null).orderBy('id');
  const { id, title, abstract, authors } = await query.limit(1).executeTakeFirstOrThrow();
  const body = new URLSearchParams({ text: `${title}. ${abstract}` });
  const pages: [page: string, path: string, request?: RequestInit][] = [
    ['Search for its title', `/search?q=${encodeURIComponent(title)}`],
    ['Its author', `/authors?name=${encodeURIComponent(authors[0] ?? '')}`],
    ['Related work for its abstract', '/drafts', { method: 'POST', body }],
  ];
  return async () => {
    const visits: Visit[] = [];
    for (const [page, path, request] of pages) {
      const start = performance.now();
      const response = await fetch(site + path, request);
      const hasPaper = (await response.text()).includes(`href="/papers/${id}"`);
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      visits.push({ page, hasPaper, milliseconds: performance.now() - start });
    }
    return visits;
  };
}

function printVisits(meanwhile: Visit[], afterwards: Visit[]): void {
  const rows = afterwards.map(({ page, hasPaper }) => {
    const own = meanwhile.filter((visit) => visit.page === page);
    const times = own.map((visit) => Math.round(visit.milliseconds)).sort((a, b) => a - b);
    const found = `${own.filter((visit) => visit.hasPaper).length} of ${own.length}`;
    return [
      page,
      found,
      times[times.length >> 1] ?? '',
      times.at(-1) ?? '',
      hasPaper ? 'yes' : 'no',
    ];
  });
  const head = ['An old paper', 'Found meanwhile', 'Median, ms', 'Slowest, ms', 'Found afterwards'];
  console.log(`\n${markdownTable(head, rows)}`);
}

async function loggedBytes(db: Database): Promise<number> {
  const position = sql<{ bytes: number }>`select (pg_current_wal_lsn() - '0/0')::float8 as bytes`;
  return (await position.execute(db)).rows[0]?.bytes ?? 0;
}

async function upgrade(db: Database, environment: Record<string, string>): Promise<void> {
  const settings = readSettings(environment);
  const curator = createCurator({ db, settings, clock: systemClock, log });
  const loggedBefore = await loggedBytes(db);
  const [start, databaseBefore] = [performance.now(), await databaseCpuSeconds(db)];
  const service = startCommand(['start'], { ...environment, PORT: '0' });
  service.child.stderr?.pipe(process.stderr);
  const rows: Cell[][] = [];
  async function reached(what: string): Promise<void> {
    const wall = (performance.now() - start) / SECOND;
    const cpu = [cpuSeconds(service.child.pid), (await databaseCpuSeconds(db)) - databaseBefore];
    const gigabytes = ((await loggedBytes(db)) - loggedBefore) / 1e9;
    rows.push([what, ...[wall, ...cpu, gigabytes].map((figure) => figure.toFixed(1))]);
    console.error(rows.at(-1)?.join(', '));
  }

  const [, site = ''] = await service.prints(/Site +(\S+)/);
  await reached('The site answers');
  const pending = new Map([
    ['Conferences are filed, and new papers curated', curator.needsCurating],
    ['Tags are current', curator.needsRetag],
    ['Search, authors and related work are whole', curator.needsReindex],
  ]);
  const [visit, visits] = [await visitor(db, site), [] as Visit[]];
  for (let looks = 0; pending.size > 0; looks++) {
    if (looks % LOOKS_PER_VISIT === 0) visits.push(...(await visit()));
    await setTimeout(LOOK_EVERY);
    for (const [what, isPending] of pending)
      if (!(await isPending()) && pending.delete(what)) await reached(what);
  }
  const since = `Seconds since the start, with ${PAPERS.toLocaleString('en')} synthetic papers`;
  const head = [since, 'Wall', "Offprint's CPU", "PostgreSQL's CPU", 'Write-ahead log, GB'];
  console.log(markdownTable(head, rows));
  printVisits(visits, await visit());
  const conference = await fetch(`${site}/conferences/iclr-2026`);
  if (!conference.ok) throw new Error(`The conference's page answered ${conference.status}`);
  service.child.kill();
  await service.finished;
}

async function printSize(db: Database, when: string): Promise<void> {
  const size = sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`;
  const bytes = (await size.execute(db)).rows[0]?.bytes ?? 0;
  console.log(`\n${when}, the database takes ${(bytes / PAPERS / 1000).toFixed(1)} kB a paper.\n`);
}

try {
  const DATABASE_URL =
    process.env.DATABASE_URL ?? (await (await startPostgres({ durable: true }))?.newDatabase());
  if (!DATABASE_URL) throw new Error('This benchmark needs PostgreSQL');
  const environment = { DATABASE_URL, OFFPRINT_DATA_DIR: scratchFolder(), OFFPRINT_OFFLINE: '1' };
  const db = await connectDatabase({ connectionString: DATABASE_URL }, log);
  atEnd(() => db.destroy());
  await fill(db, environment);
  await printSize(db, 'Before');
  await upgrade(db, environment);
  await sql`vacuum analyze`.execute(db);
  await printSize(db, 'Afterwards');
} finally {
  await cleanUp();
}
