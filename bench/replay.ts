import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import { blankDataFolder, prepareBlankDatabase } from '../packages/testing/src/data-folder.ts';
import { cleanUp } from '../packages/testing/src/scratch.ts';
import { startPostgres, startRedis } from '../packages/testing/src/servers.ts';
import type { SimulatedPaper } from '../packages/testing/src/source-simulator.ts';
import { corpusPath } from './corpus.ts';
import { tagVersions, withLaterLives } from './replay/catalogue.ts';
import { check } from './replay/checker/check.ts';
import type { Evidence } from './replay/checker/evidence.ts';
import { digestIn, kindOf } from './replay/checker/reader.ts';
import { startGauges } from './replay/gauges.ts';
import { NoPlace } from './replay/places.ts';
import { PLANTS } from './replay/plants.ts';
import { runReplay, WEEK } from './replay/run.ts';
import { addressOf, writeScript } from './replay/script.ts';
import { weeklyTable } from './replay/table.ts';

// npm run replay -- [--stack embedded|postgres] [--weeks N] [--every N] [--keep FOLDER] [SHARED]
// One stack to a run, so that neither is charged with the other's memory.
// `--every 3` serves a third of each day's papers, for a quicker run.

/** A shorter run may have no pause that outlasts the look-back. */
const FULL_WEEKS = 10;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    stack: { type: 'string', default: 'embedded' },
    weeks: { type: 'string', default: String(FULL_WEEKS) },
    every: { type: 'string', default: '1' },
    keep: { type: 'string' },
  },
});

/** A Monday, late enough that the corpus's first two days are a new source's backfill. */
const START = Date.parse('2026-06-15T06:00:00Z');
const CAST = { readers: 200, uncapped: 20 };
/** A daily reader with no cap, a daily reader who votes, and a weekly reader. */
const KEPT_READERS = [0, 42, 88];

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

/** Saves the last week's digests, as text. */
function keepDigests({ mails, span }: Evidence, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const reader of KEPT_READERS) {
    const texts = mails
      .filter((mail) => mail.to === addressOf(reader) && kindOf(mail) === 'digest')
      .filter(({ at }) => at >= span.until - WEEK)
      .map(({ subject, text }) => `Subject: ${subject}\n\n${text}`);
    writeFileSync(join(folder, `reader${reader}.txt`), texts.join('\n\n'));
  }
}

function describeUncapped({ mails }: Evidence): string {
  const readers = Array.from({ length: CAST.uncapped }, (_, index) => addressOf(index));
  const digests = mails.filter((mail) => readers.includes(mail.to) && kindOf(mail) === 'digest');
  const cut = digests.filter((mail) => digestIn(mail).more > 0);
  return `Readers with no cap had ${digests.length} digests, of which ${cut.length} were cut to fit.`;
}

/** Prints the verdicts, and returns whether the real mail passed and every planted fault failed. */
function judge(evidence: Evidence, violations: ReturnType<typeof check>): boolean {
  console.log(`\n${evidence.mails.length} mails, and ${violations.length} violations.`);
  console.log(describeUncapped(evidence));
  for (const { at, promise, reader = 'anyone', detail } of violations.slice(0, 50))
    console.error(`${new Date(at).toISOString()} ${promise} for ${reader}: ${detail}`);
  const caught = Object.entries(PLANTS).map(([name, plant]) => {
    try {
      const isCaught = check(plant(evidence)).length > violations.length;
      console.log(`Planted ${name}: ${isCaught ? 'caught' : 'MISSED'}.`);
      return isCaught;
    } catch (error) {
      if (!(error instanceof NoPlace)) throw error;
      console.log(`Found no place for ${name}.`);
      return Number(options.weeks) < FULL_WEEKS;
    }
  });
  return violations.length === 0 && caught.every(Boolean);
}

async function main(): Promise<void> {
  const span = { from: START, until: START + Number(options.weeks) * WEEK };
  const papers = withLaterLives(
    readCorpus().filter(({ announcedOn }) => Date.parse(announcedOn) < span.until),
    { revised: 0.1, featured: 0.06 },
  );
  const topics = readdirSync(assetPath('seeds', 'topics')).map((file) => parse(file).name);
  const [stack, measure] = [await startStack(), startGauges()];
  const readings = new Map([[0, await measure()]]);
  const seen = await runReplay({
    papers,
    stack,
    script: writeScript({ ...CAST, topics }, span),
    async onWeek({ instance }, weeks): Promise<void> {
      readings.set(weeks, await measure(instance.db));
      const { user, system } = process.cpuUsage();
      console.error(`Week ${weeks}, after ${Math.round((user + system) / 1e6)} s of CPU`);
    },
  });
  const evidence = { ...seen, tags: await tagVersions(papers) };
  if (options.keep) keepDigests(evidence, options.keep);
  const violations = check(evidence);
  console.log(`${papers.length} papers, ${CAST.readers} readers, ${options.stack} stack.\n`);
  console.log(weeklyTable(evidence, violations, readings));
  if (!judge(evidence, violations)) process.exitCode = 1;
}

try {
  await main();
} finally {
  await cleanUp();
}
