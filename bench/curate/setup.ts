import { readFileSync } from 'node:fs';
import { type Environment, readSettings } from '@offprint/config';
import { createLogger, type Instance, openInstance } from '@offprint/instance';
import { type Entry, parseDocument, storeDocument } from '@offprint/sources';
import { testClock } from '../../packages/testing/src/clock.ts';
import { scratchFolder } from '../../packages/testing/src/scratch.ts';
import { corpusPath } from '../corpus.ts';
import { cpuSeconds } from '../cpu.ts';

export const DAY_SIZE = 1000;

/** Seconds. */
export interface Cost {
  wall: number;
  cpu: number;
}

/** Oldest first. */
export function readCorpus(sharedDir: string): Entry[] {
  const { entries } = parseDocument(readFileSync(corpusPath(sharedDir)));
  return entries.sort((a, b) => (a.publishedOn ?? '').localeCompare(b.publishedOn ?? ''));
}

export function openStore(environment: Environment, today: string): Promise<Instance> {
  const own = { OFFPRINT_DATA_DIR: scratchFolder(), OFFPRINT_TOPICS_DIR: scratchFolder() };
  return openInstance(readSettings({ ...own, OFFPRINT_OFFLINE: '1', ...environment }), 'command', {
    clock: testClock(`${today}T06:00:00Z`),
    log: createLogger({ level: 'warn', format: 'text' }),
  });
}

/** Without a day, each entry is listed on its own. */
export async function store(
  { db, clock }: Instance,
  entries: Entry[],
  day?: string,
): Promise<void> {
  const listed = entries.map((entry) => ({ ...entry, listedOn: day ?? entry.publishedOn }));
  await storeDocument(
    db,
    { format: 'papers-file', entries: listed, setAside: [], day: null, total: null },
    { source: 'corpus', backfill: false, day: null, now: clock.now() },
  );
}

export async function costOf(work: () => Promise<unknown>): Promise<Cost> {
  const [cpu, wall] = [cpuSeconds(), performance.now()];
  await work();
  return { wall: (performance.now() - wall) / 1000, cpu: cpuSeconds() - cpu };
}
