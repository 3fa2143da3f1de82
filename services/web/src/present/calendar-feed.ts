import type { GroupCalendar } from '@offprint/flows';
import { say } from '@offprint/language';
import { after, HOUR, SECOND } from '@offprint/time';
import ical, { ICalEventStatus } from 'ical-generator';

/** Times are in UTC, which every calendar program shows in its own zone. */
export function calendarFeed(
  publicUrl: string,
  { group, meetings, language }: GroupCalendar,
): string {
  const calendar = ical({
    name: group.name,
    prodId: { company: 'Offprint', product: 'Meetings' },
    ttl: HOUR / SECOND,
  });
  for (const meeting of meetings) {
    const { presenter, startsAt } = meeting;
    const url = `${publicUrl}/papers/${meeting.paperId}`;
    const by = presenter && say('Presented by {name}', { name: presenter.name }).in(language);
    calendar.createEvent({
      id: `meeting-${meeting.id}@${new URL(publicUrl).hostname}`,
      sequence: meeting.revision,
      stamp: meeting.changedAt,
      lastModified: meeting.changedAt,
      start: startsAt,
      end: after(startsAt, HOUR),
      summary: `${group.name}: ${meeting.title}`,
      description: by ? `${by}\n${url}` : url,
      location: meeting.place || null,
      url,
      status: meeting.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    });
  }
  // RFC 5545 section 3.1: the last line ends as the others do.
  return `${calendar.toString()}\r\n`;
}
