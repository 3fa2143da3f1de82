import type { SourceSettings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { addDays, after, type Clock, dayIn, growingWait, HOUR, MINUTE } from '@offprint/time';
import { count, oneLine } from '@offprint/wording';
import type { DayFinding, DayRequest } from './adapters/adapter.ts';
import { adapterOf } from './adapters/kinds.ts';
import { type Coverage, isGap, recordCoverage } from './coverage.ts';
import { FetchError } from './fetching/fetch-error.ts';
import type { Http } from './fetching/http.ts';
import { storeDocument } from './listings.ts';
import { listSources, type Source } from './sources.ts';

export interface Ingest {
  db: Database;
  clock: Clock;
  http: Http;
  settings: SourceSettings;
  signal?: AbortSignal;
}

export interface DayResult {
  coverage: Coverage;
  /** Listings that were not stored before. */
  added: number;
  closesGap: boolean;
  error: UserError | undefined;
}

export interface DayTask {
  source: Source;
  day: string;
  backfill: boolean;
  known: Map<string, Coverage>;
}

interface Tally {
  ids: Set<string>;
  added: number;
  setAside: number;
}

/** A wrong category or a missing account stays wrong, and repeated sign-ins can lock an account. */
export const WAIT_FOR_OPERATOR = 6 * HOUR;

export function needsOperator(error: UserError | undefined): boolean {
  return error !== undefined && !(error instanceof FetchError);
}

function readingFor(ingest: Ingest, task: DayTask, tally: Tally): DayRequest {
  const { db, clock } = ingest;
  const { source, day, known } = task;
  return {
    http: ingest.http,
    settings: ingest.settings,
    signal: ingest.signal,
    target: source.target,
    day,
    today: dayIn(adapterOf(source.kind).zone, clock.now()),
    newsFrom: source.newsFrom,
    known,
    validators: source.validators,
    async keep(document, options = {}): Promise<number> {
      const { added } = await storeDocument(db, document, {
        source: source.name,
        backfill: task.backfill || options.backfill === true,
        day: options.otherDay ? null : day,
        now: clock.now(),
      });
      tally.added += added;
      tally.setAside = Math.max(tally.setAside, document.setAside.length);
      if (!options.otherDay) for (const entry of document.entries) tally.ids.add(entry.externalId);
      return added;
    },
    async remember(validators): Promise<void> {
      await db.updateTable('sources').set({ validators }).where('name', '=', source.name).execute();
    },
  };
}

function judge(
  task: DayTask,
  { day, today }: DayRequest,
  finding: DayFinding,
  tally: Tally,
  now: Date,
): Coverage {
  const previous = task.known.get(day);
  const entries = finding.entries ?? Math.max(tally.ids.size, previous?.entries ?? 0);
  const notes = [
    finding.detail,
    tally.setAside > 0 ? `${count(tally.setAside, 'entry', 'entries')} set aside` : undefined,
  ];
  const common = {
    source: task.source.name,
    day,
    entries,
    detail: oneLine(notes.filter(Boolean).join('. ')) || null,
    fingerprint: finding.fingerprint ?? (entries > 0 ? previous?.fingerprint : null) ?? null,
    checkedAt: now,
    refetchAt: null,
  };
  if (finding.whole) {
    const recheckAt = finding.rereadIn === undefined ? null : after(now, finding.rereadIn);
    return { ...common, state: entries > 0 ? 'complete' : 'empty', attempts: 0, recheckAt };
  }
  // A day that was not due is no less whole because a needless reading failed.
  if (previous?.refetchAt && !(previous.recheckAt && previous.recheckAt <= now))
    return { ...previous, refetchAt: null, detail: oneLine(`A refetch failed: ${common.detail}`) };
  if (previous && !isGap(previous) && previous.recheckAt === null) return previous;
  const attempts = (previous?.attempts ?? 0) + 1;
  const longest = day >= addDays(today, -1) ? 30 * MINUTE : 12 * HOUR;
  const wait = Math.max(growingWait(attempts, MINUTE, longest), finding.rereadIn ?? 0);
  const recheckAt = after(now, wait);
  return { ...common, state: entries > 0 ? 'partial' : 'failed', attempts, recheckAt };
}

/** Reads one source-day, and records what is now known about it in `task.known` and the database. */
export async function readDay(ingest: Ingest, task: DayTask): Promise<DayResult> {
  const tally: Tally = { ids: new Set(), added: 0, setAside: 0 };
  const reading = readingFor(ingest, task, tally);
  let error: UserError | undefined;
  const finding = await adapterOf(task.source.kind)
    .read(reading)
    .catch((thrown): DayFinding => {
      if (!(thrown instanceof UserError)) throw thrown;
      error = thrown;
      const rereadIn = needsOperator(thrown) ? WAIT_FOR_OPERATOR : undefined;
      return { whole: false, detail: thrown.message, rereadIn };
    });
  const { name, target } = task.source;
  if (!(await listSources(ingest.db)).some((each) => each.name === name && each.target === target))
    throw new UserError(`${name} was changed or removed while it was being read`);
  const coverage = judge(task, reading, finding, tally, ingest.clock.now());
  await recordCoverage(ingest.db, coverage);
  task.known.set(task.day, coverage);
  return { coverage, added: tally.added, closesGap: finding.closesGap === true, error };
}
