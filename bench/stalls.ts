import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Environment, readSettings } from '@offprint/config';
import { createLogger, type Instance, openInstance } from '@offprint/instance';
import { addSource } from '@offprint/sources';
import { dayIn, HOUR } from '@offprint/time';
import { listTopics } from '@offprint/topics';
import { sql } from 'kysely';
import { runCommand, startCommand } from '../packages/testing/src/command.ts';
import { startRawRelay } from '../packages/testing/src/raw-relay.ts';
import { cleanUp, scratchFolder, until } from '../packages/testing/src/scratch.ts';
import { startStandIn } from '../packages/testing/src/stand-in.ts';
import { fillStore } from './filler.ts';
import { type Cell, markdownTable } from './table.ts';

// Usage: npm run -s build && npx tsx bench/stalls.ts [--papers N] [--readers N]
// Times /healthz and /papers on a real `offprint start` with the embedded database, while one other
// part is busy. Fails if the slowest answer is past its limit.

const { values: options } = parseArgs({
  options: {
    papers: { type: 'string', default: '5000' },
    readers: { type: 'string', default: '300' },
  },
});
const [PAPERS, READERS] = [Number(options.papers), Number(options.readers)];
const NEW_PAPERS = 1000;
const IMPORTED = 10_000;
const SEARCHERS = 50;
const SEARCHES_EACH = 3;
/** Milliseconds. */
const LIMITS = { '/healthz': 500, '/papers': 2000 };

function open(environment: Environment): Promise<Instance> {
  const log = createLogger({ level: 'warn', format: 'text' });
  return openInstance(readSettings(environment), 'command', { log });
}

async function run(args: string[], environment: Environment): Promise<void> {
  const { code, stderr } = await runCommand(args, environment);
  if (code !== 0) throw new Error(`${args[0]} failed: ${stderr}`);
}

async function get(url: string, client = '192.0.2.255'): Promise<void> {
  const response = await fetch(url, { headers: { 'x-forwarded-for': client } });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
}

/** Asks for each page in a loop of its own for as long as the work lasts. */
async function measure(site: string, name: string, work: () => Promise<unknown>): Promise<Cell[]> {
  let isBusy = true;
  async function probe([path, limit]: [string, number]): Promise<string[]> {
    const times: number[] = [];
    for (; isBusy; await setTimeout(100)) {
      const asked = performance.now();
      await get(site + path);
      times.push(performance.now() - asked);
    }
    times.sort((a, b) => a - b);
    const [median = 0, slowest = 0] = [times[times.length >> 1], times.at(-1)];
    if (slowest > limit) process.exitCode = 1;
    return [median.toFixed(0), slowest.toFixed(0)];
  }
  const start = performance.now();
  const working = work().finally(() => {
    isBusy = false;
  });
  const [times] = await Promise.all([Promise.all(Object.entries(LIMITS).map(probe)), working]);
  return [name, ((performance.now() - start) / 1000).toFixed(1), ...times.flat()];
}

/** Fills the store. Returns the topics' slugs, and a papers file of new papers in the same words. */
async function prepare({ db }: Instance): Promise<{ slugs: string[]; day: string }> {
  await db.updateTable('sources').set({ enabled: false }).execute();
  await fillStore(db, PAPERS);
  await sql`vacuum analyze`.execute(db);
  const models = await db.selectFrom('papers').selectAll().limit(NEW_PAPERS).execute();
  const publishedAt = dayIn('UTC', new Date());
  const lines = models.map(({ id, title, abstract }) => {
    const fresh = { title: title.split(' ').reverse().join(' '), authors: [`Author ${id}`] };
    return JSON.stringify({ id: `new-${id}`, ...fresh, abstract, publishedAt });
  });
  return { slugs: (await listTopics(db)).map(({ slug }) => slug), day: lines.join('\n') };
}

function listOf(count: number, status: string, slugs: string[]): string {
  const rows = Array.from(
    { length: count },
    (_, n) => `${status}${n}@example.org,${slugs[n % slugs.length]},${status}`,
  );
  const file = join(scratchFolder(), 'readers.csv');
  writeFileSync(file, `email,topics,status\n${rows.join('\n')}\n`);
  return file;
}

async function search(site: string, searcher: number): Promise<void> {
  const words = ['model', 'language models', 'learning', '"the model"', 'data training'];
  for (let n = 0; n < SEARCHES_EACH; n++) {
    const query = encodeURIComponent(words[(searcher + n) % words.length] ?? '');
    await get(`${site}${n % 2 ? '/api/v1/papers' : '/search'}?q=${query}`, `192.0.2.${searcher}`);
  }
}

try {
  const relay = await startRawRelay();
  let day = '';
  const source = await startStandIn(() => ({ body: day }));
  const environment = {
    ...source.sourceSettings,
    OFFPRINT_DATA_DIR: scratchFolder(),
    OFFPRINT_EMBEDDINGS: '0',
    OFFPRINT_TRUSTED_PROXIES: '127.0.0.1',
    SMTP_URL: relay.url,
    SMTP_MAX_PER_SECOND: '1000',
    PORT: '0',
  };
  const filling = await open(environment);
  const { slugs, ...prepared } = await prepare(filling).finally(filling.close);
  day = prepared.day;

  const [, site = ''] = await startCommand(['start'], environment).prints(/Site +(\S+)/);
  const { db, clock, close } = await open(environment);
  const reach = (condition: string): Promise<unknown> =>
    until(
      condition,
      async () => {
        await setTimeout(500);
        return (await sql.raw(`select where ${condition}`).execute(db)).rows.length > 0;
      },
      HOUR,
    );
  const importList = (count: number, status: string): Promise<void> =>
    run(['subscribers', 'import', listOf(count, status, slugs), '--confirmed'], environment);
  await importList(READERS, 'active');
  await db
    .updateTable('subscribers')
    .set({ nextDigestAt: new Date('2100-01-01') })
    .execute();
  await get(`${site}/papers`);

  const phases: Record<string, () => Promise<unknown>> = {
    Nothing: () => setTimeout(2000),
    async [`Fetching and curating ${NEW_PAPERS} papers`](): Promise<void> {
      await addSource(db, { kind: 'feed', target: `${source.url}/day` }, clock.now());
      await reach(`exists (select from coverage where state = 'complete')
        and not exists (select from listings where pending)
        and not exists (select from papers where needs_tags) and exists (select from threads)`);
    },
    async [`Sending ${READERS} digests`](): Promise<void> {
      await db.updateTable('subscribers').set({ nextDigestAt: clock.now() }).execute();
      await until('the digests', () => relay.taken.length >= READERS, HOUR);
    },
    [`Importing ${IMPORTED} readers`]: () => importList(IMPORTED, 'active'),
    'A backup': () => run(['backup', join(scratchFolder(), 'backup')], environment),
    [`${SEARCHERS} searchers at once`]: () =>
      Promise.all(Array.from({ length: SEARCHERS }, (_, searcher) => search(site, searcher))),
  };
  const rows: Cell[][] = [];
  for (const [name, work] of Object.entries(phases)) rows.push(await measure(site, name, work));
  await close();
  const times = Object.keys(LIMITS).flatMap((path) => [`${path} median (ms)`, 'Slowest']);
  const during = `During, among ${PAPERS.toLocaleString('en')} synthetic papers`;
  console.log(markdownTable([during, 'Seconds', ...times], rows));
} finally {
  await cleanUp();
}
