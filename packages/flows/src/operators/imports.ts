import { batches } from '@offprint/collections';
import { invitationsInOutbox, invitedIntoGroups, queueMail } from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import {
  admit,
  type ImportOutcome,
  type Judged,
  judge,
  LEFT_BY_FILE,
  type Listed,
  readAddress,
  type Terms,
} from '@offprint/subscribers';
import { checkSlugs, listTopics, readTopicFolders, type TopicDefinition } from '@offprint/topics';
import { oneLine } from '@offprint/wording';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { leave } from '../readers/membership.ts';

export interface ImportOptions {
  confirmed?: boolean;
  /** Slugs, for readers who come with none. */
  topics?: string;
  addedBy?: string;
  again?: boolean;
}

interface Run {
  dryRun?: boolean;
  signal?: AbortSignal;
  onProgress?(people: number): void;
  onJudged?(person: Judged): void;
}

export type Tally = Partial<Record<ImportOutcome, number>>;

const BATCH_SIZE = 2000;

export const IMPORT_OUTCOMES: Record<ImportOutcome, string> = {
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

export function describeTally(tally: Tally): string[] {
  return (Object.keys(IMPORT_OUTCOMES) as ImportOutcome[]).flatMap((outcome) =>
    tally[outcome] ? `${tally[outcome].toLocaleString('en')} ${IMPORT_OUTCOMES[outcome]}` : [],
  );
}

/** With the operator's own, even if no service has stored them since their files were written. */
export async function currentTopics({
  db,
  settings,
}: Needs<'db' | 'settings'>): Promise<TopicDefinition[]> {
  const all = [...(await listTopics(db)), ...(await readTopicFolders([settings.topicsDir])).topics];
  return [...new Map(all.map((topic) => [topic.slug, topic])).values()];
}

export function termsOf(
  { settings }: Needs<'settings'>,
  topics: TopicDefinition[],
  options: ImportOptions,
): Terms {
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

/** Once there is a relay, an invitation in the outbox counts for nothing. */
async function termsFor(
  { db, clock, settings }: Needs<'db' | 'clock' | 'settings'>,
  people: Listed[],
  terms: Terms,
): Promise<Terms> {
  const hasRelay = settings.mail.relay !== undefined;
  const emails = people.map(({ email }) => email);
  return {
    ...terms,
    unsentInvitations: hasRelay ? await invitationsInOutbox(db, emails) : [],
    invitedIntoGroups: await invitedIntoGroups(db, emails, { now: clock.now(), hasRelay }),
  };
}

/** A sign-up and its mail commit together, so a run that is cut short loses and repeats nothing. */
function importBatch(
  { db: database, clock, settings }: Needs<'db' | 'clock' | 'settings'>,
  people: Listed[],
  terms: Terms,
): Promise<Judged[]> {
  const now = clock.now();
  return database.transaction().execute(async (db) => {
    const own = await termsFor({ db, clock, settings }, people, terms);
    const { judged, invitations } = await admit(db, people, own, now);
    const mails = invitations.map(({ id, email }) => ({
      kind: 'invitation' as const,
      recipient: email,
      signupId: id,
    }));
    await queueMail(db, mails, now);
    for (const { outcome, subscriberId } of judged)
      if (outcome === 'removed' && subscriberId !== null)
        await leave({ db, clock }, subscriberId, LEFT_BY_FILE);
    return judged;
  });
}

/** Stops between batches at the signal, and returns what was done until then. */
export async function importPeople(
  instance: Needs<'db' | 'clock' | 'settings'>,
  by: Operator,
  people: Listed[],
  terms: Terms,
  { dryRun, signal, onProgress, onJudged }: Run = {},
): Promise<Tally> {
  const tally: Tally = {};
  for (const batch of batches(people, BATCH_SIZE)) {
    if (signal?.aborted) break;
    const judged = await (dryRun
      ? judge(instance.db, batch, await termsFor(instance, batch, terms), instance.clock.now())
      : importBatch(instance, batch, terms));
    for (const person of judged) {
      tally[person.outcome] = (tally[person.outcome] ?? 0) + 1;
      onJudged?.(person);
    }
    onProgress?.(batch.length);
  }
  if (!dryRun && CHANGES.some((outcome) => tally[outcome]))
    await recorded(instance, by, `Imported subscribers: ${describeTally(tally).join('; ')}`);
  return tally;
}

/** What the operator is told after inviting anyone. */
export function invitationNote({ settings }: Needs<'settings'>): string {
  return settings.mail.relay
    ? 'They are listed as invited until they accept'
    : 'No relay is set, so the mail stays in the outbox';
}

/** Invites one reader, or with `confirmed` subscribes them. `done` is undefined if nothing changed. */
export async function addReader(
  needs: Needs<'db' | 'clock' | 'settings'>,
  by: Operator,
  address: string,
  options: ImportOptions,
): Promise<{ email: string; outcome: ImportOutcome; done?: Done }> {
  const email = readAddress(address);
  const terms = termsOf(needs, await currentTopics(needs), options);
  const [{ outcome }] = (await importBatch(needs, [{ email, standing: 'active' }], terms)) as [
    Judged,
  ];
  if (!CHANGES.includes(outcome)) return { email, outcome };
  const note = invitationNote(needs);
  const done = await (outcome === 'added'
    ? recorded(needs, by, 'Added a subscriber')
    : recorded(needs, by, 'Invited a reader', note));
  return { email, outcome, done };
}
