import { fork } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import pg from 'pg';
import { atEnd, cleanUp, freePort, scratchFolder } from '../packages/testing/src/scratch.ts';
import { startPostgres, startRedis } from '../packages/testing/src/servers.ts';
import { openBaselines } from './send-baselines.ts';
import { type Cost, startMeasuredMailer } from './send-mailer.ts';
import { addTastes, CORPUS, fillInstance, listingDays, openQuietly } from './send-workload.ts';
import { markdownTable } from './table.ts';

// npm run bench -- [--scale | --morning] [--readers N] [--rounds N] [--days N] [--connections N]
// A round runs from the moment that every reader is due until the last `submitted` is committed.
// --days 11 fills the look-back and the ledger. --scale compares 100,000 readers with 10,000.
// --morning sends to readers who all vote, from a full look-back, by a mailer that has just started.

type Round = Cost & { mails: number; bytes: number };
type Path = () => Promise<Round>;

const { values } = parseArgs({
  options: {
    scale: { type: 'boolean', default: false },
    morning: { type: 'boolean', default: false },
    readers: { type: 'string' },
    rounds: { type: 'string', default: '3' },
    days: { type: 'string' },
    connections: { type: 'string', default: '16' },
  },
});
const readers = Number(values.readers ?? (values.scale ? 10_000 : 2500));
const [rounds, connections] = [+values.rounds, +values.connections];
const days = listingDays(Number(values.days ?? (values.morning ? 14 : 1)));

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

function mailerSettings(DATABASE_URL: string): Environment {
  return {
    DATABASE_URL,
    REDIS_URL: `${redis?.url}/${++stacks}`,
    SMTP_URL: sinkUrl,
    SMTP_CONNECTIONS: String(connections),
    MAIL_FROM: 'papers@example.org',
    PUBLIC_URL: 'https://papers.example.org',
    OFFPRINT_DATA_DIR: scratchFolder(),
  };
}

async function offprint(url: string, more: Environment = {}): Promise<Path> {
  return counted(await startMeasuredMailer({ ...mailerSettings(url), ...more }));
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
      fixed(Math.max(...own.map((round) => round.peakBytes ?? Number.NaN)) / 1e6, 0),
      fixed(Math.max(...own.map((round) => round.slowestPageMs ?? Number.NaN)), 0),
    ];
  });
  console.log(
    markdownTable(
      [
        'Path',
        'Mails/s (range)',
        '× A',
        '× C',
        'CPU ms',
        'PostgreSQL CPU ms',
        'kB',
        'Peak MB',
        'Slowest page ms',
      ],
      rows,
    ),
  );
}

/** The first path is run once beforehand, so that the baselines can match its mails' size. */
async function compare(own: [string, Path][], warmUp: boolean): Promise<void> {
  const { bytes, mails, meanPapers } = await (own[0] as [string, Path])[1]();
  const like = { url: sinkUrl, connections, bytes: bytes / mails };
  const baselines = await openBaselines(days.at(-1) ?? [], like);
  atEnd(baselines.close);
  const others: [string, Path][] = [
    ['A: MJML for each reader', inThisProcess(() => baselines.sendA(250))],
    ['C: one prebuilt message', inThisProcess(() => baselines.sendC(1500))],
  ];
  for (const [, path] of [...others, ...own.slice(warmUp ? 1 : own.length)]) await path();
  const results = new Map([...others, ...own].map(([name]): [string, Round[]] => [name, []]));
  for (let round = 0; round < rounds; round++)
    for (const [name, path] of [...others, ...own]) results.get(name)?.push(await path());
  console.log(`${mails} digests of ${fixed(meanPapers, 1)} papers. Medians of ${rounds} rounds.\n`);
  printComparison(results);
}

async function byTopics(): Promise<void> {
  const plain = await filledDatabase(readers);
  const signed = await copyOf(plain, 'signed');
  await compare(
    [
      ['Offprint', await offprint(plain)],
      ['Offprint, DKIM', await offprint(signed, dkimSettings())],
    ],
    true,
  );
}

/** Each round has a new process, as nothing stays in memory from one morning to the next. */
async function morning(): Promise<void> {
  const url = await filledDatabase(readers);
  const instance = await openQuietly({ DATABASE_URL: url, OFFPRINT_DATA_DIR: scratchFolder() });
  await addTastes(instance).finally(instance.close);
  const cold = (more: Environment): Path =>
    counted(async () => (await startMeasuredMailer({ ...mailerSettings(url), ...more }))(true));
  await compare(
    [
      ['Offprint, all with votes', cold({})],
      [
        'The same, with all services in one process',
        cold({ PORT: String(await freePort()), OFFPRINT_OFFLINE: '1', OFFPRINT_EMBEDDINGS: '0' }),
      ],
    ],
    false,
  );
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
  await (values.scale ? scale() : values.morning ? morning() : byTopics());
} finally {
  await cleanUp();
}
