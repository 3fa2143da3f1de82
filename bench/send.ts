import { fork } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import pg from 'pg';
import { atEnd, cleanUp, scratchFolder } from '../packages/testing/src/scratch.ts';
import { startPostgres, startRedis } from '../packages/testing/src/servers.ts';
import { openBaselines } from './send-baselines.ts';
import { type Cost, startMeasuredMailer } from './send-mailer.ts';
import { addTastes, CORPUS, fillInstance, listingDays, openQuietly } from './send-workload.ts';
import { markdownTable } from './table.ts';

// npm run bench -- [--scale] [--readers N] [--rounds N] [--days N] [--connections N]
// A round runs from the moment that every reader is due until the last `submitted` is committed.
// --days 11 fills the look-back and the ledger. --scale compares 100,000 readers with 10,000.

type Round = Cost & { mails: number; bytes: number };
type Path = () => Promise<Round>;

const { values } = parseArgs({
  options: {
    scale: { type: 'boolean', default: false },
    readers: { type: 'string' },
    rounds: { type: 'string', default: '3' },
    days: { type: 'string', default: '1' },
    connections: { type: 'string', default: '16' },
  },
});
const readers = Number(values.readers ?? (values.scale ? 10_000 : 2500));
const [rounds, connections] = [+values.rounds, +values.connections];
const days = listingDays(+values.days);

const sink = fork(assetPath('bench', 'send-sink.ts'));
atEnd(() => sink.kill());
const [sinkUrl] = await once(sink, 'message');
const [postgres, redis] = [await startPostgres({ durable: true }), await startRedis()];
let stacks = 0;

/** What was sent is the sink's count, and not the sender's. */
function counted(send: () => Promise<Cost>): Path {
  return async () => {
    const cost = await send();
    sink.send('count');
    const [{ mails, recipients, bytes }] = await once(sink, 'message');
    if (mails !== recipients) throw new Error(`${mails} mails went to ${recipients} readers`);
    return { ...cost, mails, bytes };
  };
}

function inThisProcess(send: () => Promise<void>): Path {
  return counted(async () => {
    const [start, before] = [performance.now(), process.cpuUsage()];
    await send();
    const { user, system } = process.cpuUsage(before);
    return { seconds: (performance.now() - start) / 1000, cpuSeconds: (user + system) / 1e6 };
  });
}

async function filledDatabase(count: number): Promise<string> {
  if (!postgres || !redis) throw new Error('This needs PostgreSQL and Redis installed');
  const url = await postgres.newDatabase();
  const instance = await openQuietly({ DATABASE_URL: url, OFFPRINT_DATA_DIR: scratchFolder() });
  await fillInstance(instance, days, count).finally(instance.close);
  return url;
}

async function copyOf(url: string, suffix: string): Promise<string> {
  const name = new URL(url).pathname.slice(1);
  const client = new pg.Client(new URL('/postgres', url).href);
  await client.connect();
  await client.query(`create database ${name}${suffix} template ${name}`);
  await client.end();
  return url + suffix;
}

async function offprint(DATABASE_URL: string, more: Environment = {}): Promise<Path> {
  return counted(
    await startMeasuredMailer({
      DATABASE_URL,
      REDIS_URL: `${redis?.url}/${++stacks}`,
      SMTP_URL: sinkUrl,
      SMTP_CONNECTIONS: String(connections),
      MAIL_FROM: 'papers@example.org',
      PUBLIC_URL: 'https://papers.example.org',
      OFFPRINT_DATA_DIR: scratchFolder(),
      ...more,
    }),
  );
}

function dkimSettings(): Environment {
  const DKIM_KEY_FILE = join(scratchFolder(), 'dkim.pem');
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(DKIM_KEY_FILE, privateKey.export({ type: 'pkcs8', format: 'pem' }));
  return { DKIM_KEY_FILE, DKIM_SELECTOR: 'bench' };
}

const rate = ({ mails, seconds }: Round): number => mails / seconds;
const cpu = ({ mails, cpuSeconds }: Round): number => (1000 * cpuSeconds) / mails;
const databaseCpu = (round: Round): number =>
  (1000 * (round.databaseCpuSeconds ?? Number.NaN)) / round.mails;
const median = (numbers: number[]): number =>
  numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? Number.NaN;
const fixed = (number: number | undefined, digits: number): string =>
  Number.isFinite(number) ? (number ?? 0).toFixed(digits) : '';
const megabytes = (round?: Round): string => fixed((round?.peakBytes ?? Number.NaN) / 1e6, 0);

function printComparison(results: Map<string, Round[]>): void {
  const [a = [], c = []] = results.values();
  const rows = [...results].map(([name, own]) => {
    const times = (others: Round[]): number =>
      median(own.map((round, index) => rate(round) / rate(others[index] ?? round)));
    const rates = own.map(rate);
    return [
      name,
      `${fixed(median(rates), 0)} (${fixed(Math.min(...rates), 0)}-${fixed(Math.max(...rates), 0)})`,
      ...[times(a), times(c)].map((ratio) => fixed(ratio, 2)),
      ...[cpu, databaseCpu].map((cost) => fixed(median(own.map(cost)), 2)),
      fixed(median(own.map(({ bytes, mails }) => bytes / mails / 1000)), 1),
      megabytes(own.at(-1)),
    ];
  });
  console.log(
    markdownTable(
      ['Path', 'Mails/s (range)', '× A', '× C', 'CPU ms', 'PostgreSQL CPU ms', 'kB', 'Peak MB'],
      rows,
    ),
  );
}

async function compare(): Promise<void> {
  const plain = await filledDatabase(readers);
  const [signed, personal] = [await copyOf(plain, 'signed'), await copyOf(plain, 'personal')];
  const instance = await openQuietly({
    DATABASE_URL: personal,
    OFFPRINT_DATA_DIR: scratchFolder(),
  });
  await addTastes(instance.db).finally(instance.close);
  const unsigned = await offprint(plain);
  const { bytes, mails, meanPapers } = await unsigned();
  const like = { url: sinkUrl, connections, bytes: bytes / mails };
  const baselines = await openBaselines(days.at(-1) ?? [], like);
  atEnd(baselines.close);
  const paths = new Map([
    ['A: MJML for each reader', inThisProcess(() => baselines.sendA(250))],
    ['C: one prebuilt message', inThisProcess(() => baselines.sendC(1500))],
    ['Offprint', unsigned],
    ['Offprint, DKIM', await offprint(signed, dkimSettings())],
    ['Offprint, a fifth with votes and interests', await offprint(personal)],
  ]);
  for (const path of paths.values()) if (path !== unsigned) await path();
  const results = new Map([...paths.keys()].map((name): [string, Round[]] => [name, []]));
  for (let round = 0; round < rounds; round++)
    for (const [name, path] of paths) results.get(name)?.push(await path());
  console.log(`${mails} digests of ${fixed(meanPapers, 1)} papers. Medians of ${rounds} rounds.\n`);
  printComparison(results);
}

async function scale(): Promise<void> {
  const measured: Round[] = [];
  for (const count of [readers, 10 * readers]) {
    const send = await offprint(await filledDatabase(count));
    // Left cold, the small send would bear ten times the share of warming up, and flatter the ratio.
    if (count === readers) await send();
    measured.push(await send());
  }
  const costs = [(round: Round): number => 1000 / rate(round), cpu, databaseCpu];
  const [small, large] = measured as [Round, Round];
  console.log(
    markdownTable(
      ['Digests', 'Wall ms each', 'CPU ms', 'PostgreSQL CPU ms', 'Peak MB'],
      [
        ...measured.map((round) => [
          String(round.mails),
          ...costs.map((cost) => fixed(cost(round), 2)),
          megabytes(round),
        ]),
        ['Ratio', ...costs.map((cost) => fixed(cost(large) / cost(small), 2)), ''],
      ],
    ),
  );
}

const kind = existsSync(CORPUS) ? 'real' : 'invented';
console.log(`${days.flat().length} ${kind} papers, ${connections} connections, fsync on.`);
try {
  await (values.scale ? scale() : compare());
} finally {
  await cleanUp();
}
