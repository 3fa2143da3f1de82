import { CHANNEL_KINDS } from '@offprint/delivery';
import { connectChannel, disconnectChannel, resumeChannel, testChannel } from '@offprint/flows';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { idField, slugParams } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import type { Refused } from './admin-views.ts';
import { act, show } from './respond.ts';

const PATH = '/admin/groups/:slug/channels';
const ACTIONS = { test: testChannel, resume: resumeChannel, remove: disconnectChannel };

export const KIND_CHOICES: { kind: string; name: string }[] = [...CHANNEL_KINDS].map(
  ([kind, { name }]) => ({ kind, name }),
);

export function channelPages(
  app: App,
  site: Site,
  showGroup: (reply: FastifyReply, slug: string, refused: Refused) => Promise<FastifyReply>,
): void {
  const body = z.object({ kind: z.string(), url: z.string(), secret: z.string().optional() });
  const options = { schema: { params: slugParams, body }, config: { hasSecrets: true } };
  app.post(PATH, options, async ({ params, body }, reply) => {
    const back = `/admin/groups/${params.slug}`;
    try {
      const done = await connectChannel(site, 'admin', params.slug, body);
      if (!done.madeSecret) return act(site, reply, { back }, async () => done);
      // In the answer itself, as a notice would cross the redirect in a cookie.
      const page = { done: `${done.action}.`, secret: done.madeSecret, back };
      return show(site, reply.header('cache-control', 'no-store'), 'channel-secret', page);
    } catch (error) {
      // Of what was typed, only the kind comes back.
      return showGroup(reply, params.slug, {
        typed: { kind: body.kind },
        problem: refuse(reply, error),
      });
    }
  });

  const params = slugParams.extend({ id: idField });
  for (const [name, flow] of Object.entries(ACTIONS))
    app.post(`${PATH}/:id/${name}`, { schema: { params } }, ({ params: { slug, id } }, reply) =>
      act(site, reply, { back: `/admin/groups/${slug}` }, () => flow(site, 'admin', slug, id)),
    );
}
