import { fieldsOfMeeting, type InGroup } from '@offprint/flows';
import { groupSettingsSchema, type Meeting, ROLES } from '@offprint/subscribers';
import { z } from 'zod';
import { slugParams } from '../http/fields.ts';
import type { RecommendedCard } from '../present/group-views.ts';
import type { Site } from '../site.ts';
import { own, paperJson, paperShape, textOrNull } from './shapes.ts';

export const forMembers = { ...own, tags: ['Groups'] };

/** For the routes under a group's slug. */
export const onGroup = { ...forMembers, params: slugParams };

export const memberShape = z.object({ id: z.int(), name: z.string(), role: z.enum(ROLES) });

export const groupShape = z.object({
  slug: z.string(),
  name: z.string(),
  topics: groupSettingsSchema.shape.topics,
  interests: z.array(z.string()),
  hour: z.int(),
  timeZone: z.string(),
  language: z.string(),
  length: groupSettingsSchema.shape.length,
  me: memberShape,
  calendarUrl: z.string().describe('Anyone with it can read the meetings'),
});

export function groupJson(
  { links }: Site,
  { group, member, reader }: Pick<InGroup, 'group' | 'member' | 'reader'>,
): z.input<typeof groupShape> {
  return { ...group, me: member, calendarUrl: links.calendar(reader, member) };
}

export const recommendedShape = z.object({
  paper: paperShape,
  recommendations: z.array(
    z.object({
      name: textOrNull.describe('Null for someone who has left'),
      comment: z.string(),
      isMine: z.boolean(),
      createdAt: z.iso.datetime(),
    }),
  ),
});

export function recommendedJson(
  { reader }: InGroup,
  card: RecommendedCard,
): z.input<typeof recommendedShape> {
  const recommendations = card.recommendations.map((each) => ({
    ...each,
    isMine: each.subscriberId === reader.id,
    createdAt: each.createdAt.toISOString(),
  }));
  return { paper: paperJson(card), recommendations };
}

export const meetingShape = z.object({
  id: z.int(),
  paperId: z.int(),
  title: z.string(),
  presenter: memberShape.omit({ role: true }).nullable(),
  startsAt: z.iso.datetime(),
  date: z.string().describe("In the group's time zone"),
  time: z.string(),
  place: z.string(),
});

export function meetingJson({ group }: InGroup, meeting: Meeting): z.input<typeof meetingShape> {
  return {
    ...meeting,
    ...fieldsOfMeeting(group, meeting),
    startsAt: meeting.startsAt.toISOString(),
  };
}
