import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import {
  confirmSignup,
  createSignup,
  deleteInvitation,
  type Group,
  type GroupInvitation,
  groupById,
  insertMember,
  openInvitations,
  type Subscriber,
  subscriberByAddress,
} from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import { topicNames } from '@offprint/topics';
import type { Needs } from '../needs.ts';
import { enforceRate } from '../rates.ts';
import { everyonesCap, type MailRequestNeeds, mailboxOf } from '../readers/mail-requests.ts';
import { checkDomain } from '../readers/sign-up.ts';
import { judgeInvitees, saveInvitation, withGroupLocked } from './invite.ts';
import {
  adoptGroupTaste,
  checkMemberName,
  type InGroup,
  offeredTopicsOf,
  requireOrganiser,
} from './members.ts';

type JoinNeeds = Needs<'db' | 'clock' | 'tokens' | 'settings'>;

const GROUP_CAP = { most: 50, window: DAY };
const ADDRESS_CAP = { most: 3, window: 7 * DAY };

export interface Invitee {
  email: string;
  outcome: 'invited' | 'already-member' | 'already-invited';
}

/**
 * An organiser invites all of the addresses or none. What they are told, and the caps, depend only on
 * what they can see in the group: never on whether an address subscribes, has left or has bounced.
 */
export function inviteColleagues(
  needs: MailRequestNeeds,
  by: InGroup,
  emails: string[],
): Promise<Invitee[]> {
  const { group } = by;
  requireOrganiser(by);
  if (emails.length > GROUP_CAP.most)
    throw new UserError(
      say('Invite up to {most, number} people in a day', { most: GROUP_CAP.most }),
    );
  for (const email of emails) checkDomain(needs, email);
  return withGroupLocked(needs.db, group, async (db) => {
    const { clock, settings, tokens } = needs;
    const own = { db, clock, settings, tokens };
    const open = await openInvitations(db, { groupId: group.id }, clock.now());
    const invitees: Invitee[] = [];
    for (const { email, outcome, isSubscribed } of await judgeInvitees(own, group, emails)) {
      const isOpen = open.some((each) => each.email.toLowerCase() === email.toLowerCase());
      const told = outcome === 'already-member' ? outcome : isOpen ? 'already-invited' : 'invited';
      invitees.push({ email, outcome: told });
      if (told !== 'invited') continue;
      await enforceRate(
        own,
        { key: `invitations of ${group.id}`, ...GROUP_CAP },
        say('invitations'),
      );
      await enforceRate(own, everyonesCap(own), say('requests for mail'));
      const toAddress = { key: `invitations to ${mailboxOf(email)}`, ...ADDRESS_CAP };
      await enforceRate(own, toAddress, say('invitations to {email}', { email }));
      // Under that policy, only the operator brings in new readers.
      const isAllowed = isSubscribed || settings.signup.policy !== 'invitation';
      const isMailed = outcome === 'invited' && isAllowed;
      await saveInvitation(own, group, { email, role: 'member', isMailed });
    }
    return invitees;
  });
}

export async function withdrawGroupInvitation(
  { db }: Needs<'db'>,
  by: InGroup,
  id: number,
): Promise<void> {
  requireOrganiser(by);
  await deleteInvitation(db, by.group.id, id);
}

export interface PendingInvitation {
  invitation: GroupInvitation;
  group: Group;
  /** The invitee's subscription, if they have or had one. */
  known: Subscriber | undefined;
  /** The slugs that a new subscription would have, and their names. */
  topics: string[];
  topicNames: (Message | string)[];
}

function lapsed(): UserError {
  const message = say(
    'This invitation has been used or withdrawn, or has lapsed. If you have joined, sign in to see your group',
  );
  return new UserError(message, { code: 'gone' });
}

/** What an invitation's link would accept. Reading it changes nothing. */
export async function pendingInvitation(
  needs: JoinNeeds,
  token: string,
): Promise<PendingInvitation> {
  const { db, clock, tokens, settings } = needs;
  const [id = 0] = tokens.verify('invitation', token) ?? [];
  const [invitation] = await openInvitations(db, { id }, clock.now());
  const group = invitation && (await groupById(db, invitation.groupId));
  if (!group) throw lapsed();
  const [own, names] = [await offeredTopicsOf(needs, group), await topicNames(db)];
  const topics = own.length > 0 ? own : settings.signup.defaults.topics;
  const known = await subscriberByAddress(db, invitation.email);
  return {
    invitation,
    group,
    known,
    topics,
    topicNames: topics.map((slug) => names.get(slug) ?? slug),
  };
}

/** The same way in as any other invitation's, with the same consent record. */
async function subscribe(
  { db, clock }: Needs<'db' | 'clock'>,
  { invitation: { email }, group: { hour, timeZone }, topics }: PendingInvitation,
  language: string,
): Promise<Subscriber> {
  const now = clock.now();
  const wishes = { email, topics, hour, timeZone, language };
  const signup = await createSignup(db, { ...wishes, invited: true, createdAt: now });
  const confirmation = await confirmSignup(db, signup.id, now);
  if (!('subscriber' in confirmation)) throw lapsed();
  return confirmation.subscriber;
}

/** Works once. Someone who does not get the digest is subscribed in the same commit. */
export async function acceptInvitation(
  needs: JoinNeeds,
  token: string,
  choices: { name: string; adoptTaste: boolean; language?: string },
): Promise<{ reader: Subscriber; group: Group }> {
  const pending = await pendingInvitation(needs, token);
  const [{ invitation, group, known }, { clock }] = [pending, needs];
  const name = checkMemberName(choices.name);
  return withGroupLocked(needs.db, group, async (db) => {
    if (!(await deleteInvitation(db, group.id, invitation.id))) throw lapsed();
    const reader =
      known?.status === 'active'
        ? known
        : await subscribe({ db, clock }, pending, choices.language ?? group.language);
    const member = { groupId: group.id, subscriberId: reader.id, name, role: invitation.role };
    await insertMember(db, { ...member, joinedAt: clock.now() });
    if (choices.adoptTaste) await adoptGroupTaste({ db, clock }, { reader, group });
    return { reader, group };
  });
}
