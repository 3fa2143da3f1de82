import { found, UserError } from '@offprint/errors';
import {
  deleteGroup,
  deleteInvitation,
  deleteMember,
  type Group,
  groupBySlug,
  groupSchema,
  insertGroup,
  type ListedMember,
  membersOf,
  openInvitations,
  type Role,
  updateGroup,
  updateMember,
} from '@offprint/subscribers';
import { checkSlugs } from '@offprint/topics';
import { count, oneLine } from '@offprint/wording';
import anyAscii from 'any-ascii';
import type { z } from 'zod';
import { type Done, type Operator, recorded } from '../actors.ts';
import {
  type InvitationOutcome,
  type JudgedInvitee,
  judgeInvitees,
  saveInvitation,
  withGroupLocked,
} from '../groups/invite.ts';
import type { Needs } from '../needs.ts';
import { currentTopics, IMPORT_OUTCOMES, invitationNote } from './imports.ts';

type GroupNeeds = Needs<'db' | 'clock' | 'settings'>;
export type GroupFields = Partial<z.input<typeof groupSchema>>;

const MOST_INVITED_AT_ONCE = 1000;

export const INVITATION_OUTCOMES: Record<InvitationOutcome, string> = {
  ...IMPORT_OUTCOMES,
  'already-member': 'already a member',
};

/** For a group that is given only a name, in any script. */
export function slugOf(name: string): string {
  return (
    anyAscii(name)
      .toLowerCase()
      .slice(0, 40)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? ''
  );
}

export async function requireGroup({ db }: Needs<'db'>, slug: string): Promise<Group> {
  const group = await groupBySlug(db, slug);
  if (group) return group;
  throw new UserError(`There is no group "${oneLine(slug, 60)}"`, { code: 'not-found' });
}

async function checked(needs: GroupNeeds, fields: GroupFields): Promise<GroupFields> {
  const { data, error } = groupSchema.partial().safeParse(fields);
  if (error) throw new UserError(error.issues[0]?.message ?? error.message);
  return { ...data, topics: data.topics && checkSlugs(await currentTopics(needs), data.topics) };
}

export async function addGroup(
  needs: GroupNeeds,
  by: Operator,
  fields: GroupFields & { slug: string },
): Promise<Done & { group: Group }> {
  const { defaults } = needs.settings.signup;
  const { slug } = fields;
  const { name = slug, topics = [], interests = [], ...given } = await checked(needs, fields);
  const { hour = defaults.hour, timeZone = defaults.timeZone, length, language } = given;
  const values = { slug, name, topics, interests, hour, timeZone, length, language };
  const group = await insertGroup(needs.db, { ...values, createdAt: needs.clock.now() });
  if (!group) throw new UserError(`There is a group "${slug}" already`, { code: 'conflict' });
  return { ...(await recorded(needs, by, `Added the group ${slug}`)), group };
}

export async function editGroup(
  needs: GroupNeeds,
  by: Operator,
  slug: string,
  fields: Omit<GroupFields, 'slug'>,
): Promise<Done> {
  await updateGroup(needs.db, await requireGroup(needs, slug), await checked(needs, fields));
  return recorded(needs, by, `Changed the group ${slug}`);
}

export async function removeGroup(needs: GroupNeeds, by: Operator, slug: string): Promise<Done> {
  await deleteGroup(needs.db, (await requireGroup(needs, slug)).id);
  return recorded(needs, by, `Removed the group ${slug}`, 'Its members keep their own digests');
}

export function refuseTooManyInvitees(emails: string[]): void {
  if (emails.length > MOST_INVITED_AT_ONCE)
    throw new UserError(
      `Invite no more than ${count(MOST_INVITED_AT_ONCE, 'address', 'addresses')} into a group at once`,
      { code: 'too-large' },
    );
}

/**
 * Mails each address, as `readAddress` gives it, one invitation. The sign-up policy and the caps
 * do not bind the operator. `done` is undefined if nothing changed.
 */
export async function inviteToGroup(
  needs: GroupNeeds,
  by: Operator,
  slug: string,
  emails: string[],
  options: { role?: Role; again?: boolean; dryRun?: boolean } = {},
): Promise<{ invitees: JudgedInvitee[]; done?: Done }> {
  const { role = 'member', again, dryRun } = options;
  refuseTooManyInvitees(emails);
  const group = await requireGroup(needs, slug);
  if (dryRun) return { invitees: await judgeInvitees(needs, group, emails, again) };
  return withGroupLocked(needs.db, group, async (db) => {
    const own = { db, clock: needs.clock, settings: needs.settings };
    const invitees = await judgeInvitees(own, group, emails, again);
    const invited = invitees.filter(({ outcome }) => outcome === 'invited');
    if (invited.length === 0) return { invitees };
    for (const { email } of invited)
      await saveInvitation(own, group, { email, role, isMailed: true });
    const note = invitationNote(own);
    const action = `Invited ${count(invited.length, role)} to the group ${slug}`;
    return { invitees, done: await recorded(own, by, action, note) };
  });
}

function hasAddress(email: string): (person: { email: string }) => boolean {
  return (person) => person.email.toLowerCase() === email.toLowerCase();
}

async function memberAt({ db }: Needs<'db'>, group: Group, email: string): Promise<ListedMember> {
  return found((await membersOf(db, group.id)).find(hasAddress(email)), `member of ${group.slug}`);
}

/** Removes a member, or withdraws an invitation. */
export async function removeFromGroup(
  needs: GroupNeeds,
  by: Operator,
  slug: string,
  email: string,
): Promise<Done> {
  const [{ db, clock }, group] = [needs, await requireGroup(needs, slug)];
  const invited = await openInvitations(db, { groupId: group.id }, clock.now());
  if (await deleteInvitation(db, group.id, invited.find(hasAddress(email))?.id ?? 0))
    return recorded(needs, by, `Withdrew an invitation to the group ${slug}`);
  const member = await memberAt(needs, group, email);
  await withGroupLocked(db, group, (locked) => deleteMember(locked, member, clock.now()));
  return recorded(needs, by, `Removed subscriber ${member.subscriberId} from the group ${slug}`);
}

export async function setGroupRole(
  needs: GroupNeeds,
  by: Operator,
  slug: string,
  email: string,
  role: Role,
): Promise<Done> {
  const { id, subscriberId } = await memberAt(needs, await requireGroup(needs, slug), email);
  await updateMember(needs.db, id, { role });
  const title = role === 'organiser' ? 'an organiser' : 'a plain member';
  return recorded(needs, by, `Made subscriber ${subscriberId} ${title} of the group ${slug}`);
}
