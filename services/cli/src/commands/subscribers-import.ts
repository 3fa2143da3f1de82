import { UserError } from '@offprint/errors';
import type { Instance } from '@offprint/instance';
import { recordAction } from '@offprint/operations';
import {
  type ImportOutcome,
  type List,
  MAX_LIST_MEGABYTES,
  readAddress,
  readList,
  type Terms,
} from '@offprint/subscribers';
import { checkSlugs, listTopics, readTopicFolders, type TopicDefinition } from '@offprint/topics';
import { count, oneLine } from '@offprint/wording';
import { type Command, Option } from 'commander';
import { importPeople, type Tally } from '../importing.ts';
import { naming, readInput } from '../input.ts';
import { stopSignal, withInstance } from '../lifetime.ts';
import { inform, print, progressBar } from '../terminal.ts';

interface Options {
  confirmed?: boolean;
  topics?: string;
  addedBy?: string;
  dryRun?: boolean;
  unsubscribed?: boolean;
  again?: boolean;
}

const FATES: Record<ImportOutcome, string> = {
  added: 'added',
  invited: 'invited',
  remembered: 'kept as unsubscribed, as the file says',
  removed: 'unsubscribed, as the file says',
  stayed: 'still subscribed despite the file, having subscribed here themselves',
  'already-subscribed': 'already subscribed',
  'already-invited': 'already invited',
  unconfirmed: 'skipped: never confirmed, according to the file',
  unsubscribed: 'skipped: unsubscribed earlier',
  suppressed: 'skipped: suppressed after a bounce or complaint',
  erased: 'skipped: erased, withdrawn or moved to another address',
};
const CHANGES: ImportOutcome[] = ['added', 'invited', 'remembered', 'removed'];

function describe(tally: Tally): string[] {
  return (Object.keys(FATES) as ImportOutcome[]).flatMap((outcome) =>
    tally[outcome] ? `${tally[outcome].toLocaleString('en')} ${FATES[outcome]}` : [],
  );
}

/** With the operator's own, even if no service has stored them since their files were written. */
async function currentTopics({ db, settings }: Instance): Promise<TopicDefinition[]> {
  const all = [...(await listTopics(db)), ...(await readTopicFolders([settings.topicsDir])).topics];
  return [...new Map(all.map((topic) => [topic.slug, topic])).values()];
}

function termsOf({ settings }: Instance, topics: TopicDefinition[], options: Options): Terms {
  const { signup, newsletter, mail } = settings;
  if (options.addedBy !== undefined && !options.confirmed)
    throw new UserError('--added-by needs --confirmed, since invited readers add themselves');
  const slugs = options.topics?.split(/[\s,;|]+/).filter(Boolean) ?? signup.defaults.topics;
  if (slugs.length === 0) throw new UserError('Name at least one topic with --topics');
  const operator = `The operator of ${newsletter.name} (${mail.from.address})`;
  return {
    addedBy: options.confirmed ? oneLine(options.addedBy ?? '', 200) || operator : undefined,
    defaults: { ...signup.defaults, topics: checkSlugs(topics, slugs) },
    again: options.again,
  };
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
  const list = await naming(name, () => readList(bytes, topics));
  reportReading(name, list, topics);
  if (list.people.length === 0) throw new UserError(`${name}: no row could be imported`);
  for (const person of list.people)
    if (unsubscribed && ['active', 'unconfirmed'].includes(person.standing))
      person.standing = 'unsubscribed';

  const signal = stopSignal();
  const bar = progressBar('Importing', list.people.length);
  const run = { dryRun, signal, onProgress: bar.advance };
  const tally = await importPeople(instance, list.people, terms, run).finally(bar.stop);
  if (dryRun) print('Dry run: nothing was changed. An import would give:');
  else if (CHANGES.some((outcome) => tally[outcome]))
    await recordAction(instance, 'command', `Imported subscribers: ${describe(tally).join('; ')}`);
  for (const line of describe(tally)) print(line);
  if (list.repeats > 0) print(`${count(list.repeats, 'repeated row')} skipped`);
  if (list.badRows.length > 0) print(`${count(list.badRows.length, 'bad row')} skipped`);
  if (tally.invited && !dryRun) explainInvitations(instance);
  signal.throwIfAborted();
}

async function add(instance: Instance, address: string, options: Options): Promise<void> {
  const email = readAddress(address);
  const terms = termsOf(instance, await currentTopics(instance), options);
  const tally = await importPeople(instance, [{ email, standing: 'active' }], terms);
  if (tally.suppressed)
    throw new UserError(
      `${email} is suppressed after a bounce or complaint. To undo that, run: offprint bounces lift ${email}`,
    );
  if (tally.unsubscribed || tally.erased)
    throw new UserError(
      `${email} left earlier, so it was not added. If they ask to come back, invite them with --again and without --confirmed`,
    );
  if (tally.added || tally.invited)
    await recordAction(
      instance,
      'command',
      tally.added ? 'Added a subscriber' : 'Invited a reader',
    );
  for (const outcome of Object.keys(tally) as ImportOutcome[]) print(`${email}: ${FATES[outcome]}`);
  if (tally.invited) explainInvitations(instance);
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
