import type { Action } from './checker/evidence.ts';
import { enter, leave, plan, recommend } from './group-visits.ts';
import {
  ask,
  type Cast,
  change,
  erase,
  join,
  unsubscribe,
  type Visit,
  voteInDigest,
  voteOnSite,
} from './visits.ts';

/** Returns the votes that it cast, or the paper that it chose. */
export async function perform(
  visit: Visit,
  action: Action,
): Promise<{ votes?: Cast[]; id?: string }> {
  if (action.does === 'vote') return { votes: await voteInDigest(visit) };
  if (action.does === 'browse') return { votes: await voteOnSite(visit, action.topic) };
  if (action.does === 'recommend') return { id: await recommend(visit, action) };
  if (action.does === 'plan') return { id: await plan(visit, action) };
  if (action.does === 'ask') await ask(visit, action.wishes);
  if (action.does === 'join') await join(visit, action.wishes);
  if (action.does === 'change') await change(visit, action.wishes);
  if (action.does === 'unsubscribe') await unsubscribe(visit);
  if (action.does === 'erase') await erase(visit);
  if (action.does === 'enter') await enter(visit, action);
  if (action.does === 'leave') await leave(visit, action);
  return {};
}
