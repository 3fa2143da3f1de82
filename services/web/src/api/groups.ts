import {
  acceptInvitation,
  adoptGroupTaste,
  inviteColleagues,
  removeMember,
  renameMember,
  requireOrganiser,
  saveGroupSettings,
  setMemberRole,
  withdrawGroupInvitation,
} from '@offprint/flows';
import {
  groupSettingsSchema,
  membershipsOf,
  membersOf,
  openInvitations,
  ROLES,
  readAddress,
} from '@offprint/subscribers';
import { z } from 'zod';
import { emailField } from '../http/fields.ts';
import { groupItemParams, inGroup } from '../http/in-group.ts';
import { beginSession, requireReader } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';
import { forMembers, groupJson, groupShape, memberShape, onGroup } from './group-shapes.ts';
import { done, failures } from './shapes.ts';

const PATH = '/groups/:slug';
const onItem = { ...forMembers, params: groupItemParams, response: done };

function membersApi(app: App, site: Site): void {
  const listed = memberShape.extend({ email: z.string().optional().describe('For organisers') });
  const list = {
    ...onGroup,
    summary: 'The members, by name',
    response: { 200: z.object({ members: z.array(listed) }), ...failures },
  };
  app.get(`${PATH}/members`, { schema: list }, async (request) => {
    const { group, member } = await inGroup(site, request);
    const members = await membersOf(site.db, group.id);
    const isOrganiser = member.role === 'organiser';
    return { members: members.map((each) => (isOrganiser ? each : { ...each, email: undefined })) };
  });

  const role = {
    ...onItem,
    summary: 'Name an organiser, or undo that',
    body: z.object({ role: z.enum(ROLES) }),
  };
  app.patch(`${PATH}/members/:id`, { schema: role }, async (request, reply) => {
    await setMemberRole(site, await inGroup(site, request), request.params.id, request.body.role);
    return reply.status(204).send(null);
  });

  const remove = { ...onItem, summary: 'Leave, or as an organiser remove a member' };
  app.delete(`${PATH}/members/:id`, { schema: remove }, async (request, reply) => {
    await removeMember(site, await inGroup(site, request), request.params.id);
    return reply.status(204).send(null);
  });

  const rename = {
    ...onGroup,
    summary: 'Change the name that colleagues see',
    body: z.object({ name: z.string() }),
    response: done,
  };
  app.put(`${PATH}/name`, { schema: rename }, async (request, reply) => {
    await renameMember(site, await inGroup(site, request), request.body.name);
    return reply.status(204).send(null);
  });

  const adopt = { ...onGroup, summary: "Add the group's taste to one's own", response: done };
  app.post(`${PATH}/taste`, { schema: adopt }, async (request, reply) => {
    await adoptGroupTaste(site, await inGroup(site, request));
    return reply.status(204).send(null);
  });
}

function invitationsApi(app: App, site: Site): void {
  const invitation = z.object({ id: z.int(), email: z.string(), createdAt: z.iso.datetime() });
  const list = {
    ...onGroup,
    summary: 'Open invitations, for organisers',
    response: { 200: z.object({ invitations: z.array(invitation) }), ...failures },
  };
  app.get(`${PATH}/invitations`, { schema: list }, async (request) => {
    const by = await inGroup(site, request);
    requireOrganiser(by);
    const open = await openInvitations(site.db, { groupId: by.group.id }, site.clock.now());
    return {
      invitations: open.map((each) => ({ ...each, createdAt: each.createdAt.toISOString() })),
    };
  });

  const outcome = z.enum(['invited', 'already-member', 'already-invited']);
  const invite = {
    ...onGroup,
    summary: 'Invite colleagues. The answer is the same whether or not they subscribe',
    body: z.object({ emails: z.array(emailField).min(1) }),
    response: {
      200: z.object({ invitees: z.array(z.object({ email: z.string(), outcome })) }),
      ...failures,
    },
  };
  app.post(`${PATH}/invitations`, { schema: invite }, async (request) => {
    const by = await inGroup(site, request);
    return { invitees: await inviteColleagues(site, by, request.body.emails.map(readAddress)) };
  });

  const withdraw = { ...onItem, summary: 'Withdraw an invitation' };
  app.delete(`${PATH}/invitations/:id`, { schema: withdraw }, async (request, reply) => {
    await withdrawGroupInvitation(site, await inGroup(site, request), request.params.id);
    return reply.status(204).send(null);
  });

  const accept = {
    tags: forMembers.tags,
    summary: 'Accept an invitation, by the token of its link. It subscribes anyone who is not',
    body: z.object({ token: z.string(), name: z.string(), adoptTaste: z.boolean().default(false) }),
    response: { 200: z.object({ slug: z.string(), session: z.string() }), ...failures },
  };
  app.post('/memberships', { schema: accept }, async ({ body }, reply) => {
    const { reader, group } = await acceptInvitation(site, body.token, body);
    return { slug: group.slug, session: beginSession(site, reply, reader) };
  });
}

export function groupApi(app: App, site: Site): void {
  const list = {
    ...forMembers,
    summary: "The reader's groups",
    response: { 200: z.object({ groups: z.array(groupShape) }), ...failures },
  };
  app.get('/me/groups', { schema: list }, async (request) => {
    const reader = await requireReader(site, request);
    const memberships = await membershipsOf(site.db, reader.id);
    return { groups: memberships.map((each) => groupJson(site, { ...each, reader })) };
  });

  const read = { ...onGroup, summary: 'One group', response: { 200: groupShape, ...failures } };
  app.get(PATH, { schema: read }, async (request) => groupJson(site, await inGroup(site, request)));

  const body = groupSettingsSchema.partial().strict();
  const change = { ...read, summary: 'Change some settings, as an organiser', body };
  app.patch(PATH, { schema: change }, async (request) => {
    const by = await inGroup(site, request);
    return groupJson(site, { ...by, group: await saveGroupSettings(site, by, request.body) });
  });
  membersApi(app, site);
  invitationsApi(app, site);
}
