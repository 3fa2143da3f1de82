import { type Delivery, followsReminder } from '@offprint/delivery';
import { dateView, type NoticeView } from '@offprint/digests';
import {
  findMeetings,
  groupById,
  openInvitations,
  type Subscriber,
  subscriberByAddress,
} from '@offprint/subscribers';
import { clockTimeIn, dayIn } from '@offprint/time';
import type { Needs } from '../needs.ts';

type NoticeNeeds = Needs<'db' | 'clock' | 'links'>;
type GroupNotice = Pick<NoticeView, 'language' | 'link' | 'groupName' | 'meeting'>;

async function invitationNotice(
  { db, clock, links }: NoticeNeeds,
  id: number,
): Promise<GroupNotice> {
  const [invitation] = await openInvitations(db, { id }, clock.now());
  const group = invitation && (await groupById(db, invitation.groupId));
  if (!group) throw new Error('Its invitation has lapsed');
  const { language } = (await subscriberByAddress(db, invitation.email)) ?? group;
  return { language, link: links.invitation(id), groupName: group.name, meeting: null };
}

async function reminderNotice(
  { db, links }: NoticeNeeds,
  delivery: Delivery,
  reader: Subscriber | undefined,
): Promise<GroupNotice> {
  const [meeting] = await findMeetings(db, { id: delivery.meetingId ?? 0 });
  const group = meeting && (await groupById(db, meeting.groupId));
  if (!group) throw new Error('Its group has been removed');
  const { title, presenter, startsAt, place, isCancelled } = meeting;
  const { timeZone } = group;
  const day = dayIn(timeZone, startsAt);
  const { language } = reader ?? group;
  return {
    language,
    link: `${links.group(group.slug)}/meetings`,
    groupName: group.name,
    meeting: {
      title,
      date: dateView(day, language),
      time: `${clockTimeIn(timeZone, startsAt)} (${timeZone})`,
      presenter: presenter?.name ?? null,
      isPresenter: meeting.presenterId === reader?.id,
      place: place || null,
      isMoved: !isCancelled && (await followsReminder(db, delivery)),
      isCancelled,
    },
  };
}

/** What a group's mail says beyond any other notice. Undefined for other kinds. */
export async function groupNotice(
  needs: NoticeNeeds,
  delivery: Delivery,
  reader: Subscriber | undefined,
): Promise<GroupNotice | undefined> {
  if (delivery.kind === 'reminder') return reminderNotice(needs, delivery, reader);
  if (delivery.kind !== 'group-invitation') return undefined;
  return invitationNotice(needs, delivery.invitationId ?? 0);
}
