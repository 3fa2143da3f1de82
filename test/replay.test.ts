import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import { ABOUT, blankDataFolder, onPostgres, onRedis, scratchFolder } from '@offprint/testing';
import { addDays } from '@offprint/time';
import { expect, it } from 'vitest';
import { tagVersions, withLaterLives } from '../bench/replay/catalogue.ts';
import { check } from '../bench/replay/checker/check.ts';
import { DAY, type Evidence, HOUR } from '../bench/replay/checker/evidence.ts';
import { afterVotersDigest, postponed } from '../bench/replay/places.ts';
import { PLANTS } from '../bench/replay/plants.ts';
import { readRecord } from '../bench/replay/record.ts';
import { runReplay } from '../bench/replay/run.ts';
import { addressOf, type Planned, type Script, writeScript } from '../bench/replay/script.ts';

const PATIENCE = { timeout: 400_000 };
/** Clocks go back in Cairo on the Thursday night, and in America on the Sunday. */
const MONDAY = '2026-10-26';
const START = Date.parse(`${MONDAY}T06:00:00Z`);
const CATEGORIES = [
  ['cs.CL', 'cs.RO'],
  ['cs.CV', 'cs.AI'],
  ['stat.ML', 'cs.LG'],
];

const papers = withLaterLives(
  [-3, 0, 1, 2, 3, 4, 7, 8, 9].flatMap((day) =>
    Array.from({ length: 12 }, (_, place) => ({
      arxivId: `${day < 7 ? 2610 : 2611}.${10_300 + day * 100 + place}`,
      title: `Invented paper ${place} of day ${day}`,
      abstract: Object.values(ABOUT)[place % 4] ?? '',
      authors: [`Author ${day} ${place}`],
      categories: CATEGORIES[place % 3] ?? [],
      announcedOn: addDays(MONDAY, day),
    })),
  ),
  { revised: 0.3, featured: 0.3 },
);
const group = {
  slug: 'kettle-lab',
  topics: ['rlvr'],
  timeZone: 'Africa/Cairo',
  hour: 9,
  organiser: addressOf(5),
  leaver: addressOf(0),
  latecomer: addressOf(4),
  others: [2, 7, 8].map(addressOf),
};
const tenDays = writeScript(
  { readers: 12, uncapped: 4, topics: ['rlvr', 'speech', 'multimodal-agents'], groups: [group] },
  { from: START, until: START + 10 * DAY },
);

function pause(reader: number, at: number, untilDay: number): Planned {
  const wishes = { pausedUntil: addDays(MONDAY, untilDay) };
  return { does: 'change', wishes, reader: addressOf(reader), at, moment: 'curated' };
}

/** Two weeks switched off cost nothing to play, and let pauses outlast the look-back. */
const script: Script = {
  ...tenDays,
  span: { from: START, until: START + 26 * DAY },
  downtimes: [...tenDays.downtimes, { from: START + 10 * DAY, until: START + 24 * DAY }],
  actions: [
    ...tenDays.actions,
    ...[2, 4, 9].map((reader) => pause(reader, START + 7 * DAY, 24)),
    // Again, after the first pause has ended and before its catch-up.
    pause(9, START + 24 * DAY + 6 * HOUR, 25),
  ],
};

let tags: ReturnType<typeof tagVersions> | undefined;
let embedded: Promise<Evidence> | undefined;

async function replayOn(stack: Environment): Promise<Evidence> {
  tags ??= tagVersions(papers);
  const folder = scratchFolder();
  await runReplay({ papers, script, stack, folder });
  return { tags: await tags, ...readRecord(folder) };
}

function embeddedReplay(): Promise<Evidence> {
  embedded ??= replayOn({ OFFPRINT_DATA_DIR: blankDataFolder() });
  return embedded;
}

function expectPromisesKept(evidence: Evidence): void {
  expect(check(evidence)).toEqual([]);
  expect(evidence.actions).toHaveLength(script.actions.length);
  expect(evidence.votes.length).toBeGreaterThan(20);
  expect(evidence.mails.length).toBeGreaterThan(50);
  expect(new Set(evidence.sightings.map(({ kind }) => kind)).size).toBe(4);
}

it('keeps its promises on the embedded stack', PATIENCE, async () => {
  expectPromisesKept(await embeddedReplay());
});

it('keeps its promises on PostgreSQL and Redis', PATIENCE, async (context) => {
  expectPromisesKept(
    await replayOn({ ...(await onPostgres(context)), ...(await onRedis(context)) }),
  );
});

it.for(Object.entries(PLANTS))('has a checker that catches %s', PATIENCE, async ([, catches]) => {
  expect(catches(await embeddedReplay(), [])).toBe(true);
});

it(
  "has a checker that allows a voter's silent day, if the next digest makes it up",
  PATIENCE,
  async () => {
    const evidence = await embeddedReplay();
    expect(check(postponed(evidence, afterVotersDigest(evidence, true), 'passedOver'))).toEqual([]);
  },
);

it('has a checker that notices a day that was never fetched', PATIENCE, async () => {
  const evidence = await embeddedReplay();
  const sightings = evidence.sightings.filter(({ day }) => day !== addDays(MONDAY, 1));
  const unfetched = check({ ...evidence, sightings }).filter(({ reader }) => !reader);
  expect(unfetched).toHaveLength(12);
});

it('has a checker that shares no code with Offprint', () => {
  const folder = assetPath('bench', 'replay', 'checker');
  const sources = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  expect(new Set(sources.join('').match(/(?<= from ')(?!\.\/)[^']+/g))).toEqual(new Set(['luxon']));
});
