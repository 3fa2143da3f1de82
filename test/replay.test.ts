import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import { ABOUT, blankDataFolder, onPostgres, onRedis } from '@offprint/testing';
import { addDays } from '@offprint/time';
import { expect, it } from 'vitest';
import { tagVersions, withLaterLives } from '../bench/replay/catalogue.ts';
import { check } from '../bench/replay/checker/check.ts';
import { DAY, type Evidence } from '../bench/replay/checker/evidence.ts';
import { PLANTS } from '../bench/replay/plants.ts';
import { runReplay } from '../bench/replay/run.ts';
import { writeScript } from '../bench/replay/script.ts';

const PATIENCE = { timeout: 400_000 };
const START = Date.parse('2026-07-13T06:00:00Z');
const CATEGORIES = [
  ['cs.CL', 'cs.RO'],
  ['cs.CV', 'cs.AI'],
  ['stat.ML', 'cs.LG'],
];

const papers = withLaterLives(
  [-3, 0, 1, 2, 3, 4, 7, 8, 9].flatMap((day) =>
    Array.from({ length: 12 }, (_, place) => ({
      arxivId: `2607.${10_300 + day * 100 + place}`,
      title: `Invented paper ${place} of day ${day}`,
      abstract: Object.values(ABOUT)[place % 4] ?? '',
      authors: [`Author ${day} ${place}`],
      categories: CATEGORIES[place % 3] ?? [],
      announcedOn: addDays('2026-07-13', day),
    })),
  ),
  { revised: 0.3, featured: 0.3 },
);
const script = writeScript(
  { readers: 12, uncapped: 4, topics: ['rlvr', 'speech', 'multimodal-agents'] },
  { from: START, until: START + 10 * DAY },
);

let tags: ReturnType<typeof tagVersions> | undefined;
let embedded: Promise<Evidence> | undefined;

async function replayOn(stack: Environment): Promise<Evidence> {
  tags ??= tagVersions(papers);
  return { tags: await tags, ...(await runReplay({ papers, script, stack })) };
}

function embeddedReplay(): Promise<Evidence> {
  embedded ??= replayOn({ OFFPRINT_DATA_DIR: blankDataFolder() });
  return embedded;
}

function expectPromisesKept(evidence: Evidence): void {
  expect(check(evidence)).toEqual([]);
  expect(evidence.actions).toHaveLength(script.actions.length);
  expect(evidence.mails.length).toBeGreaterThan(50);
  expect(new Set(evidence.sightings.map(({ kind }) => kind)).size).toBe(4);
}

it('keeps its promises for ten days on the embedded stack', PATIENCE, async () => {
  expectPromisesKept(await embeddedReplay());
});

it('keeps its promises for ten days on PostgreSQL and Redis', PATIENCE, async (context) => {
  expectPromisesKept(
    await replayOn({ ...(await onPostgres(context)), ...(await onRedis(context)) }),
  );
});

it.for([
  ['a paper left out', 'gap'],
  ['a digest left out', 'gap'],
  ['a paper sent again', 'repeat'],
  ['a mail after unsubscribing', 'consent'],
] as const)('has a checker that catches %s', PATIENCE, async ([name, promise]) => {
  const violations = check(PLANTS[name](await embeddedReplay()));
  expect(violations.map((violation) => violation.promise)).toContain(promise);
});

it('has a checker that notices a day that was never fetched', PATIENCE, async () => {
  const evidence = await embeddedReplay();
  const sightings = evidence.sightings.filter(({ day }) => day !== '2026-07-14');
  const unfetched = check({ ...evidence, sightings }).filter(({ reader }) => !reader);
  expect(unfetched).toHaveLength(12);
});

it('has a checker that shares no code with Offprint', () => {
  const folder = assetPath('bench', 'replay', 'checker');
  const sources = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  expect(new Set(sources.join('').match(/(?<= from ')(?!\.\/)[^']+/g))).toEqual(new Set(['luxon']));
});
