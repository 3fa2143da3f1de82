import { createSource, editSource, enableSource, removeSource } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { type NewSource, SOURCE_KINDS, type SourceChanges, sourceHealth } from '@offprint/sources';
import { shortTime } from '@offprint/wording';
import { Argument, type Command } from 'commander';
import { withInstance } from '../lifetime.ts';
import { inform, print, printDone, printJson, printTable } from '../terminal.ts';

const MARKS = { complete: '#', partial: '+', empty: '.', failed: 'X' };
const DAYS_SHOWN = 14;

async function list({ db, clock }: Instance, json: boolean): Promise<void> {
  const health = await sourceHealth(db, clock.now(), DAYS_SHOWN);
  if (json)
    return printJson(
      health.map(({ source: { name, kind, target, enabled }, days }) => ({
        name,
        kind,
        target,
        enabled,
        coverage: days.flatMap(({ day, coverage: found }) =>
          found ? { day, state: found.state, entries: found.entries, detail: found.detail } : [],
        ),
      })),
    );
  printTable([
    ['NAME', 'KIND', 'TARGET', `LAST ${DAYS_SHOWN} DAYS`, 'NEXT POLL', 'LATEST GAP'],
    ...health.map(({ source, days, gaps: [gap] }) => [
      source.name,
      source.kind,
      source.target,
      days.map(({ coverage }) => (coverage ? MARKS[coverage.state] : '-')).join(''),
      source.enabled ? shortTime(source.nextPollAt) : 'disabled',
      gap && `${gap.day}: ${gap.detail}`,
    ]),
  ]);
  inform('# complete, + partial, . empty, X failed, - not read');
}

async function add(instance: Instance, wanted: NewSource): Promise<void> {
  const { name } = await createSource(instance, 'command', wanted);
  print(`Added ${name}. A running service fetches it now; otherwise run: offprint ingest ${name}`);
}

async function setEnabled(instance: Instance, given: string, enabled: boolean): Promise<void> {
  const { name } = await enableSource(instance, 'command', given, enabled);
  print(`${name} is ${enabled ? 'enabled' : 'disabled'}`);
}

export function register(program: Command): void {
  const sources = program.command('sources').description('list, add, change and remove sources');
  sources
    .command('list')
    .description('show each source and its coverage')
    .option('--json', 'print JSON')
    .action(({ json = false }: { json?: boolean }) =>
      withInstance((instance) => list(instance, json)),
    );
  sources
    .command('add')
    .description('add a source')
    .addArgument(new Argument('<kind>').choices(SOURCE_KINDS))
    .argument(
      '[target]',
      'an arXiv category, an OpenReview venue id, an ACL collection or the address of a feed',
    )
    .option('--name <name>', 'what to call it')
    .action((kind: string, target: string | undefined, { name }: { name?: string }) =>
      withInstance((instance) => add(instance, { kind, target, name })),
    );
  sources
    .command('edit <name>')
    .description("correct a source's target or name, and keep its papers")
    .option('--target <target>', 'what to read instead')
    .option('--name <name>', 'what to call it instead')
    .action((name: string, changes: SourceChanges) =>
      withInstance(async (instance) =>
        printDone(await editSource(instance, 'command', name, changes)),
      ),
    );
  sources
    .command('remove <name>')
    .description('forget a source that you added, and keep its papers')
    .action((name: string) =>
      withInstance(async (instance) => printDone(await removeSource(instance, 'command', name))),
    );
  sources
    .command('disable <name>')
    .description('stop fetching a source, and keep its papers')
    .action((name: string) => withInstance((instance) => setEnabled(instance, name, false)));
  sources
    .command('enable <name>')
    .description('fetch a disabled source again')
    .action((name: string) => withInstance((instance) => setEnabled(instance, name, true)));
}
