import { UserError } from '@offprint/errors';
import {
  addReader,
  currentTopics,
  describeTally,
  IMPORT_OUTCOMES,
  type ImportOptions,
  importPeople,
  termsOf,
} from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import {
  type List,
  MAX_LIST_MEGABYTES,
  readList,
  readMeanings,
  UnclearListError,
} from '@offprint/subscribers';
import type { TopicDefinition } from '@offprint/topics';
import { count } from '@offprint/wording';
import { type Command, Option } from 'commander';
import { naming, readInput } from '../input.ts';
import { stopSignal, withInstance } from '../lifetime.ts';
import { inform, print, progressBar } from '../terminal.ts';

interface Options extends ImportOptions {
  dryRun?: boolean;
  unsubscribed?: boolean;
  means?: string[];
}

function readExplained(bytes: Buffer, topics: TopicDefinition[], { means = [] }: Options): List {
  try {
    return readList(bytes, topics, readMeanings(means));
  } catch (error) {
    if (!(error instanceof UnclearListError)) throw error;
    throw new UserError(
      `${error.message}.\nOr leave the file as it is, and choose with --means "${error.statement}"`,
    );
  }
}

function reportReading(
  name: string,
  { badRows, ignoredColumns }: List,
  topics: TopicDefinition[],
): void {
  if (ignoredColumns.length > 0)
    inform(`${name}: ignored the columns ${ignoredColumns.join(', ')}`);
  for (const { line, reason } of badRows) inform(`${name}: line ${line}: ${reason}`);
  const slugs = topics.map(({ slug }) => slug).sort();
  if (badRows.some(({ reason }) => reason.startsWith('Unknown topic')))
    inform(`The topics are ${slugs.join(', ')}`);
}

function explainInvitations({ settings }: Instance): void {
  const destination = settings.mail.relay ? 'the relay' : 'the outbox, as no SMTP_URL is set';
  inform(`Invitations are queued. A running service hands them to ${destination}`);
}

async function importFile(
  instance: Instance,
  name: string,
  bytes: Buffer,
  options: Options,
): Promise<void> {
  const { dryRun, unsubscribed } = options;
  const topics = await currentTopics(instance);
  const terms = termsOf(instance, topics, options);
  const list = await naming(name, () => readExplained(bytes, topics, options));
  reportReading(name, list, topics);
  if (list.people.length === 0) throw new UserError(`${name}: no row could be imported`);
  for (const person of list.people)
    if (unsubscribed && ['active', 'unconfirmed'].includes(person.standing))
      person.standing = 'unsubscribed';

  const signal = stopSignal();
  const bar = progressBar('Importing', list.people.length);
  const run = { dryRun, signal, onProgress: bar.advance };
  const tally = await importPeople(instance, 'command', list.people, terms, run).finally(bar.stop);
  if (dryRun) print('Dry run: nothing was changed. An import would give:');
  for (const line of describeTally(tally)) print(line);
  if (list.repeats > 0) print(`${count(list.repeats, 'repeated row')} skipped`);
  if (list.badRows.length > 0) print(`${count(list.badRows.length, 'bad row')} skipped`);
  if (tally.invited && !dryRun) explainInvitations(instance);
  signal.throwIfAborted();
}

async function add(instance: Instance, address: string, options: Options): Promise<void> {
  const { email, outcome } = await addReader(instance, 'command', address, options);
  if (outcome === 'suppressed')
    throw new UserError(
      `${email} is suppressed after a bounce or complaint. To undo that, run: offprint bounces lift ${email}`,
    );
  if (outcome === 'unsubscribed' || outcome === 'erased')
    throw new UserError(
      `${email} left earlier, so it was not added. If they ask to come back, invite them with --again and without --confirmed`,
    );
  print(`${email}: ${IMPORT_OUTCOMES[outcome]}`);
  if (outcome === 'invited') explainInvitations(instance);
}

function withTerms(command: Command): Command {
  return command
    .option('--confirmed', 'consent was given already: subscribe at once, and send no invitation')
    .option('--topics <slugs>', 'topics for readers with none, instead of OFFPRINT_DEFAULT_TOPICS')
    .option('--added-by <name>', 'who added the reader, as the first digest will say');
}

export function registerImport(subscribers: Command): void {
  withTerms(subscribers.command('import'))
    .description('invite or subscribe the readers in a CSV file')
    .argument('<file>', 'with an "email" column and perhaps "topics"; - for standard input')
    .addOption(new Option('--unsubscribed', 'everyone in the file has left').conflicts('confirmed'))
    .option(
      '--means <text=meaning>',
      'what a column or a status word means, when the import asks; may be repeated',
      (statement: string, earlier: string[] = []) => [...earlier, statement],
    )
    .option('--dry-run', 'say what would happen, and change nothing')
    .action(async (path: string, options: Options) => {
      const bytes = await readInput(path, MAX_LIST_MEGABYTES);
      const name = path === '-' ? 'stdin' : path;
      await withInstance((instance) => importFile(instance, name, bytes, options));
    });
  withTerms(subscribers.command('add <address>'))
    .description('invite or subscribe one reader')
    .addOption(
      new Option(
        '--again',
        'invite someone who left or lost their invitation, at their request',
      ).conflicts('confirmed'),
    )
    .action((address: string, options: Options) =>
      withInstance((instance) => add(instance, address, options)),
    );
}
