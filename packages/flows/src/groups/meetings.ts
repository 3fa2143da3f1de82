import type { Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { type CitationFile, type CitationFormat, citePapers, papersById } from '@offprint/papers';
import {
  findMeetings,
  type Group,
  insertMeeting,
  type Meeting,
  type MeetingPlan,
  membershipsOf,
  membersOf,
  subscriberById,
  updateMeeting,
} from '@offprint/subscribers';
import { after, clockTimeIn, DAY, dayIn, isDay, momentIn } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { paperKnownAs } from '../browsing/papers.ts';
import type { Needs } from '../needs.ts';
import { enforceRate, type RateNeeds } from '../rates.ts';
import { withGroupLocked } from './invite.ts';
import { type InGroup, memberAmong, requireOrganiser } from './members.ts';

/** The date and time are in the group's time zone. `presenterId` is a member's id. */
export interface MeetingFields {
  paperId: number;
  presenterId: number | null;
  date: string;
  time: string;
  place: string;
}

const LONGEST_PLACE = 200;
const FURTHEST_AHEAD = 731 * DAY;
/** Each can cost every member a mail. */
const CHANGE_RATE = { most: 30, window: DAY };

export function fieldsOfMeeting({ timeZone }: Group, meeting: Meeting): MeetingFields {
  const { paperId, presenter, startsAt, place } = meeting;
  const [date, time] = [dayIn(timeZone, startsAt), clockTimeIn(timeZone, startsAt)];
  return { paperId, presenterId: presenter?.id ?? null, date, time, place };
}

function startOf({ timeZone }: Group, { date, time }: MeetingFields, now: Date): Date {
  if (!isDay(date) || !/^([01]\d|2[0-3]):[0-5]\d$/.test(time))
    throw new UserError(say('Give a date such as 2027-01-31, and a time such as 14:00'));
  const start = momentIn(timeZone, date, time);
  if (clockTimeIn(timeZone, start) !== time)
    throw new UserError(say('The clocks skip {time} on that day', { time }));
  if (start <= now) throw new UserError(say('That time has passed in {timeZone}', { timeZone }));
  if (start > after(now, FURTHEST_AHEAD))
    throw new UserError(say('A meeting can be up to two years ahead'));
  return start;
}

async function planOf(
  { db, clock }: Needs<'db' | 'clock'>,
  group: Group,
  fields: MeetingFields,
  before?: Meeting,
): Promise<MeetingPlan> {
  const paper = await paperKnownAs({ db }, fields.paperId);
  const place = oneLine(fields.place);
  if (place.length > LONGEST_PLACE)
    throw new UserError(say('A place may have {most, number} characters', { most: LONGEST_PLACE }));
  const presenter =
    fields.presenterId === null
      ? undefined
      : memberAmong(await membersOf(db, group.id), fields.presenterId);
  // The record of a past meeting can be corrected, if its time is left alone.
  const old = before && fieldsOfMeeting(group, before);
  const isUnmoved = before && old?.date === fields.date && old.time === fields.time;
  const startsAt = isUnmoved ? before.startsAt : startOf(group, fields, clock.now());
  const isTwin = (other: Meeting): boolean =>
    other.id !== before?.id && other.paperId === paper.id && +other.startsAt === +startsAt;
  if ((await meetingsOf({ db }, group)).some(isTwin))
    throw new UserError(say('That paper has a meeting at that time already'), { code: 'conflict' });
  const presenterId = presenter?.subscriberId ?? null;
  return { listingId: paper.leadListingId, presenterId, startsAt, place };
}

/** Earliest first, without those that were cancelled. */
export async function meetingsOf({ db }: Needs<'db'>, group: Group): Promise<Meeting[]> {
  return (await findMeetings(db, { groupId: group.id })).filter((each) => !each.isCancelled);
}

export async function meetingOf(needs: Needs<'db'>, group: Group, id: number): Promise<Meeting> {
  const [meeting] = await findMeetings(needs.db, { groupId: group.id, id });
  if (meeting && !meeting.isCancelled) return meeting;
  throw new UserError(say('There is no such meeting, or it was cancelled'), { code: 'not-found' });
}

function changing<T>(
  needs: RateNeeds,
  by: InGroup,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  requireOrganiser(by);
  const [{ clock, tokens }, rate] = [needs, { key: `meetings ${by.group.id}`, ...CHANGE_RATE }];
  return withGroupLocked(needs.db, by.group, async (db) => {
    await enforceRate({ db, clock, tokens }, rate, say('changes to meetings'));
    return work(db);
  });
}

export function planMeeting(
  needs: RateNeeds,
  by: InGroup,
  fields: MeetingFields,
): Promise<Meeting> {
  const [{ clock }, { group }] = [needs, by];
  return changing(needs, by, async (db) => {
    const plan = await planOf({ db, clock }, group, fields);
    return meetingOf({ db }, group, await insertMeeting(db, group.id, plan, clock.now()));
  });
}

/** Changes what is given, and keeps the rest. */
export function changeMeeting(
  needs: RateNeeds,
  by: InGroup,
  id: number,
  changes: Partial<MeetingFields>,
): Promise<Meeting> {
  const [{ clock }, { group }] = [needs, by];
  return changing(needs, by, async (db) => {
    const before = await meetingOf({ db }, group, id);
    const fields = { ...fieldsOfMeeting(group, before), ...changes };
    await updateMeeting(
      db,
      before,
      await planOf({ db, clock }, group, fields, before),
      clock.now(),
    );
    return meetingOf({ db }, group, id);
  });
}

/** Its paper returns to the shortlist. */
export function cancelMeeting(needs: RateNeeds, by: InGroup, id: number): Promise<void> {
  return changing(needs, by, async (db) =>
    updateMeeting(
      db,
      await meetingOf({ db }, by.group, id),
      { isCancelled: true },
      needs.clock.now(),
    ),
  );
}

/** The papers of past meetings, each once, in the order in which they were discussed. */
export async function exportPastMeetings(
  { db, clock }: Needs<'db' | 'clock'>,
  { group }: InGroup,
  format: CitationFormat,
): Promise<CitationFile> {
  const past = (await meetingsOf({ db }, group)).filter(({ startsAt }) => startsAt <= clock.now());
  const papers = await papersById(db, [...new Set(past.map(({ paperId }) => paperId))]);
  return citePapers(papers, format, `${group.slug}-meetings`);
}

export interface GroupCalendar {
  group: Group;
  /** With those that were cancelled, so that a calendar can strike them out. */
  meetings: Meeting[];
  language: string;
}

/** What a calendar's link shows, until its member leaves, replaces it or signs out everywhere. */
export async function openCalendar(
  { db, tokens }: Needs<'db' | 'tokens'>,
  token: string,
): Promise<GroupCalendar> {
  const [id = 0, sessionEpoch, memberId, calendarEpoch] = tokens.verify('calendar', token) ?? [];
  const membership = (await membershipsOf(db, id)).find(
    ({ member }) => member.id === memberId && member.calendarEpoch === calendarEpoch,
  );
  const reader = membership && (await subscriberById(db, id));
  if (!reader || reader.sessionEpoch !== sessionEpoch)
    throw new UserError(say('There is nothing at this address'), { code: 'not-found' });
  const { group } = membership;
  return {
    group,
    language: reader.language,
    meetings: await findMeetings(db, { groupId: group.id }),
  };
}
