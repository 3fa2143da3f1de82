import { erase, leave } from '@offprint/operations';
import {
  endSessions,
  removeTasteItem,
  resubscribe,
  type Subscriber,
  tasteItemsOf,
} from '@offprint/subscribers';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { explainFor, exportOf, importSeeds, pastDigests } from '../flows/account.ts';
import { requestAddressChange } from '../flows/sign-up.ts';
import { refuse } from '../http/errors.ts';
import { idParams, optional } from '../http/fields.ts';
import { clientOf } from '../http/guards.ts';
import { COOKIES, requireReader } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';

async function seedInputs(request: FastifyRequest): Promise<(string | Uint8Array)[]> {
  const inputs: (string | Uint8Array)[] = [];
  for await (const part of request.parts())
    inputs.push(part.type === 'file' ? await part.toBuffer() : String(part.value).trim());
  return inputs.filter((input) => input.length > 0);
}

function tastePages(app: App, site: Site): void {
  const { db, render } = site;
  async function pageData(reader: Subscriber): Promise<object> {
    const items = await tasteItemsOf(db, reader.id);
    return {
      seeds: items.filter(({ kind }) => kind === 'seed'),
      votes: items.filter(({ kind }) => kind.endsWith('like')),
    };
  }
  app.get('/preferences/papers', async (request, reply) =>
    render(reply, 'taste', await pageData(await requireReader(site, request))),
  );

  app.post('/preferences/papers', async (request, reply) => {
    const reader = await requireReader(site, request);
    const outcome = await importSeeds(site, reader, await seedInputs(request)).catch((error) => {
      return { problem: refuse(reply, error) };
    });
    return render(reply, 'taste', { ...(await pageData(reader)), ...outcome });
  });

  app.post(
    '/preferences/papers/:id/remove',
    { schema: { params: idParams } },
    async (request, reply) => {
      await removeTasteItem(db, (await requireReader(site, request)).id, request.params.id);
      return reply.redirect('/preferences/papers', 303);
    },
  );
}

function historyPages(app: App, site: Site): void {
  const querystring = z.object({ paper: optional(z.string().max(500)) });
  app.get('/preferences/digests', { schema: { querystring } }, async (request, reply) => {
    const reader = await requireReader(site, request);
    const reference = request.query.paper;
    const answer = reference ? await explainFor(site, reader, reference) : undefined;
    const answerUrl = answer?.digest && site.links.digest(answer.digest.id);
    return site.render(reply, 'history', {
      digests: await pastDigests(site, reader),
      reference,
      answer,
      answerUrl,
    });
  });
}

function membershipPages(app: App, site: Site): void {
  const { db, clock, render, links } = site;
  const pageData = (reader: Subscriber): object => ({ reader, feedUrl: links.feed(reader) });
  app.get('/preferences/account', async (request, reply) =>
    render(reply, 'account', pageData(await requireReader(site, request))),
  );

  app.post(
    '/preferences/address',
    { schema: { body: z.object({ email: z.string().max(1000) }) } },
    async (request, reply) => {
      const [reader, { email }] = [await requireReader(site, request), request.body];
      try {
        await requestAddressChange(site, clientOf(request), reader, email);
        return render(reply, 'check-mail', { email });
      } catch (error) {
        const problem = refuse(reply, error);
        return render(reply, 'account', { ...pageData(reader), email, problem });
      }
    },
  );

  app.post(
    '/preferences/subscription',
    { schema: { body: z.object({ wanted: z.enum(['yes', 'no']) }) } },
    async (request, reply) => {
      const { id } = await requireReader(site, request);
      await (request.body.wanted === 'yes'
        ? resubscribe(db, id, clock.now())
        : leave(site, id, 'the preferences page'));
      return reply.redirect('/preferences', 303);
    },
  );

  app.post('/preferences/sign-out-everywhere', async (request, reply) => {
    await endSessions(db, (await requireReader(site, request)).id);
    return reply.clearCookie(COOKIES.session, { path: '/' }).redirect('/', 303);
  });

  app.get('/preferences/export', async (request, reply) => {
    const data = await exportOf(site, await requireReader(site, request));
    reply.header('content-disposition', 'attachment; filename="offprint-export.json"');
    return reply.type('application/json').send(JSON.stringify(data, null, 2));
  });

  const sure = z.object({ sure: z.literal('yes', 'Tick the box to say that you are sure') });
  app.post('/preferences/erase', { schema: { body: sure } }, async (request, reply) => {
    await erase(site, await requireReader(site, request));
    return render(reply.clearCookie(COOKIES.session, { path: '/' }), 'erased');
  });
}

export function accountPages(app: App, site: Site): void {
  tastePages(app, site);
  historyPages(app, site);
  membershipPages(app, site);
}
