import { UserError } from '@offprint/errors';
import {
  addGroup,
  channelsOf,
  type Done,
  editGroup,
  INVITATION_OUTCOMES,
  invitationsOf,
  inviteToGroup,
  removeFromGroup,
  removeGroup,
  requireGroup,
  setGroupRole,
  slugOf,
  topicGroups,
} from '@offprint/flows';
import { listGroups, membersOf, ROLES, readAddresses } from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { emailField, optional, several, slugParams } from '../http/fields.ts';
import { groupForm, groupFormData } from '../present/group-form.ts';
import type { App, Site } from '../site.ts';
import type { Refused } from './admin-views.ts';
import { channelPages, KIND_CHOICES } from './channels.ts';
import { act, requireSure, show, sureBody } from './respond.ts';

const PATH = '/admin/groups';

const newGroup = z.object({ slug: optional(z.string()), name: z.string(), topics: several });
const settings = groupForm.extend({ name: z.string() });
const invitation = z.object({
  addresses: z.string(),
  role: z.enum(ROLES).default('member'),
  again: z.string().optional(),
});

async function showGroups(
  site: Site,
  reply: FastifyReply,
  { topics = [], problem, ...typed }: Partial<z.infer<typeof newGroup>> & { problem?: string } = {},
): Promise<FastifyReply> {
  const form = { topics, groups: await topicGroups(site) };
  return show(site, reply, 'groups', { groups: await listGroups(site.db), form, typed, problem });
}

async function showGroup(
  site: Site,
  reply: FastifyReply,
  slug: string,
  { edited, ...refused }: Refused & { edited?: z.infer<typeof settings> } = {},
): Promise<FastifyReply> {
  const group = await requireGroup(site, slug);
  return show(site, reply, 'group', {
    group,
    members: await membersOf(site.db, group.id),
    invitations: await invitationsOf(site, group),
    channels: await channelsOf(site, group),
    kinds: KIND_CHOICES,
    form: groupFormData(edited ?? group, await topicGroups(site)),
    name: (edited ?? group).name,
    ...refused,
  });
}

async function invite(site: Site, slug: string, typed: z.infer<typeof invitation>): Promise<Done> {
  const options = { role: typed.role, again: typed.again === 'yes' };
  const emails = readAddresses(typed.addresses);
  const { invitees, done } = await inviteToGroup(site, 'admin', slug, emails, options);
  const others = invitees.flatMap(({ email, outcome }) =>
    outcome === 'invited' ? [] : `${email}: ${INVITATION_OUTCOMES[outcome]}`,
  );
  if (!done) throw new UserError(`Nobody was invited. ${others.join('; ')}`);
  return { ...done, note: [done.note, ...others].join('. ') };
}

function peoplePages(app: App, site: Site): void {
  const params = slugParams;
  app.post(
    `${PATH}/:slug/invite`,
    { schema: { params, body: invitation } },
    ({ params: { slug }, body: typed }, reply) => {
      const refused = (problem: string): Promise<FastifyReply> =>
        showGroup(site, reply, slug, { typed, problem });
      return act(site, reply, { back: `${PATH}/${slug}`, refused }, () =>
        invite(site, slug, typed),
      );
    },
  );

  const body = z.object({ email: emailField, change: z.enum([...ROLES, 'remove']) });
  app.post(
    `${PATH}/:slug/members`,
    { schema: { params, body } },
    ({ params: { slug }, body: { email, change } }, reply) =>
      act(site, reply, { back: `${PATH}/${slug}` }, () =>
        change === 'remove'
          ? removeFromGroup(site, 'admin', slug, email)
          : setGroupRole(site, 'admin', slug, email, change),
      ),
  );
}

export function groupAdminPages(app: App, site: Site): void {
  const params = slugParams;
  app.get(PATH, (_request, reply) => showGroups(site, reply));

  app.post(PATH, { schema: { body: newGroup } }, ({ body }, reply) => {
    const refused = (problem: string): Promise<FastifyReply> =>
      showGroups(site, reply, { ...body, problem });
    const slug = body.slug ?? slugOf(body.name);
    return act(site, reply, { back: `${PATH}/${slug}`, refused }, () =>
      addGroup(site, 'admin', { ...body, slug }),
    );
  });

  app.get(`${PATH}/:slug`, { schema: { params } }, ({ params: { slug } }, reply) =>
    showGroup(site, reply, slug),
  );

  app.post(
    `${PATH}/:slug`,
    { schema: { params, body: settings } },
    ({ params: { slug }, body: edited }, reply) => {
      const refused = (problem: string): Promise<FastifyReply> =>
        showGroup(site, reply, slug, { edited, problem });
      return act(site, reply, { back: `${PATH}/${slug}`, refused }, () =>
        editGroup(site, 'admin', slug, edited),
      );
    },
  );

  app.post(
    `${PATH}/:slug/remove`,
    { schema: { params, body: sureBody } },
    ({ params: { slug }, body }, reply) =>
      act(site, reply, { back: `${PATH}/${slug}` }, async () => {
        requireSure(body);
        return { ...(await removeGroup(site, 'admin', slug)), to: PATH };
      }),
  );
  peoplePages(app, site);
  channelPages(app, site, (reply, slug, refused) => showGroup(site, reply, slug, refused));
}
