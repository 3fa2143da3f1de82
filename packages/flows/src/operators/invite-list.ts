import { UserError } from '@offprint/errors';
import { type Group, type List, listGroups, readList } from '@offprint/subscribers';
import { count, oneLine } from '@offprint/wording';
import type { Done, Operator } from '../actors.ts';
import { judgeInvitees } from '../groups/invite.ts';
import type { Needs } from '../needs.ts';
import {
  addGroup,
  INVITATION_OUTCOMES,
  inviteToGroup,
  refuseTooManyInvitees,
  requireGroup,
  slugOf,
} from './groups.ts';
import {
  currentTopics,
  IMPORT_OUTCOMES,
  importPeople,
  invitationNote,
  termsOf,
} from './imports.ts';

type ListNeeds = Needs<'db' | 'clock' | 'settings'>;

export interface ListRequest {
  list: Uint8Array;
  /** The slug of a group to invite them into. */
  group?: string;
  /** Or the name of one to make. If it is there by now, as on a second try, it is used. */
  newGroup?: string;
}

export interface ListOutcome extends Omit<List, 'people'> {
  /** In the list's order, each with what is done about them, in words. */
  people: { email: string; outcome: string; isInvited: boolean }[];
  group: (Pick<Group, 'slug' | 'name'> & { isNew: boolean }) | undefined;
}

async function groupMeant(
  needs: ListNeeds,
  { group, newGroup }: ListRequest,
): Promise<ListOutcome['group']> {
  const name = oneLine(newGroup ?? '');
  if (group && name) throw new UserError('Choose a group or name a new one, but not both');
  if (group) return { ...(await requireGroup(needs, group)), isNew: false };
  if (!name) return undefined;
  const slug = slugOf(name);
  if (!slug) throw new UserError('A group’s name needs a letter or a digit');
  const known = (await listGroups(needs.db)).find(
    (each) => each.name === name || each.slug === slug,
  );
  return known ? { ...known, isNew: false } : { slug, name, isNew: true };
}

async function run(
  needs: ListNeeds,
  by: Operator,
  request: ListRequest,
  dryRun: boolean,
): Promise<ListOutcome> {
  const topics = await currentTopics(needs);
  const [{ people, ...reading }, terms] = [
    readList(request.list, topics),
    termsOf(needs, topics, {}),
  ];
  const group = await groupMeant(needs, request);
  const outcomes = new Map<string, string>();
  const joining = people.flatMap(({ email, standing }) =>
    group && standing === 'active' ? email : [],
  );
  if (group) {
    const { slug, name, isNew } = group;
    refuseTooManyInvitees(joining);
    if (isNew && !dryRun) await addGroup(needs, by, { slug, name, topics: terms.defaults.topics });
    const invitees =
      isNew && dryRun
        ? await judgeInvitees(needs, { id: 0 }, joining)
        : (await inviteToGroup(needs, by, slug, joining, { dryRun })).invitees;
    for (const { email, outcome } of invitees) outcomes.set(email, INVITATION_OUTCOMES[outcome]);
  }
  // Even with a group, those who have left according to the list must be remembered.
  const rest = people.filter(({ email }) => !outcomes.has(email));
  await importPeople(needs, by, rest, terms, {
    dryRun,
    onJudged: ({ email, outcome }) => outcomes.set(email, IMPORT_OUTCOMES[outcome]),
  });
  const judged = people.map(({ email }) => {
    const outcome = outcomes.get(email) ?? '';
    return { email, outcome, isInvited: outcome === IMPORT_OUTCOMES.invited };
  });
  return { ...reading, group, people: judged };
}

/** What `inviteList` would do. It changes nothing. */
export function judgeList(
  needs: ListNeeds,
  by: Operator,
  request: ListRequest,
): Promise<ListOutcome> {
  return run(needs, by, request, true);
}

/** An import that only ever invites. Whoever holds an invitation gets no other. */
export async function inviteList(
  needs: ListNeeds,
  by: Operator,
  request: ListRequest,
): Promise<Done & Pick<ListOutcome, 'group'>> {
  const { people, group } = await run(needs, by, request, false);
  const invited = people.filter(({ isInvited }) => isInvited).length;
  if (invited === 0) return { group, action: 'Nobody new was invited' };
  const note = invitationNote(needs);
  return { group, action: `Invited ${count(invited, 'person', 'people')}`, note };
}
