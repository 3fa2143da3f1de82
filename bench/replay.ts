import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import { blankDataFolder, prepareBlankDatabase } from '../packages/testing/src/data-folder.ts';
import { cleanUp, scratchFolder } from '../packages/testing/src/scratch.ts';
import { startPostgres, startRedis } from '../packages/testing/src/servers.ts';
import type { SimulatedPaper } from '../packages/testing/src/source-simulator.ts';
import { corpusPath } from './corpus.ts';
import { tagVersions, weeksLater, withLaterLives } from './replay/catalogue.ts';
import { check } from './replay/checker/check.ts';
import type { Evidence, Violation } from './replay/checker/evidence.ts';
import { type GaugeSample, startGauges } from './replay/gauges.ts';
import type { CastGroup } from './replay/group-script.ts';
import { NoPlace } from './replay/places.ts';
import { PLANTS } from './replay/plants.ts';
import { readRecord } from './replay/record.ts';
import { runReplay, WEEK } from './replay/run.ts';
import { addressOf, writeScript } from './replay/script.ts';
import { weeklyTable } from './replay/table.ts';
import { tally } from './replay/tally.ts';

// npm run replay -- [--stack embedded|postgres] [--weeks N] [--every N] [--keep FOLDER] [SHARED]
// One stack to a run, so that neither is charged with the other's memory.
// `--every 3` serves a third of each day's papers, for a quicker run.
// `--keep` leaves the run's record in a new folder, and `npm run replay -- --check FOLDER` checks that again.

/** A shorter run may have no pause that outlasts the look-back, and no change of clocks. */
const FULL_WEEKS = 10;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    stack: { type: 'string', default: 'embedded' },
    weeks: { type: 'string', default: String(FULL_WEEKS) },
    every: { type: 'string', default: '1' },
    keep: { type: 'string' },
    check: { type: 'string' },
  },
});

/** The corpus is moved to the season in which clocks go forward in Adelaide, and then back in the north. */
const WEEKS_MOVED = 12;
/** A Monday, late enough that the corpus's first two days are a new source's backfill. */
const START = Date.parse('2026-06-15T06:00:00Z') + WEEKS_MOVED * WEEK;
/** One group's hour is repeated by its clocks, and the other's is skipped. Three readers are in both. */
const GROUPS: CastGroup[] = [
  {
    slug: 'lake-lab',
    topics: ['rlvr', 'reasoning'],
    timeZone: 'America/Chicago',
    hour: 1,
    organiser: addressOf(0),
    leaver: addressOf(12),
    latecomer: addressOf(28),
    others: [1, 2, 4, 5, 6, 7, 8, 21, 26, 42, 49, 77].map(addressOf),
  },
  {
    slug: 'gulf-lab',
    topics: ['robot-policies', 'world-models'],
    timeZone: 'Australia/Adelaide',
    hour: 2,
    organiser: addressOf(36),
    leaver: addressOf(24),
    latecomer: addressOf(88),
    others: [0, 2, 9, 18, 20, 26, 45, 50, 114, 140].map(addressOf),
  },
];
const CAST = { readers: 200, uncapped: 20, groups: GROUPS };

/** What a record holds besides what was seen from outside. */
interface Notes {
  stack: string;
  tags: Evidence['tags'];
  readings: Map<number, GaugeSample>;
}

function readCorpus(): SimulatedPaper[] {
  const file = readFileSync(corpusPath(positionals[0] ?? assetPath('..', 'shared')));
  const lines = gunzipSync(file).toString().trim().split('\n');
  const served = lines.filter((_, index) => index % Number(options.every) === 0);
  return served.map((line) => {
    const { arxivId, title, abstract, authors, categories, publishedAt } = JSON.parse(line);
    return { arxivId, title, abstract, authors, categories, announcedOn: publishedAt };
  });
}

async function startStack(): Promise<Environment> {
  if (options.stack === 'embedded') {
    await prepareBlankDatabase();
    return { OFFPRINT_DATA_DIR: blankDataFolder() };
  }
  if (options.stack !== 'postgres') throw new Error('--stack is embedded or postgres');
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  if (!postgres || !redis) throw new Error('This needs PostgreSQL and Redis installed');
  return { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
}

async function record(folder: string): Promise<void> {
  const span = { from: START, until: START + Number(options.weeks) * WEEK };
  const papers = withLaterLives(
    weeksLater(readCorpus(), WEEKS_MOVED).filter(
      ({ announcedOn }) => Date.parse(announcedOn) < span.until,
    ),
    { revised: 0.1, featured: 0.06 },
  );
  const topics = readdirSync(assetPath('seeds', 'topics')).map((file) => parse(file).name);
  const [stack, tags] = [await startStack(), await tagVersions(papers)];
  const measure = startGauges();
  const notes: Notes = { stack: options.stack, tags, readings: new Map([[0, await measure()]]) };
  await runReplay({
    papers,
    stack,
    folder,
    script: writeScript({ ...CAST, topics }, span),
    async onWeek({ instance }, weeks): Promise<void> {
      notes.readings.set(weeks, await measure(instance.db));
      writeFileSync(join(folder, 'notes'), serialize(notes));
      const { user, system } = process.cpuUsage();
      console.error(`Week ${weeks}, after ${Math.round((user + system) / 1e6)} s of CPU`);
    },
  });
}

/** Prints each verdict, and returns whether every planted fault was caught. */
function tryPlants(evidence: Evidence, violations: Violation[], isFull: boolean): boolean {
  const caught = Object.entries(PLANTS).map(([name, catches]) => {
    try {
      const isCaught = catches(evidence, violations);
      console.log(`Planted ${name}: ${isCaught ? 'caught' : 'MISSED'}.`);
      return isCaught;
    } catch (error) {
      if (!(error instanceof NoPlace)) throw error;
      console.log(`Found no place for ${name}.`);
      return !isFull;
    }
  });
  return caught.every(Boolean);
}

/** Prints the report, and returns whether the run passed. */
function judge(folder: string): boolean {
  const { stack, tags, readings }: Notes = deserialize(readFileSync(join(folder, 'notes')));
  const evidence = { ...readRecord(folder), tags };
  const { span, published, mails, posts } = evidence;
  const [violations, counts] = [check(evidence), Object.entries(tally(evidence))];
  console.log(`${published.length} papers, ${CAST.readers} readers, ${stack} stack.\n`);
  console.log(weeklyTable(evidence, violations, readings), '\n');
  for (const [name, count] of counts) console.log(`${name}: ${count}`);
  console.log(
    `\n${mails.length} mails, ${posts.length} posts, and ${violations.length} violations.`,
  );
  for (const { at, promise, reader = 'anyone', detail } of violations.slice(0, 50))
    console.error(`${new Date(at).toISOString()} ${promise} for ${reader}: ${detail}`);
  const isFull = span.until - span.from >= FULL_WEEKS * WEEK;
  const isTried = !isFull || counts.every(([, count]) => count > 0);
  return tryPlants(evidence, violations, isFull) && isTried && violations.length === 0;
}

async function main(): Promise<void> {
  if (options.keep) mkdirSync(options.keep);
  const folder = options.check ?? options.keep ?? scratchFolder();
  if (!options.check) await record(folder);
  if (!judge(folder)) process.exitCode = 1;
}

try {
  await main();
} finally {
  await cleanUp();
}
