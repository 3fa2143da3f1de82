import { explainFor, pastDigests } from '@offprint/flows';
import { z } from 'zod';
import { optional } from '../http/fields.ts';
import { requireReader } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';

export function historyPages(app: App, site: Site): void {
  const querystring = z.object({ paper: optional(z.string().max(500)) });
  app.get('/preferences/digests', { schema: { querystring } }, async (request, reply) => {
    const reader = await requireReader(site, request);
    const reference = request.query.paper;
    const answer = reference ? await explainFor(site, reader, reference) : undefined;
    const answerUrl =
      answer?.isInDigest && answer.digest ? site.links.digest(answer.digest.id) : undefined;
    return site.render(reply, 'history', {
      digests: await pastDigests(site, reader),
      reference,
      answer,
      answerUrl,
    });
  });
}
