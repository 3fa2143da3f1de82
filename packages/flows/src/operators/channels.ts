import { randomUUID } from 'node:crypto';
import {
  type Channel,
  type Delivery,
  listChannels,
  listDeliveries,
  type NewChannel,
  parseChannel,
  removeChannel,
  requireChannel,
  resumeChannels,
  retryFailed,
  saveChannel,
  sendTest,
} from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import type { Group } from '@offprint/subscribers';
import { count } from '@offprint/wording';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { postFor } from '../posting/compose-post.ts';
import type { PosterNeeds } from '../posting/poster.ts';
import { nextTurnOf } from '../posting/schedule.ts';
import { requireGroup } from './groups.ts';

type ChannelNeeds = Needs<'db' | 'clock'>;

export interface ChannelReport extends Channel {
  nextTurnAt: Date;
  lastPost: Delivery | undefined;
}

export async function channelsOf({ db }: Needs<'db'>, group: Group): Promise<ChannelReport[]> {
  const reports: ChannelReport[] = [];
  for (const channel of await listChannels(db, { groupId: group.id })) {
    const [lastPost] = await listDeliveries(db, { channelId: channel.id }, { limit: 1 });
    reports.push({ ...channel, lastPost, nextTurnAt: nextTurnOf({ group, channel }) });
  }
  return reports;
}

async function channelIn(needs: ChannelNeeds, slug: string, id: number): Promise<Channel> {
  return requireChannel(needs.db, (await requireGroup(needs, slug)).id, id);
}

/** `madeSecret` is for the operator's eyes, this once. It is not in the action or the note. */
export async function connectChannel(
  needs: ChannelNeeds,
  by: Operator,
  slug: string,
  entered: NewChannel,
): Promise<Done & { id: number; madeSecret?: string }> {
  // Before the slug is looked up and quoted, in case the address was given in its place.
  const given = parseChannel(entered);
  const group = await requireGroup(needs, slug);
  const { id, isNew, madeSecret } = await saveChannel(needs.db, group.id, given, needs.clock.now());
  const { name } = await requireChannel(needs.db, group.id, id);
  const done = isNew
    ? await recorded(needs, by, `Connected ${name}`)
    : await recorded(needs, by, `Updated ${name}`, 'That address was connected already');
  return { ...done, id, madeSecret };
}

/** A test is no delivery: it is tried once, at once, even on a paused channel. */
export async function testChannel(
  needs: PosterNeeds,
  by: Operator,
  slug: string,
  id: number,
): Promise<Done> {
  const group = await requireGroup(needs, slug);
  const channel = await requireChannel(needs.db, group.id, id);
  const test = { id: `test_${randomUUID()}`, kind: 'test' as const, createdAt: needs.clock.now() };
  const { result, reply } = await sendTest(needs, channel, postFor(needs, group, test));
  const done = await recorded(needs, by, `Sent a test to ${channel.name}`);
  if (result !== 'taken') throw new UserError(`The test failed. ${reply}`, { code: 'upstream' });
  return {
    ...done,
    note: channel.refusal
      ? `${reply}. The channel is paused until you resume it or a post goes`
      : reply,
  };
}

export async function resumeChannel(
  needs: ChannelNeeds,
  by: Operator,
  slug: string,
  id: number,
): Promise<Done> {
  const { name, refusal } = await channelIn(needs, slug, id);
  if (refusal === null) throw new UserError(`${name} is not paused`);
  await resumeChannels(needs.db, id);
  const queued = await retryFailed(needs.db, needs.clock.now(), id);
  const note = queued > 0 ? `Queued ${count(queued, 'failed post')} again` : undefined;
  return recorded(needs, by, `Resumed ${name}`, note);
}

export async function disconnectChannel(
  needs: ChannelNeeds,
  by: Operator,
  slug: string,
  id: number,
): Promise<Done> {
  const { name } = await channelIn(needs, slug, id);
  await removeChannel(needs.db, id);
  return recorded(needs, by, `Removed ${name}`, 'Its address is forgotten');
}
