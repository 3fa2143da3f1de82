import { type Channel, isInLedger, listChannels, type PastPost } from '@offprint/delivery';
import { hadPapersBy } from '@offprint/digests';
import { readArrivals } from '@offprint/operations';
import {
  EVERY_DAY,
  type Group,
  listGroups,
  localDate,
  nextDigestTime,
} from '@offprint/subscribers';
import { after, mondayOf } from '@offprint/time';
import { LONGEST_WAIT } from '../mailing/due.ts';
import type { Needs } from '../needs.ts';

export interface GroupChannel {
  group: Group;
  channel: Channel;
}

/** A new channel is due at once. It is worked out from the group's hour as that stands, so a change holds at once. */
export function nextTurnOf({ group, channel }: GroupChannel): Date {
  const { lastScheduledAt, lastScheduledOn, connectedAt } = channel;
  if (!lastScheduledAt) return connectedAt;
  const schedule = {
    ...group,
    lastScheduledAt,
    lastScheduledOn,
    weekdays: EVERY_DAY,
    pausedUntil: null,
  };
  return nextDigestTime(schedule, lastScheduledAt);
}

/**
 * A shortlist goes once a week, at the channel's first turn from Monday on. One that did not go is
 * made up for at the next turn, and a turn that the operator asks for may bring the week's.
 */
export function isShortlistDue(
  { group, channel }: GroupChannel,
  past: PastPost[],
  { now, isAsked }: { now: Date; isAsked: boolean },
): boolean {
  const today = localDate(group.timeZone, now);
  const monday = mondayOf(today);
  const tried = past.filter(({ kind, localDate }) => kind === 'shortlist' && localDate >= monday);
  if (tried.length > 0) return !tried.some(isInLedger);
  return isAsked || (channel.lastScheduledOn ?? '') < monday;
}

export async function groupChannels({ db }: Needs<'db'>): Promise<GroupChannel[]> {
  const channels = await listChannels(db);
  if (channels.length === 0) return [];
  const groups = new Map((await listGroups(db)).map((group) => [group.id, group]));
  return channels.flatMap((channel) => {
    const group = groups.get(channel.groupId);
    return group ? { group, channel } : [];
  });
}

/** Whose turn has come. Like readers, they wait a while for papers that are still on their way. */
export async function dueChannels(
  needs: Needs<'db' | 'clock' | 'settings'>,
): Promise<GroupChannel[]> {
  const now = needs.clock.now();
  const due = (await groupChannels(needs)).filter((each) => nextTurnOf(each) <= now);
  if (due.length === 0) return due;
  const { isIngestOverdue, isCurating } = await readArrivals(needs);
  if (!isIngestOverdue && !isCurating) return due;
  const dueBy = after(now, -LONGEST_WAIT);
  const hadPapers = await hadPapersBy(needs.db, dueBy);
  return due.filter(
    (each) => nextTurnOf(each) <= dueBy || (hadPapers && !each.channel.lastScheduledAt),
  );
}
