import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '@offprint/assets';
import type { Environment } from '@offprint/config';
import { ABOUT, blankDataFolder, onPostgres, onRedis } from '@offprint/testing';
import { addDays } from '@offprint/time';
import { expect, it } from 'vitest';
import { tagVersions, withLaterLives } from '../bench/replay/catalogue.ts';
import { check } from '../bench/replay/checker/check.ts';
import { DAY, type Evidence, HOUR } from '../bench/replay/checker/evidence.ts';
import { afterVotersDigest, postponed } from '../bench/replay/places.ts';
import { PLANTS } from '../bench/replay/plants.ts';
import { runReplay } from '../bench/replay/run.ts';
import { addressOf, type Planned, type Script, writeScript } from '../bench/replay/script.ts';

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
const tenDays = writeScript(
  { readers: 12, uncapped: 4, topics: ['rlvr', 'speech', 'multimodal-agents'] },
  { from: START, until: START + 10 * DAY },
);

function pause(reader: number, at: number, untilDay: number): Planned {
  const wishes = { pausedUntil: addDays('2026-07-13', untilDay) };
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
  return { tags: await tags, ...(await runReplay({ papers, script, stack })) };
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

const VERDICTS: Record<keyof typeof PLANTS, RegExp> = {
  'a paper left out': /^gap: lacks/m,
  'a digest left out': /^gap: no digest/m,
  'a paper sent again': /^repeat: .* came again/m,
  'a mail after unsubscribing': /^consent/m,
  'a paper counted and not on the web': /^gap: counts \d+ more, and the web has 0/m,
  "a voter's paper in neither the mail nor the web": /^gap: lacks/m,
  "a voter's silent day never made up": /^gap: lacks/m,
  'a paper mailed after a vote on it': /^stray: .* was voted on/m,
  'a pick that is not news': /^stray: .* is not news/m,
  'a pick sent again': /^repeat: .* came again/m,
  'a paper held back from every match': /^gap: .* with room for more/m,
  'a silent day despite every match': /^gap: no digest/m,
  'a catch-up of only 15 days': /^gap: lacks/m,
};

it.for(Object.keys(PLANTS) as (keyof typeof PLANTS)[])(
  'has a checker that catches %s',
  PATIENCE,
  async (name) => {
    const violations = check(PLANTS[name](await embeddedReplay()));
    const verdict = violations.map(({ promise, detail }) => `${promise}: ${detail}`).join('\n');
    expect(verdict).toMatch(VERDICTS[name]);
  },
);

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
  const sightings = evidence.sightings.filter(({ day }) => day !== '2026-07-14');
  const unfetched = check({ ...evidence, sightings }).filter(({ reader }) => !reader);
  expect(unfetched).toHaveLength(12);
});

it('has a checker that shares no code with Offprint', () => {
  const folder = assetPath('bench', 'replay', 'checker');
  const sources = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  expect(new Set(sources.join('').match(/(?<= from ')(?!\.\/)[^']+/g))).toEqual(new Set(['luxon']));
});
