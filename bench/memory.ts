import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Environment, readSettings } from '@offprint/config';
import { createLogger, type Instance, openInstance } from '@offprint/instance';
import { SERVICES } from '@offprint/operations';
import { addSource } from '@offprint/sources';
import { HOUR } from '@offprint/time';
import { listTopics } from '@offprint/topics';
import { sql } from 'kysely';
import { startCommand } from '../packages/testing/src/command.ts';
import { addSubscriber } from '../packages/testing/src/fixtures.ts';
import { startRelay } from '../packages/testing/src/relay.ts';
import { cleanUp, freePort, scratchFolder, until } from '../packages/testing/src/scratch.ts';
import { startPostgres, startRedis } from '../packages/testing/src/servers.ts';
import { startStandIn } from '../packages/testing/src/stand-in.ts';
import { DEFAULT_SHARED } from './corpus.ts';
import { DAY_SIZE, readCorpus } from './curate/setup.ts';
import { type Cell, markdownTable } from './table.ts';

// npm run -s build && npx tsx bench/memory.ts [--model FOLDER] [--only WORD] [SHARED_FOLDER]
// Linux only. Without --model, the runs that need one are left out.

const { values: options, positionals } = parseArgs({
  options: { model: { type: 'string' }, only: { type: 'string', default: '' } },
  allowPositionals: true,
});
const READERS = 200;
const SAMPLE_INTERVAL = 50;
/** No reader's hour may come before the day is curated. */
const FAR_FUTURE = new Date('2100-01-01');
const log = createLogger({ level: 'warn', format: 'text' });
const rows: Cell[][] = [];

/** Empty once the process has ended. */
function readProc(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** Each thread lists only the children that it started itself. */
function threadsOf(pid: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`);
  } catch {
    return [];
  }
}

/** A page that several processes share is divided among them (PSS), so these can be added up. */
function megabytesOf(pid: string): number {
  const kilobytes = readProc(pid, 'smaps_rollup').match(/^Pss:\s+(\d+)/m)?.[1] ?? 0;
  return Number(kilobytes) / 1024;
}

/** Of everything that the process started, except the compiler that tsx runs. */
function megabytesBelow(pid: string = String(process.pid)): number {
  return threadsOf(pid)
    .flatMap((thread) => readProc(pid, `task/${thread}/children`).match(/\d+/g) ?? [])
    .filter((child) => !readProc(child, 'comm').startsWith('esbuild'))
    .reduce((sum, child) => sum + megabytesOf(child) + megabytesBelow(child), 0);
}

/** Starts the commands, does `work`, adds the row and stops them. */
async function measure(
  name: string,
  commands: string[][],
  environment: Environment,
  work?: () => Promise<void>,
): Promise<void> {
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytesBelow());
  }, SAMPLE_INTERVAL);
  const port = String(await freePort());
  const running = commands.map((command) => startCommand(command, { ...environment, PORT: port }));
  try {
    for (const command of running) await command.prints(/is running/);
    await work?.();
    await (await fetch(`http://127.0.0.1:${port}/`)).text();
    const last = megabytesBelow();
    rows.push([name, Math.max(peak, last).toFixed(0), last.toFixed(0)]);
  } finally {
    clearInterval(sampler);
    for (const { child } of running) child.kill('SIGTERM');
  }
  for (const { finished } of running) {
    const { code, stderr } = await finished;
    if (code !== 0) throw new Error(`A service ended with ${code}: ${stderr}`);
  }
}

async function withInstance(
  environment: Environment,
  work: (instance: Instance) => Promise<void>,
): Promise<void> {
  const instance = await openInstance(readSettings(environment), 'command', { log });
  await work(instance).finally(instance.close);
}

/** The corpus's latest papers, as a papers file dated today. */
function dayOfPapers(): string {
  const publishedAt = new Date().toISOString();
  return readCorpus(resolve(positionals[0] ?? DEFAULT_SHARED))
    .slice(-DAY_SIZE)
    .map(({ externalId: id, title, abstract, authors, categories }) =>
      JSON.stringify({ id, title, abstract, authors, categories, publishedAt }),
    )
    .join('\n');
}

async function prepare(instance: Instance, feedUrl: string): Promise<void> {
  const { db, clock } = instance;
  await db.updateTable('sources').set({ enabled: false }).execute();
  await addSource(db, { kind: 'feed', target: feedUrl }, clock.now());
  const slugs = (await listTopics(db)).map(({ slug }) => slug);
  for (let reader = 0; reader < READERS; reader++) {
    const topics = slugs.filter((_, place) => (place + reader) % 7 === 0);
    await addSubscriber(instance, `reader${reader}@example.org`, {
      topics,
      nextDigestAt: FAR_FUTURE,
    });
  }
}

/** Waits for the services to fetch, curate and perhaps embed the day, and then has them mail it. */
async function liveThroughDay({ db, clock, settings }: Instance): Promise<void> {
  const reach = (what: string, condition: string): Promise<unknown> =>
    until(
      what,
      async () => {
        await clock.sleep(1000);
        return (await sql.raw(`select where ${condition}`).execute(db)).rows.length > 0;
      },
      HOUR,
    );
  await reach(
    'curation',
    `exists (select from coverage where state = 'complete')
    and not exists (select from listings where pending) and not exists (select from papers where needs_tags)`,
  );
  if (settings.model.enabled)
    await reach('vectors', '(select count(*) from paper_vectors) = (select count(*) from papers)');
  await reach('threads', 'exists (select from threads)');
  await db.updateTable('subscribers').set({ nextDigestAt: clock.now() }).execute();
  await reach(
    'digests',
    `(select count(*) from deliveries where state = 'submitted') = ${READERS}`,
  );
}

async function measureDay(name: string, commands: string[][], given: Environment): Promise<void> {
  const body = dayOfPapers();
  const source = await startStandIn(({ pathname }) =>
    pathname === '/day' ? { body } : { status: 404 },
  );
  const relay = await startRelay({ disabledCommands: ['STARTTLS'] });
  const environment = {
    OFFPRINT_DATA_DIR: scratchFolder(),
    OFFPRINT_EMBEDDINGS: '0',
    OFFPRINT_MODEL_HUB_URL: source.url,
    SMTP_URL: relay.url,
    ...source.sourceSettings,
    ...given,
  };
  await withInstance(environment, (instance) => prepare(instance, `${source.url}/day`));
  await measure(name, commands, environment, () => withInstance(environment, liveThroughDay));
}

async function onPostgres(): Promise<Environment> {
  const postgres = await startPostgres();
  if (!postgres) throw new Error('This run needs PostgreSQL');
  return { DATABASE_URL: await postgres.newDatabase() };
}

async function onRedis(): Promise<Environment> {
  const redis = await startRedis();
  if (!redis) throw new Error('This run needs Redis');
  return { REDIS_URL: redis.url };
}

const oneProcess = [['start']];
const fourProcesses = SERVICES.map((service) => ['run', service]);
const model = { OFFPRINT_EMBEDDINGS: '1', OFFPRINT_MODEL_DIR: resolve(options.model ?? '') };
const runs: Record<string, (name: string) => Promise<void>> = {
  'Embedded, first start': (name) =>
    measure(name, oneProcess, { OFFPRINT_DATA_DIR: scratchFolder() }),
  'Embedded, a day': (name) => measureDay(name, oneProcess, {}),
  'Embedded, a day with the model': (name) => measureDay(name, oneProcess, model),
  'PostgreSQL, first start': async (name) => measure(name, oneProcess, await onPostgres()),
  'PostgreSQL, a day': async (name) => measureDay(name, oneProcess, await onPostgres()),
  'PostgreSQL, a day with the model': async (name) =>
    measureDay(name, oneProcess, { ...(await onPostgres()), ...model }),
  'PostgreSQL, Redis and four processes, a day': async (name) =>
    measureDay(name, fourProcesses, { ...(await onPostgres()), ...(await onRedis()) }),
};

for (const [name, run] of Object.entries(runs)) {
  const lacksModel = name.includes('model') && !options.model;
  if (name.includes(options.only) && !lacksModel) await run(name).finally(cleanUp);
}
console.log(
  `Memory of all processes, servers included. A day is ${DAY_SIZE} papers fetched, curated and mailed to ${READERS} readers.\n`,
);
console.log(markdownTable(['Run', 'Peak (MB)', 'At the end (MB)'], rows));
