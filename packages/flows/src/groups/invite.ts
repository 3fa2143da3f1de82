import { type Database, inTransaction } from '@offprint/database';
import { invitationsMailed, queueMail } from '@offprint/delivery';
import {
  type Group,
  type GroupInvitation,
  insertInvitation,
  judge,
  lockGroup,
  membersOf,
  openInvitations,
  type Role,
} from '@offprint/subscribers';
import type { Needs } from '../needs.ts';

type InviteNeeds = Needs<'db' | 'clock' | 'settings'>;

export type InvitationOutcome =
  'invited' | 'already-member' | 'already-invited' | 'unsubscribed' | 'suppressed' | 'erased';

export interface JudgedInvitee {
  email: string;
  outcome: InvitationOutcome;
  isSubscribed: boolean;
}

export type OpenInvitation = GroupInvitation & { wasMailed: boolean };

export async function invitationsOf(
  { db, clock, settings }: InviteNeeds,
  group: Pick<Group, 'id'>,
): Promise<OpenInvitation[]> {
  const open = await openInvitations(db, { groupId: group.id }, clock.now());
  const ids = open.map(({ id }) => id);
  const mailed = await invitationsMailed(db, ids, settings.mail.relay !== undefined);
  return open.map((invitation) => ({ ...invitation, wasMailed: mailed.has(invitation.id) }));
}

/** What inviting would do for each distinct address. `again` is for those who left, or were invited, and have asked. */
export async function judgeInvitees(
  needs: InviteNeeds,
  group: Pick<Group, 'id'>,
  emails: string[],
  again = false,
): Promise<JudgedInvitee[]> {
  const { db, clock, settings } = needs;
  const addresses = (people: { email: string }[]): Set<string> =>
    new Set(people.map(({ email }) => email.toLowerCase()));
  const members = addresses(await membersOf(db, group.id));
  const invited = addresses((await invitationsOf(needs, group)).filter((each) => each.wasMailed));
  const distinct = new Map(emails.map((email) => [email.toLowerCase(), email]));
  const people = [...distinct.values()].map((email) => ({ email, standing: 'active' as const }));
  const terms = { addedBy: undefined, defaults: settings.signup.defaults, again };
  return (await judge(db, people, terms, clock.now())).map(({ email, outcome: standing }) => {
    const key = email.toLowerCase();
    let outcome: InvitationOutcome = invited.has(key) && !again ? 'already-invited' : 'invited';
    if (standing === 'unsubscribed' || standing === 'suppressed' || standing === 'erased')
      outcome = standing;
    if (members.has(key)) outcome = 'already-member';
    return { email, outcome, isSubscribed: standing === 'already-subscribed' };
  });
}

/** Runs `work` while nothing else changes who is in the group. */
export function withGroupLocked<T>(
  database: Database,
  group: Pick<Group, 'id'>,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  return inTransaction(database, async (db) => {
    await lockGroup(db, group.id);
    return work(db);
  });
}

/** Call it in a transaction, so that an invitation and its mail commit together. */
export async function saveInvitation(
  { db, clock }: Needs<'db' | 'clock'>,
  group: Group,
  { email, role, isMailed }: { email: string; role: Role; isMailed: boolean },
): Promise<void> {
  const now = clock.now();
  const { id } = await insertInvitation(db, { groupId: group.id, email, role, createdAt: now });
  if (isMailed)
    await queueMail(db, [{ kind: 'group-invitation', recipient: email, invitationId: id }], now);
}
