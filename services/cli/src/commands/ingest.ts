import { existsSync } from 'node:fs';
import { isLoopback } from '@offprint/config';
import { LOOK_BACK } from '@offprint/digests';
import { UserError } from '@offprint/errors';
import { ingestFor } from '@offprint/flows';
import { describeDay } from '@offprint/ingest';
import type { Instance } from '@offprint/instance';
import { countPapers } from '@offprint/papers';
import {
  adapterOf,
  fetchDocument,
  fillAbstracts,
  gatesFor,
  importDocument,
  isGap,
  listSources,
  type ParsedDocument,
  type PollOptions,
  pollSource,
  type Source,
} from '@offprint/sources';
import { addDays, DAY, dayIn } from '@offprint/time';
import { count } from '@offprint/wording';
import type { Command } from 'commander';
import { curateNow } from '../curating.ts';
import { dayArgument, readDocument, reportSetAside } from '../input.ts';
import { stopSignal, withInstance } from '../lifetime.ts';
import { inform, print, progressBar } from '../terminal.ts';

interface Options {
  from?: string;
  to?: string;
  backfill?: boolean;
}

/** One run of the command. Each target adds to `listings`, or to `failures`, and the rest go on. */
interface Run extends Pick<PollOptions, 'range'> {
  instance: Instance;
  signal: AbortSignal;
  backfill: boolean;
  listings: number;
  failures: string[];
}

/** The day on which arXiv opened. */
const FIRST_DAY = '1991-08-14';
const OFFLINE = 'OFFPRINT_OFFLINE is set, so nothing is fetched';

function planOf(
  { from, to, backfill = false }: Options,
  now: Date,
): Pick<Run, 'range' | 'backfill'> {
  if (!from && to) throw new UserError('--to needs --from');
  if (!from) return { backfill };
  const today = dayIn('UTC', now);
  const range = { from, to: to && to < today ? to : today };
  if (from > today) throw new UserError('--from is later than today');
  if (from > range.to) throw new UserError('--from is later than --to');
  if (from < FIRST_DAY) throw new UserError(`No source goes back before ${FIRST_DAY}`);
  const isLong = range.to > addDays(from, LOOK_BACK / DAY);
  if (isLong && !backfill)
    inform(`A range of over ${LOOK_BACK / DAY} days is stored without mailing`);
  return { range, backfill: backfill || isLong };
}

async function readTarget({ instance, signal }: Run, target: string): Promise<ParsedDocument> {
  if (!/^https?:\/\//i.test(target)) return readDocument(target);
  if (!URL.canParse(target)) throw new UserError(`${target} is not a valid address`);
  if (instance.settings.offline && !isLoopback(new URL(target).hostname))
    throw new UserError(`${target}: ${OFFLINE}`);
  const document = await fetchDocument(ingestFor(instance).http, {
    url: target,
    gates: gatesFor(target),
    signal,
  });
  reportSetAside(target, document);
  return document;
}

async function ingestDocument(run: Run, target: string): Promise<void> {
  const { db, clock } = run.instance;
  const document = await readTarget(run, target);
  const { added, changed } = await importDocument(db, document, {
    backfill: run.backfill,
    now: clock.now(),
  });
  run.listings += added + changed;
  print(
    `${target}: ${count(document.entries.length, 'listing')} (${added} new, ${changed} changed)`,
  );
}

async function ingestSources(run: Run, sources: Source[]): Promise<void> {
  if (run.instance.settings.offline) throw new UserError(`${OFFLINE}. Name a file to ingest`);
  const totals = new Map<Source, number>();
  const lines: string[] = [];
  const bar = progressBar('Fetching days', sources.length);
  const poll = (source: Source): Promise<unknown> =>
    pollSource(ingestFor(run.instance, run.signal), source, {
      force: true,
      range: run.range,
      backfill: run.backfill,
      onDay(result, { total }): void {
        totals.set(source, total);
        bar.setTotal(sources.reduce((sum, each) => sum + (totals.get(each) ?? 1), 0));
        bar.advance(1);
        run.listings += result.added;
        (isGap(result.coverage) ? run.failures : lines).push(describeDay(result));
        if (result.error && !isGap(result.coverage))
          run.failures.push(`Could not fetch ${source.name} again: ${result.error.message}`);
      },
    });
  const results = await Promise.allSettled(sources.map((source) => attempt(run, poll(source))));
  bar.stop();
  for (const line of lines.sort()) print(line);
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

async function attempt(run: Run, work: Promise<unknown>): Promise<void> {
  await work.catch((error) => {
    if (!(error instanceof UserError)) throw error;
    run.failures.push(error.message);
  });
}

/** A word can be a source's name, its category (`cs.AI`), or a kind (`arxiv`) for all enabled ones. */
function sortTargets(
  all: Source[],
  targets: string[],
  hasRange: boolean,
): { sources: Source[]; documents: string[] } {
  const usual = all.filter(
    (source) => source.enabled && (!hasRange || adapterOf(source.kind).hasHistory),
  );
  if (targets.length === 0) return { sources: usual, documents: [] };
  const named = (target: string): Source[] =>
    all.filter(({ name, kind, enabled }) =>
      [name, name.replace(`${kind}-`, ''), ...(enabled ? [kind] : [])].some(
        (word) => word.toLowerCase() === target.toLowerCase(),
      ),
    );
  const documents = targets.filter((target) => named(target).length === 0);
  const unknown = documents.find((target) => !/^-$|[/\\]/.test(target) && !existsSync(target));
  if (unknown)
    throw new UserError(
      `"${unknown}" is not a file or a source. The sources are ${all.map(({ name }) => name).join(', ')}`,
    );
  if (hasRange && documents.length > 0)
    throw new UserError('--from and --to apply to sources, not to files or addresses');
  return { sources: [...new Set(targets.flatMap(named))], documents };
}

async function ingest(instance: Instance, targets: string[], options: Options): Promise<void> {
  const { db, clock, settings } = instance;
  const run: Run = {
    ...planOf(options, clock.now()),
    instance,
    signal: stopSignal(),
    listings: 0,
    failures: [],
  };
  const { sources, documents } = sortTargets(
    await listSources(db),
    targets,
    run.range !== undefined,
  );
  for (const target of documents) await attempt(run, ingestDocument(run, target));
  if (sources.length > 0) await attempt(run, ingestSources(run, sources));
  // Without their abstracts the papers are still stored, and the service asks again later.
  if (!settings.offline)
    await fillAbstracts(ingestFor(instance, run.signal)).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      inform(`Some abstracts are still missing: ${error.message}`);
    });
  await curateNow(instance, run.listings, run.signal);
  if (run.failures.length > 0) {
    const advice = run.range ? ['Run the same command again to carry on'] : [];
    throw new UserError([...run.failures, ...advice].join('\n'));
  }
  print(`${count(await countPapers(db), 'paper')} stored in all`);
}

export function register(program: Command): void {
  program
    .command('ingest')
    .description('store and curate listings from sources, addresses or files')
    .argument(
      '[targets...]',
      'names of sources, addresses or files; by default every enabled source',
    )
    .option(
      '--from <day>',
      'the first day to fetch; days that are already whole are skipped',
      dayArgument,
    )
    .option('--to <day>', 'the last day to fetch; by default today', dayArgument)
    .option('--backfill', 'store without mailing')
    .action((targets: string[], options: Options) =>
      withInstance((instance) => ingest(instance, targets, options)),
    );
}
