import { UserError } from '@offprint/errors';
import { addDays, after, dayIn, daysBetween, growingWait, MINUTE, timeOn } from '@offprint/time';
import { adapterOf } from './adapters/kinds.ts';
import { type Coverage, coverageOf, isGap, nextReading, recordCoverage } from './coverage.ts';
import { FetchError } from './fetching/fetch-error.ts';
import {
  type DayResult,
  type Ingest,
  needsOperator,
  readDay,
  WAIT_FOR_OPERATOR,
} from './read-day.ts';
import type { Source } from './sources.ts';

export interface PollOptions {
  /** Also read today, and every unsettled day, whether or not they are due. */
  force?: boolean;
  backfill?: boolean;
  /** Read these days instead, skipping those that are settled. */
  range?: { from: string; to: string };
  onDay?(result: DayResult, progress: { done: number; total: number }): void;
}

type Known = Map<string, Coverage>;

function timeToRead(known: Known, day: string, now: Date): number {
  const coverage = known.get(day);
  return coverage ? (nextReading(coverage)?.getTime() ?? Number.POSITIVE_INFINITY) : +now;
}

function daysToRead(source: Source, known: Known, now: Date, options: PollOptions): string[] {
  const { zone, hasHistory } = adapterOf(source.kind);
  const today = dayIn(zone, now);
  const isOpen = (day: string): boolean => timeToRead(known, day, now) < Number.POSITIVE_INFINITY;
  if (options.range) {
    if (!hasHistory) throw new UserError(`${source.name} cannot be asked for past days`);
    const { from, to } = options.range;
    return daysBetween(from, to).filter((day) => day <= today && isOpen(day));
  }
  if (!hasHistory) return [today];
  const isDue = (day: string): boolean => {
    if (options.force) return day === today || isOpen(day);
    return timeToRead(known, day, now) <= +now;
  };
  // Newest first: this morning's mail matters more than last week's gap.
  const days = new Set([...daysBetween(source.coversFrom, today), ...known.keys()]);
  return [...days].filter(isDue).sort().reverse();
}

/** Whether the next day's request would only fail in the same way. */
function stopsPoll({ error }: DayResult): boolean {
  return error !== undefined && !(error instanceof FetchError && error.fault === 'refused');
}

async function record(ingest: Ingest, known: Known, coverage: Coverage): Promise<void> {
  await recordCoverage(ingest.db, coverage);
  known.set(coverage.day, coverage);
}

function blankDay(source: Source, day: string, now: Date): Coverage {
  return {
    source: source.name,
    day,
    state: 'failed',
    entries: 0,
    detail: null,
    fingerprint: null,
    attempts: 0,
    checkedAt: now,
    recheckAt: null,
    refetchAt: null,
  };
}

/** A source with no history shows only its present, which may or may not reach over missed days. */
async function settlePast(
  ingest: Ingest,
  source: Source,
  known: Known,
  result: DayResult,
): Promise<void> {
  for (const day of daysBetween(source.coversFrom, addDays(result.coverage.day, -1))) {
    const before = known.get(day) ?? blankDay(source, day, ingest.clock.now());
    if (known.get(day)?.recheckAt === null) continue;
    const verdict: Partial<Coverage> = result.closesGap
      ? { state: 'complete', detail: 'Covered by a later reading' }
      : {
          state: 'partial',
          detail: 'Not read that day, and the feed no longer reaches back to it',
        };
    await record(ingest, known, {
      ...before,
      ...(isGap(before) ? verdict : {}),
      recheckAt: null,
      refetchAt: null,
    });
  }
}

async function scheduleNextPoll(
  ingest: Ingest,
  source: Source,
  failure: Pick<DayResult, 'error'> | undefined,
): Promise<void> {
  // Read afresh, as an operator may have asked for a day while the poll ran.
  const known = await coverageOf(ingest.db, source.name);
  const now = ingest.clock.now();
  const { zone, hasHistory } = adapterOf(source.kind);
  const today = dayIn(zone, now);
  const days = hasHistory ? [...daysBetween(source.coversFrom, today), ...known.keys()] : [today];
  const wanted = Math.min(...days.map((day) => timeToRead(known, day, now)));
  const failures = failure ? source.failures + 1 : 0;
  const rest = needsOperator(failure?.error)
    ? WAIT_FOR_OPERATOR
    : growingWait(failures, MINUTE, 20 * MINUTE);
  const rested = Math.max(wanted, +now + (failure ? rest : 0));
  // arXiv's feeds roll over at midnight in New York. Only the source itself can put that poll off.
  const tomorrow = after(timeOn(addDays(today, 1), 0, zone), 2 * MINUTE);
  const asked = failure?.error instanceof FetchError ? failure.error.retryAt : undefined;
  const nextPollAt = new Date(Math.max(Math.min(rested, +tomorrow), asked?.getTime() ?? 0));
  await ingest.db
    .updateTable('sources')
    .set({ failures, nextPollAt })
    .where('name', '=', source.name)
    .execute();
}

/** So that the days behind a failure show as gaps, and not as days that nobody wanted. */
async function recordUntried(
  ingest: Ingest,
  source: Source,
  known: Known,
  days: string[],
  failedDay: string,
): Promise<void> {
  const now = ingest.clock.now();
  const detail = `Not tried, after ${failedDay} failed`;
  for (const day of days.filter((each) => !known.has(each)))
    await record(ingest, known, { ...blankDay(source, day, now), detail, recheckAt: now });
}

async function readDays(
  ingest: Ingest,
  source: Source,
  options: PollOptions,
): Promise<DayResult[]> {
  const known = await coverageOf(ingest.db, source.name);
  const { hasHistory } = adapterOf(source.kind);
  const days = daysToRead(source, known, ingest.clock.now(), options);
  const results: DayResult[] = [];
  for (const day of days) {
    ingest.signal?.throwIfAborted();
    const backfill = options.backfill === true || (!options.range && day < source.newsFrom);
    const result = await readDay(ingest, { source, day, backfill, known });
    results.push(result);
    options.onDay?.(result, { done: results.length, total: days.length });
    if (stopsPoll(result)) {
      if (!options.range) await recordUntried(ingest, source, known, days, day);
      break;
    }
    if (isGap(result.coverage)) continue;
    if (!hasHistory) await settlePast(ingest, source, known, result);
    // The source is back, so its gaps need not sit out their waits.
    if (hasHistory && source.failures > 0 && !options.range) {
      const gaps = [...known.values()].filter((gap) => isGap(gap) && !days.includes(gap.day));
      days.push(...gaps.map((gap) => gap.day));
    }
  }
  return results;
}

/** Reads every day of a source that is due, and sets the time of its next poll. */
export async function pollSource(
  ingest: Ingest,
  source: Source,
  options: PollOptions = {},
): Promise<DayResult[]> {
  if (options.range) return readDays(ingest, source, options);
  const results = await readDays(ingest, source, options).catch(async (error) => {
    // Left due, a source that trips a bug of ours would be fetched again at every tick.
    if (!ingest.signal?.aborted) await scheduleNextPoll(ingest, source, { error: undefined });
    throw error;
  });
  await scheduleNextPoll(ingest, source, results.find(stopsPoll));
  return results;
}
