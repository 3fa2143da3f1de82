import { acceptInvitation, pendingInvitation } from '@offprint/flows';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { tokenParams } from '../http/fields.ts';
import { beginSession } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';

const PATH = '/invitations/:token';
const body = z.object({
  name: z.string().default(''),
  adoptTaste: z.string().optional().transform(Boolean),
});

/** As with every mailed link, opening it changes nothing, and only its one use signs in. */
export function invitationPages(app: App, site: Site): void {
  app.get(PATH, { schema: { params: tokenParams } }, async ({ params }, reply) => {
    const pending = await pendingInvitation(site, params.token);
    return site.render(reply, 'groups/invitation', { ...pending, adoptTaste: !pending.known });
  });

  app.post(PATH, { schema: { params: tokenParams, body } }, async (request, reply) => {
    const { token } = request.params;
    try {
      const { reader, group } = await acceptInvitation(site, token, {
        ...request.body,
        language: request.language,
      });
      beginSession(site, reply, reader);
      return reply.redirect(`/groups/${group.slug}`, 303);
    } catch (error) {
      const refused = { ...request.body, problem: refuse(reply, error) };
      const pending = await pendingInvitation(site, token);
      return site.render(reply, 'groups/invitation', { ...pending, ...refused });
    }
  });
}
