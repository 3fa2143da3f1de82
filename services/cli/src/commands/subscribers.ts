import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { describeError, UserError } from '@offprint/errors';
import { exportSubscribers, removeReader } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import {
  LISTED_STATUSES,
  type ListedSubscriber,
  type ListFilter,
  readAddress,
  searchSubscribers,
  subscriberPages,
} from '@offprint/subscribers';
import { shortTime } from '@offprint/wording';
import { type Command, Option } from 'commander';
import { withInstance } from '../lifetime.ts';
import { inform, print, printJson, printTable } from '../terminal.ts';
import { registerImport } from './subscribers-import.ts';

type ExportOptions = ListFilter & { overwrite?: boolean };

async function list({ db }: Instance, filter: ListFilter & { json?: boolean }): Promise<void> {
  const readers: ListedSubscriber[] = [];
  for await (const page of subscriberPages(db, filter)) readers.push(...page);
  if (filter.json) return printJson(readers);
  if (readers.length === 0) return inform('No subscribers were found');
  printTable([
    ['EMAIL', 'STATUS', 'HOUR', 'TOPICS'],
    ...readers.map(({ email, status, hour, timeZone, topics }) => [
      email,
      status,
      `${String(hour).padStart(2, '0')}:00 ${timeZone}`,
      topics.join(' '),
    ]),
  ]);
}

async function listInvited(
  { db, clock }: Instance,
  search: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  const all = { offset: 0, limit: Number.MAX_SAFE_INTEGER };
  const invited = await searchSubscribers(db, { search, status: 'invited' }, all, clock.now());
  if (json) return printJson(invited);
  if (invited.length === 0) return inform('No open invitations were found');
  printTable([
    ['EMAIL', 'INVITED'],
    ...invited.map(({ email, createdAt }) => [email, shortTime(createdAt)]),
  ]);
}

async function exportTo(
  instance: Instance,
  path: string,
  { overwrite, ...filter }: ExportOptions,
): Promise<void> {
  const present = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (present?.isFile() && present.size > 0 && !overwrite)
    throw new UserError(`${path} exists. Add --overwrite to replace it`);
  await exportSubscribers(instance, 'command', filter, (csv) =>
    path === '-'
      ? pipeline(csv, process.stdout, { end: false })
      : pipeline(csv, createWriteStream(path, { mode: 0o600 })).catch((error) => {
          throw new UserError(`Cannot write ${path}: ${describeError(error)}`);
        }),
  );
}

async function remove(instance: Instance, address: string, erasing: boolean): Promise<void> {
  const email = readAddress(address);
  await removeReader(instance, 'command', email, { erasing });
  print(`${email}: ${erasing ? 'erased' : 'unsubscribed'}`);
}

function statusOption(): Option {
  return new Option('--status <status>', 'only those with this status').choices(LISTED_STATUSES);
}

export function register(program: Command): void {
  const subscribers = program
    .command('subscribers')
    .description('import, export, list, add and remove subscribers');
  registerImport(subscribers);
  subscribers
    .command('export')
    .description('write every subscriber as CSV')
    .argument('[file]', 'where to write; - for standard output', '-')
    .addOption(statusOption())
    .option('--overwrite', 'replace the file if it exists')
    .action((path: string, options: ExportOptions) =>
      withInstance((instance) => exportTo(instance, path, options)),
    );
  subscribers
    .command('list')
    .description('show subscribers')
    .argument('[search]', 'part of an address')
    .addOption(statusOption())
    .addOption(new Option('--invited', 'those yet to accept an invitation').conflicts('status'))
    .option('--json', 'print JSON')
    .action(
      (search: string | undefined, options: ListFilter & { json?: boolean; invited?: boolean }) =>
        withInstance((instance) =>
          options.invited
            ? listInvited(instance, search, options)
            : list(instance, { ...options, search }),
        ),
    );
  subscribers
    .command('remove <address>')
    .description('unsubscribe a reader, or withdraw an invitation')
    .option('--erase', 'also delete everything that is kept on them')
    .action((address: string, options: { erase?: boolean }) =>
      withInstance((instance) => remove(instance, address, options.erase ?? false)),
    );
}
