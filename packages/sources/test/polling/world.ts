import type { Environment } from '@offprint/config';
import {
  type SimulatedPaper,
  type SourceSimulator,
  startSourceSimulator,
  type TestInstance,
  testClock,
  testInstance,
} from '@offprint/testing';
import { daysBetween, isWeekend } from '@offprint/time';
import { expect } from 'vitest';
import { type Coverage, isGap } from '../../src/coverage.ts';
import { createHttp } from '../../src/fetching/http.ts';
import { pollSource } from '../../src/poll.ts';
import type { Ingest } from '../../src/read-day.ts';
import { dueSources, listSources } from '../../src/sources.ts';

export const ARXIV = 'arxiv-cs.AI';
export const HUB = 'huggingface';

export interface World extends TestInstance {
  ingest: Ingest;
  simulator: SourceSimulator;
  papers: SimulatedPaper[];
}

export function ingestOf(instance: TestInstance): Ingest {
  return { ...instance, http: createHttp(instance), settings: instance.settings.sources };
}

/** So many on each weekday of July or August 2026. The first of each day is on Hugging Face too. */
export function inventPapers(from: string, to: string, perDay = 2): SimulatedPaper[] {
  const days = daysBetween(from, to).filter((day) => !isWeekend(day));
  return days.flatMap((day) =>
    Array.from({ length: perDay }, (_, at) => ({
      arxivId: `26${day.slice(5, 7)}.${String(Number(day.slice(8)) * 3000 + at).padStart(5, '0')}`,
      title: `Moth ${at} of ${day}`,
      abstract: 'We count moths.',
      authors: ['Ida Tamm'],
      categories: ['cs.AI'],
      announcedOn: day,
      ...(at === 0 ? { huggingface: { day, upvotes: 72 } } : {}),
    })),
  );
}

/** A new install at `start`, with only the named sources enabled. */
export async function startWorld(
  start: string,
  papers: SimulatedPaper[],
  sources = [ARXIV],
  environment: Environment = {},
): Promise<World> {
  const clock = testClock(start);
  const simulator = await startSourceSimulator({ clock, papers });
  const instance = await testInstance({ ...simulator.sourceSettings, ...environment }, clock);
  const others = instance.db.updateTable('sources').where('name', 'not in', sources);
  await others.set({ enabled: false }).execute();
  // Waits move the clock and take no real time, as nothing else runs meanwhile.
  clock.sleep = async (milliseconds) => clock.advance(milliseconds);
  return { ...instance, ingest: ingestOf(instance), simulator, papers };
}

export async function coverage({ db }: TestInstance, source = ARXIV): Promise<Coverage[]> {
  return db
    .selectFrom('coverage')
    .selectAll()
    .where('source', '=', source)
    .orderBy('day')
    .execute();
}

/** By month and day, such as `07-31`. */
export async function states(world: TestInstance, source = ARXIV): Promise<Record<string, string>> {
  const days = await coverage(world, source);
  return Object.fromEntries(days.map(({ day, state }) => [day.slice(5), state]));
}

export async function standings({ db }: TestInstance): Promise<Record<string, string>> {
  const rows = await db.selectFrom('listings').select(['externalId', 'standing']).execute();
  return Object.fromEntries(rows.map(({ externalId, standing }) => [externalId, standing]));
}

function listedBy({ papers }: World, { source, day, checkedAt }: Coverage): string[] {
  const isListed = ({ announcedOn, huggingface: hub }: SimulatedPaper): boolean =>
    source === HUB
      ? hub?.day === day && new Date(day).setUTCHours(hub.hour ?? 2) < +checkedAt
      : announcedOn === day;
  return papers.filter(isListed).map((paper) => paper.arxivId);
}

/** A day that is not marked as a gap holds all that its source listed when it was read. */
export async function expectTruthfulCoverage(world: World): Promise<void> {
  const rows = await world.db.selectFrom('listings').select(['source', 'externalId']).execute();
  const stored = new Set(rows.map(({ source, externalId }) => `${source} ${externalId}`));
  for (const day of await world.db.selectFrom('coverage').selectAll().execute()) {
    const name = `${day.source} ${day.day} at ${world.clock.now().toISOString()}`;
    if (isGap(day)) expect(day.detail, name).toBeTruthy();
    else {
      const listed = listedBy(world, day);
      const missing = listed.filter((id) => !stored.has(`${day.source} ${id}`));
      expect([day.state, missing], name).toEqual([listed.length > 0 ? 'complete' : 'empty', []]);
    }
  }
}

/**
 * Polls each source whenever it asks to be, as the service does, and checks coverage after each poll.
 * `tick` is the least time between rounds: a long one makes days pass quickly.
 */
export async function runUntil(world: World, time: string, tick = 0): Promise<void> {
  const { db, clock, ingest } = world;
  const end = Date.parse(time);
  while (+clock.now() < end) {
    for (const source of await dueSources(db, clock.now())) await pollSource(ingest, source);
    await expectTruthfulCoverage(world);
    const enabled = (await listSources(db)).filter((source) => source.enabled);
    const next = Math.min(...enabled.map((source) => +source.nextPollAt));
    clock.set(new Date(Math.max(+clock.now(), Math.min(end, Math.max(next, +clock.now() + tick)))));
  }
}

/** Each paper of the days that are covered is stored once by each source, under its own day. */
export async function expectEverythingStored(world: World): Promise<void> {
  const days = await world.db.selectFrom('coverage').selectAll().execute();
  expect(days.filter(isGap)).toEqual([]);
  const wanted = days.flatMap((day) =>
    listedBy(world, { ...day, checkedAt: world.clock.now() }).map(
      (id) => `${day.source} ${day.day} ${id}`,
    ),
  );
  const rows = await world.db.selectFrom('listings').selectAll().execute();
  const stored = rows.map((row) => `${row.source} ${row.listedOn} ${row.arxivId}`);
  expect(stored.sort()).toEqual(wanted.sort());
}
