import {
  cancelMeeting,
  changeMeeting,
  exportPastMeetings,
  fieldsOfMeeting,
  type InGroup,
  type MeetingFields,
  meetingOf,
  meetingsOf,
  openCalendar,
  planMeeting,
  requireOrganiser,
  shortlistFor,
} from '@offprint/flows';
import { CITATION_FORMATS, papersById } from '@offprint/papers';
import { membersOf, revokeCalendarLink } from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { idField, optional, slugParams, tokenParams } from '../http/fields.ts';
import { groupItemParams, inGroup } from '../http/in-group.ts';
import { calendarFeed } from '../present/calendar-feed.ts';
import { sendCitations } from '../present/citation-file.ts';
import { frameOf } from '../present/group-views.ts';
import type { App, Site } from '../site.ts';

const PATH = '/groups/:slug/meetings';
const params = slugParams;

const body = z.object({
  paperId: idField,
  presenterId: optional(idField).transform((id) => id ?? null),
  date: z.string(),
  time: z.string(),
  place: z.string().default(''),
});

async function showForm(
  site: Site,
  reply: FastifyReply,
  by: InGroup,
  form: { id?: number; fields: Partial<MeetingFields>; problem?: string },
): Promise<FastifyReply> {
  requireOrganiser(by);
  const shortlisted = (await shortlistFor(site, by)).map(({ paper }) => paper.id);
  const ids = new Set([form.fields.paperId ?? 0, ...shortlisted]);
  return site.render(reply, 'groups/meeting', {
    ...form,
    frame: frameOf(by),
    papers: await papersById(site.db, [...ids]),
    members: await membersOf(site.db, by.group.id),
  });
}

async function save(
  site: Site,
  reply: FastifyReply,
  by: InGroup,
  { id, fields }: { id?: number; fields: MeetingFields },
): Promise<FastifyReply> {
  try {
    await (id ? changeMeeting(site, by, id, fields) : planMeeting(site, by, fields));
    return reply.redirect(`${frameOf(by).base}/meetings`, 303);
  } catch (error) {
    return showForm(site, reply, by, { id, fields, problem: refuse(reply, error) });
  }
}

function planningPages(app: App, site: Site): void {
  const querystring = z.object({ paper: optional(idField) });
  app.get(`${PATH}/new`, { schema: { params, querystring } }, async (request, reply) => {
    const by = await inGroup(site, request);
    // Most groups meet at one time and in one place.
    const last = (await meetingsOf(site, by.group)).at(-1);
    const { time, place } = last ? fieldsOfMeeting(by.group, last) : {};
    return showForm(site, reply, by, { fields: { paperId: request.query.paper, time, place } });
  });

  app.post(PATH, { schema: { params, body } }, async (request, reply) =>
    save(site, reply, await inGroup(site, request), { fields: request.body }),
  );

  const schema = { params: groupItemParams };
  app.get(`${PATH}/:id`, { schema }, async (request, reply) => {
    const [by, { id }] = [await inGroup(site, request), request.params];
    const fields = fieldsOfMeeting(by.group, await meetingOf(site, by.group, id));
    return showForm(site, reply, by, { id, fields });
  });

  app.post(`${PATH}/:id`, { schema: { ...schema, body } }, async (request, reply) =>
    save(site, reply, await inGroup(site, request), {
      id: request.params.id,
      fields: request.body,
    }),
  );

  app.post(`${PATH}/:id/cancel`, { schema }, async (request, reply) => {
    const by = await inGroup(site, request);
    await cancelMeeting(site, by, request.params.id);
    return reply.redirect(`${frameOf(by).base}/meetings`, 303);
  });
}

export function groupMeetingPages(app: App, site: Site): void {
  app.get(PATH, { schema: { params } }, async (request, reply) => {
    const by = await inGroup(site, request);
    const [meetings, now] = [await meetingsOf(site, by.group), site.clock.now()];
    return site.render(reply, 'groups/meetings', {
      frame: frameOf(by),
      upcoming: meetings.filter(({ startsAt }) => startsAt > now),
      past: meetings.filter(({ startsAt }) => startsAt <= now).reverse(),
      calendarUrl: site.links.calendar(by.reader, by.member),
    });
  });

  const querystring = z.object({ format: z.enum(CITATION_FORMATS).default('bibtex') });
  app.get(`${PATH}/export`, { schema: { params, querystring } }, async (request, reply) => {
    const by = await inGroup(site, request);
    return sendCitations(reply, await exportPastMeetings(site, by, request.query.format));
  });

  app.post('/groups/:slug/calendar', { schema: { params } }, async (request, reply) => {
    const by = await inGroup(site, request);
    await revokeCalendarLink(site.db, by.member.id);
    return reply.redirect(`${frameOf(by).base}/meetings#calendar`, 303);
  });

  app.get('/calendars/:token.ics', { schema: { params: tokenParams } }, async (request, reply) => {
    const calendar = await openCalendar(site, request.params.token);
    const feed = calendarFeed(site.settings.publicUrl, calendar);
    return reply.type('text/calendar; charset=utf-8').send(feed);
  });
  planningPages(app, site);
}
