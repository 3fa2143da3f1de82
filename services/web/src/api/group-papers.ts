import {
  cancelMeeting,
  changeMeeting,
  exportPastMeetings,
  groupPicksFor,
  meetingsOf,
  planMeeting,
  recommend,
  recommendedPapers,
  shortlistFor,
  withdrawRecommendation,
} from '@offprint/flows';
import { CITATION_FORMATS } from '@offprint/papers';
import { revokeCalendarLink } from '@offprint/subscribers';
import { z } from 'zod';
import { idField, slugParams } from '../http/fields.ts';
import { groupItemParams, inGroup } from '../http/in-group.ts';
import { cardsOf } from '../present/cards.ts';
import { sendCitations } from '../present/citation-file.ts';
import { recommendedCards } from '../present/group-views.ts';
import type { App, Site } from '../site.ts';
import {
  forMembers,
  meetingJson,
  meetingShape,
  onGroup,
  recommendedJson,
  recommendedShape,
} from './group-shapes.ts';
import { done, failures, pagingQuery, pagingShape, paperJson, paperShape } from './shapes.ts';

const PATH = '/groups/:slug';

const meetingFields = z.strictObject({
  paperId: idField,
  presenterId: idField.nullable().describe("A member's id"),
  date: z.string().describe("2027-01-31, in the group's time zone"),
  time: z.string().describe('14:00'),
  place: z.string(),
});

function recommendationsApi(app: App, site: Site): void {
  const list = {
    ...onGroup,
    summary: 'Recommended papers, the last recommended first',
    querystring: z.object(pagingQuery),
    response: { 200: z.object({ items: z.array(recommendedShape), ...pagingShape }), ...failures },
  };
  app.get(`${PATH}/recommendations`, { schema: list }, async (request) => {
    const by = await inGroup(site, request);
    const { papers, total } = await recommendedPapers(site, by, request.query);
    const cards = await recommendedCards(site, by.reader, papers);
    return { items: cards.map((card) => recommendedJson(by, card)), total, ...request.query };
  });

  const onPaper = {
    ...forMembers,
    params: slugParams.extend({ paperId: idField }),
    response: done,
  };
  const put = {
    ...onPaper,
    summary: 'Recommend a paper, or change the comment',
    body: z.object({ comment: z.string().default('') }),
  };
  app.put(`${PATH}/recommendations/:paperId`, { schema: put }, async (request, reply) => {
    await recommend(
      site,
      await inGroup(site, request),
      request.params.paperId,
      request.body.comment,
    );
    return reply.status(204).send(null);
  });

  const withdraw = {
    ...onPaper,
    summary: "Withdraw one's recommendation, or as an organiser everyone's",
    querystring: z.object({ whose: z.enum(['mine', 'everyones']).default('mine') }),
  };
  app.delete(`${PATH}/recommendations/:paperId`, { schema: withdraw }, async (request, reply) => {
    const by = await inGroup(site, request);
    await withdrawRecommendation(site, by, request.params.paperId, request.query.whose);
    return reply.status(204).send(null);
  });
}

function meetingsApi(app: App, site: Site): void {
  const path = `${PATH}/meetings`;
  const list = {
    ...onGroup,
    summary: 'Past and coming meetings, earliest first',
    response: { 200: z.object({ meetings: z.array(meetingShape) }), ...failures },
  };
  app.get(path, { schema: list }, async (request) => {
    const by = await inGroup(site, request);
    return { meetings: (await meetingsOf(site, by.group)).map((each) => meetingJson(by, each)) };
  });

  const plan = {
    ...onGroup,
    summary: 'Plan a meeting, as an organiser',
    body: meetingFields.partial({ presenterId: true, place: true }),
    response: { 201: meetingShape, ...failures },
  };
  app.post(path, { schema: plan }, async (request, reply) => {
    const by = await inGroup(site, request);
    const meeting = await planMeeting(site, by, { presenterId: null, place: '', ...request.body });
    return reply.status(201).send(meetingJson(by, meeting));
  });

  const onMeeting = { ...forMembers, params: groupItemParams };
  const change = {
    ...onMeeting,
    summary: 'Move or change a meeting',
    body: meetingFields.partial(),
    response: { 200: meetingShape, ...failures },
  };
  app.patch(`${path}/:id`, { schema: change }, async (request) => {
    const by = await inGroup(site, request);
    return meetingJson(by, await changeMeeting(site, by, request.params.id, request.body));
  });

  const cancel = { ...onMeeting, summary: 'Cancel a meeting', response: done };
  app.delete(`${path}/:id`, { schema: cancel }, async (request, reply) => {
    await cancelMeeting(site, await inGroup(site, request), request.params.id);
    return reply.status(204).send(null);
  });

  const download = {
    ...onGroup,
    summary: 'The papers of past meetings, as a file of citations',
    querystring: z.object({ format: z.enum(CITATION_FORMATS).default('bibtex') }),
  };
  app.get(`${path}/export`, { schema: download }, async (request, reply) => {
    const by = await inGroup(site, request);
    return sendCitations(reply, await exportPastMeetings(site, by, request.query.format));
  });

  const revoke = { ...onGroup, summary: "Replace the link of one's calendar", response: done };
  app.delete(`${PATH}/calendar`, { schema: revoke }, async (request, reply) => {
    await revokeCalendarLink(site.db, (await inGroup(site, request)).member.id);
    return reply.status(204).send(null);
  });
}

export function groupPaperApi(app: App, site: Site): void {
  const shortlist = {
    ...onGroup,
    summary: 'What is recommended and has no meeting yet, best first',
    response: { 200: z.object({ items: z.array(recommendedShape) }), ...failures },
  };
  app.get(`${PATH}/shortlist`, { schema: shortlist }, async (request) => {
    const by = await inGroup(site, request);
    const cards = await recommendedCards(site, by.reader, await shortlistFor(site, by));
    return { items: cards.map((card) => recommendedJson(by, card)) };
  });

  const picks = {
    ...onGroup,
    summary: "Last week's best papers for the group's taste",
    response: { 200: z.object({ papers: z.array(paperShape) }), ...failures },
  };
  app.get(`${PATH}/picks`, { schema: picks }, async (request) => {
    const by = await inGroup(site, request);
    const papers = await groupPicksFor(site, by);
    return { papers: (await cardsOf(site, by.reader, papers)).map(paperJson) };
  });
  recommendationsApi(app, site);
  meetingsApi(app, site);
}
