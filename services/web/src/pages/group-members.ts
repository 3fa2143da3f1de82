import {
  adoptGroupTaste,
  type InGroup,
  inviteColleagues,
  removeMember,
  renameMember,
  requireOrganiser,
  saveGroupSettings,
  setMemberRole,
  topicGroups,
  withdrawGroupInvitation,
} from '@offprint/flows';
import {
  groupSettingsSchema,
  membersOf,
  openInvitations,
  ROLES,
  readAddresses,
} from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { checkTyped, refuse } from '../http/errors.ts';
import { slugParams } from '../http/fields.ts';
import { groupItemParams, inGroup } from '../http/in-group.ts';
import { groupForm, groupFormData } from '../present/group-form.ts';
import { frameOf, type GroupViews } from '../present/group-views.ts';
import type { App, Site } from '../site.ts';

type Outcome = Pick<GroupViews['groups/members'], 'invitees' | 'done' | 'typed' | 'problem'>;

const PATH = '/groups/:slug';
const params = slugParams;
const afterwards = z.object({
  done: z.enum(['name', 'taste', 'settings']).optional().catch(undefined),
});

async function showMembers(
  site: Site,
  reply: FastifyReply,
  by: InGroup,
  outcome: Outcome,
): Promise<FastifyReply> {
  const { db, clock, settings } = site;
  return site.render(reply, 'groups/members', {
    frame: frameOf(by),
    members: await membersOf(db, by.group.id),
    invitations: await openInvitations(db, { groupId: by.group.id }, clock.now()),
    isByInvitation: settings.signup.policy === 'invitation',
    ...outcome,
  });
}

function toMembers(reply: FastifyReply, by: InGroup, query = ''): FastifyReply {
  return reply.redirect(`${frameOf(by).base}/members${query}`, 303);
}

function ownPages(app: App, site: Site): void {
  const body = z.object({ name: z.string() });
  app.post(`${PATH}/name`, { schema: { params, body } }, async (request, reply) => {
    const by = await inGroup(site, request);
    try {
      await renameMember(site, by, request.body.name);
      return toMembers(reply, by, '?done=name');
    } catch (error) {
      return showMembers(site, reply, by, { typed: request.body, problem: refuse(reply, error) });
    }
  });

  app.post(`${PATH}/taste`, { schema: { params } }, async (request, reply) => {
    const by = await inGroup(site, request);
    await adoptGroupTaste(site, by);
    return toMembers(reply, by, '?done=taste');
  });
}

function invitingPages(app: App, site: Site): void {
  const body = z.object({ addresses: z.string() });
  app.post(`${PATH}/invitations`, { schema: { params, body } }, async (request, reply) => {
    const by = await inGroup(site, request);
    try {
      const invitees = await inviteColleagues(site, by, readAddresses(request.body.addresses));
      return showMembers(site, reply, by, { invitees });
    } catch (error) {
      return showMembers(site, reply, by, { typed: request.body, problem: refuse(reply, error) });
    }
  });

  const schema = { params: groupItemParams };
  app.post(`${PATH}/invitations/:id/withdraw`, { schema }, async (request, reply) => {
    const by = await inGroup(site, request);
    await withdrawGroupInvitation(site, by, request.params.id);
    return toMembers(reply, by);
  });
}

function settingsPages(app: App, site: Site): void {
  const path = `${PATH}/settings`;
  app.get(path, { schema: { params, querystring: afterwards } }, async (request, reply) => {
    const by = await inGroup(site, request);
    requireOrganiser(by);
    const form = groupFormData(by.group, await topicGroups(site));
    const isSaved = request.query.done === 'settings';
    return site.render(reply, 'groups/settings', { frame: frameOf(by), form, isSaved });
  });

  app.post(path, { schema: { params, body: groupForm } }, async (request, reply) => {
    const by = await inGroup(site, request);
    const frame = frameOf(by);
    requireOrganiser(by);
    try {
      await saveGroupSettings(site, by, checkTyped(groupSettingsSchema, request.body));
      return reply.redirect(`${frame.base}/settings?done=settings`, 303);
    } catch (error) {
      const form = groupFormData(request.body, await topicGroups(site));
      const problem = refuse(reply, error);
      return site.render(reply, 'groups/settings', { frame, form, problem, isSaved: false });
    }
  });
}

export function groupMemberPages(app: App, site: Site): void {
  app.get(
    `${PATH}/members`,
    { schema: { params, querystring: afterwards } },
    async (request, reply) => showMembers(site, reply, await inGroup(site, request), request.query),
  );

  const body = z.object({ change: z.enum([...ROLES, 'remove']) });
  const schema = { params: groupItemParams, body };
  app.post(`${PATH}/members/:id`, { schema }, async (request, reply) => {
    const by = await inGroup(site, request);
    const [{ id }, { change }] = [request.params, request.body];
    try {
      await (change === 'remove'
        ? removeMember(site, by, id)
        : setMemberRole(site, by, id, change));
    } catch (error) {
      return showMembers(site, reply, by, { problem: refuse(reply, error) });
    }
    const hasLeft = change === 'remove' && id === by.member.id;
    return hasLeft ? reply.redirect('/', 303) : toMembers(reply, by);
  });
  ownPages(app, site);
  invitingPages(app, site);
  settingsPages(app, site);
}
