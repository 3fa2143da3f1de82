import { inviteToGroup } from '@offprint/flows';
import type { InjectOptions } from 'fastify';
import type { Action } from './checker/evidence.ts';
import { arxivIdOf, call, mailedPath, type Paper, papersBehind, type Visit } from './visits.ts';

// Members act through the API, with the session that joining gave them.

type Doing<Does> = Extract<Action, { does: Does }>;

/** Enough that one is left which its recommender has not yet recommended. */
const CHOICE = 30;

async function inGroup<Answer>(
  visit: Visit,
  group: string,
  { url, ...options }: InjectOptions,
): Promise<Answer> {
  const headers = { authorization: `Bearer ${visit.world.sessions.get(visit.reader)}` };
  const path = `/api/v1/groups/${group}${url}`;
  const { body } = await call(visit, { ...options, url: path, headers });
  return JSON.parse(body || '{}');
}

export async function enter(visit: Visit, { group, isOrganiser }: Doing<'enter'>): Promise<void> {
  const { install, world, reader } = visit;
  const role = isOrganiser ? 'organiser' : 'member';
  await inviteToGroup(install.instance, 'command', group, [reader], { role });
  await install.run('send', 'urgent');
  const token = mailedPath(visit, 'invitation', '/invitations/').split('/').at(-1);
  const payload = { token, name: reader.replace(/@.*/, '') };
  const response = await call(visit, { method: 'POST', url: '/api/v1/memberships', payload });
  world.sessions.set(reader, response.json().session);
}

export async function leave(visit: Visit, { group }: Doing<'leave'>): Promise<void> {
  const { me } = await inGroup<{ me: { id: number } }>(visit, group, { url: '' });
  await inGroup(visit, group, { method: 'DELETE', url: `/members/${me.id}` });
}

/** The papers of a colleague's latest digest, or else the newest of the group's first topic. */
async function papersInView(visit: Visit, action: Doing<'recommend'>): Promise<Paper[]> {
  const mail = visit.world.latest(action.shownTo ?? '', 'digest');
  if (mail) return (await papersBehind(visit.install, mail)).shown;
  const { topics } = await inGroup<{ topics: string[] }>(visit, action.group, { url: '' });
  const url = `/api/v1/papers?topic=${topics[0]}&perPage=${CHOICE}`;
  return (await call(visit, { url })).json().papers;
}

/** Returns the paper's arXiv id. They have none to recommend if they have recommended all in view. */
export async function recommend(
  visit: Visit,
  action: Doing<'recommend'>,
): Promise<string | undefined> {
  const { group, remark } = action;
  const { recommended } = visit.world;
  const keyOf = ({ id }: Paper): string => `${visit.reader} ${group} ${id}`;
  const paper = (await papersInView(visit, action)).find((each) => !recommended.has(keyOf(each)));
  if (!paper) return undefined;
  recommended.add(keyOf(paper));
  const payload = { comment: `Remark ${remark} on ${arxivIdOf(paper)}` };
  await inGroup(visit, group, { method: 'PUT', url: `/recommendations/${paper.id}`, payload });
  return arxivIdOf(paper);
}

/** On the first paper of the shortlist, whose arXiv id it returns. */
export async function plan(visit: Visit, action: Doing<'plan'>): Promise<string> {
  const { group, date, time, place } = action;
  const { items } = await inGroup<{ items: { paper: Paper }[] }>(visit, group, {
    url: '/shortlist',
  });
  const paper = items[0]?.paper;
  if (!paper) throw new Error(`The shortlist of ${group} is empty`);
  const payload = { paperId: paper.id, date, time, place };
  await inGroup(visit, group, { method: 'POST', url: '/meetings', payload });
  return arxivIdOf(paper);
}
