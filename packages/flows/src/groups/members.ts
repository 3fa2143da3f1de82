import { inTransaction } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { papersById } from '@offprint/papers';
import {
  addSeedPapers,
  deleteMember,
  type Group,
  type GroupSettings,
  interestsOf,
  MAX_INTERESTS,
  MAX_SEED_PAPERS,
  type Member,
  type Membership,
  membershipsOf,
  membersOf,
  type Role,
  recommendedIds,
  type Subscriber,
  savePreferences,
  tasteItemsOf,
  updateGroup,
  updateMember,
  votesOf,
} from '@offprint/subscribers';
import { checkSlugs, listTopics } from '@offprint/topics';
import { oneLine } from '@offprint/wording';
import type { SignedIn } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { withGroupLocked } from './invite.ts';

/** Someone who is known to be a member. Only `enterGroup` makes one. */
export type InGroup = SignedIn & Membership;

const LONGEST_NAME = 60;
/** The latest, which leaves a newcomer room for seed papers of their own. */
const SEEDS_ADOPTED = 50;

/** To anyone but a member, a group is exactly as one that does not exist. */
export async function enterGroup(
  { db }: Needs<'db'>,
  by: SignedIn,
  slug: string,
): Promise<InGroup> {
  const membership = (await membershipsOf(db, by.reader.id)).find(
    ({ group }) => group.slug === slug,
  );
  if (membership) return { ...by, ...membership };
  throw new UserError(say('There is nothing at this address'), { code: 'not-found' });
}

export function requireOrganiser({ member }: Membership): void {
  if (member.role !== 'organiser')
    throw new UserError(say('Only an organiser can do that'), { code: 'forbidden' });
}

export function checkMemberName(typed: string): string {
  const name = oneLine(typed);
  if (!/[\p{L}\p{N}]/u.test(name))
    throw new UserError(say('Give a name for your colleagues to see'));
  if (name.length > LONGEST_NAME)
    throw new UserError(say('A name may have {most, number} characters', { most: LONGEST_NAME }));
  return name;
}

export function memberAmong<Kind extends Member>(members: Kind[], id: number): Kind {
  const member = members.find((each) => each.id === id);
  if (member) return member;
  throw new UserError(say('That person is not in the group'), { code: 'not-found' });
}

export function renameMember({ db }: Needs<'db'>, by: InGroup, name: string): Promise<void> {
  return updateMember(db, by.member.id, { name: checkMemberName(name) });
}

/** Anyone may leave, the last organiser too. Only an organiser may remove another. */
export function removeMember(
  { db: database, clock }: Needs<'db' | 'clock'>,
  by: InGroup,
  memberId: number,
): Promise<void> {
  if (memberId !== by.member.id) requireOrganiser(by);
  return withGroupLocked(database, by.group, async (db) =>
    deleteMember(db, memberAmong(await membersOf(db, by.group.id), memberId), clock.now()),
  );
}

export function setMemberRole(
  { db: database }: Needs<'db'>,
  by: InGroup,
  memberId: number,
  role: Role,
): Promise<void> {
  requireOrganiser(by);
  return withGroupLocked(database, by.group, async (db) => {
    const members = await membersOf(db, by.group.id);
    const { id } = memberAmong(members, memberId);
    if (role === 'member' && !members.some((each) => each.role === 'organiser' && each.id !== id))
      throw new UserError(say('Name another organiser first'), { code: 'conflict' });
    await updateMember(db, id, { role });
  });
}

export async function saveGroupSettings(
  { db }: Needs<'db'>,
  by: InGroup,
  changes: Partial<GroupSettings>,
): Promise<Group> {
  requireOrganiser(by);
  const topics = changes.topics && checkSlugs(await listTopics(db), changes.topics);
  return updateGroup(db, by.group, { ...changes, topics });
}

/** Without any that the operator has removed. */
export async function offeredTopicsOf({ db }: Needs<'db'>, group: Group): Promise<string[]> {
  const offered = (await listTopics(db)).map(({ slug }) => slug);
  return group.topics.filter((slug) => offered.includes(slug));
}

/**
 * Copies the group's topics, interests and latest recommendations into a reader's own taste, as far as
 * there is room. What they have already, or have voted on, stays as it is.
 */
export function adoptGroupTaste(
  { db: database, clock }: Needs<'db' | 'clock'>,
  { reader, group }: { reader: Subscriber; group: Group },
): Promise<void> {
  return inTransaction(database, async (db) => {
    const topics = [...new Set([...reader.topics, ...(await offeredTopicsOf({ db }, group))])];
    const both = new Set([...(await interestsOf(db, reader.id)), ...group.interests]);
    const interests = [...both].slice(0, MAX_INTERESTS);
    await savePreferences(db, reader.id, { topics, interests }, clock.now());

    const held = (await tasteItemsOf(db, reader.id)).filter(({ kind }) => kind === 'seed');
    const votes = await votesOf(db, reader.id);
    const ids = (await recommendedIds(db, group.id)).filter((id) => !votes.has(id));
    const room = Math.min(SEEDS_ADOPTED, MAX_SEED_PAPERS - held.length);
    const papers = await papersById(db, ids.slice(0, room));
    if (papers.length > 0) await addSeedPapers(db, reader.id, papers.reverse(), clock.now());
  });
}
