import { DELIVERY_STATES } from '@offprint/delivery';
import { VERDICTS } from '@offprint/digests';
import {
  changePreferences,
  currentPreferences,
  emptinessWarning,
  erase,
  explainFor,
  exportOf,
  nextDigestOf,
  pastDigests,
  previewPreferences,
  requestAddressChange,
  setStatus,
} from '@offprint/flows';
import { say } from '@offprint/language';
import { endSessions, preferencesSchema, type Subscriber } from '@offprint/subscribers';
import { z } from 'zod';
import { emailField } from '../http/fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import { sendExport } from '../present/reader-export.ts';
import type { App, Site } from '../site.ts';
import {
  done,
  failures,
  messageShape,
  own,
  pagingQuery,
  pagingShape,
  previewJson,
  previewShape,
  slicePage,
  textOrNull,
} from './shapes.ts';

const changes = preferencesSchema.partial().strict();
const digestShape = z.object({
  conference: z.string().nullable().describe('Its name, if this was the mail of a conference'),
  date: z.string(),
  url: z.string(),
  paperCount: z.int(),
  state: z.enum(DELIVERY_STATES).nullable(),
  inOutbox: z.boolean().describe('The site had no relay, so it was not mailed'),
});
const meShape = z.object({
  email: z.string(),
  status: z.enum(['active', 'unsubscribed']),
  nextDigestAt: z.iso.datetime().nullable(),
  digestState: z.enum(['due', 'paused', 'suppressed', 'unsubscribed']),
  lastDigest: digestShape.nullable(),
  feedUrl: z.string(),
  preferences: z.object(preferencesSchema.shape),
});

async function digestsJson(site: Site, reader: Subscriber): Promise<z.input<typeof digestShape>[]> {
  const digests = await pastDigests(site, reader);
  return digests.map(({ localDate, url, shown, state, inOutbox, extras }) => ({
    conference: extras.conference?.name ?? null,
    date: localDate,
    url,
    paperCount: shown,
    state: state ?? null,
    inOutbox,
  }));
}

async function meJson(site: Site, reader: Subscriber): Promise<z.input<typeof meShape>> {
  const next = await nextDigestOf(site, reader);
  return {
    email: reader.email,
    status: reader.status,
    nextDigestAt: 'at' in next ? next.at.toISOString() : null,
    digestState: next.state,
    lastDigest: (await digestsJson(site, reader)).find(({ conference }) => !conference) ?? null,
    feedUrl: site.links.feed(reader),
    preferences: await currentPreferences(site, reader),
  };
}

function preferenceRoutes(app: App, site: Site): void {
  const response = { 200: meShape, ...failures };
  app.get(
    '/me',
    { schema: { ...own, summary: 'The subscription and its preferences', response } },
    async (request) => meJson(site, await requireReader(site, request)),
  );

  app.patch(
    '/me/preferences',
    {
      schema: {
        ...own,
        summary: 'Change some preferences',
        body: changes,
        response: {
          ...failures,
          200: meShape.extend({
            warning: textOrNull.describe('Set when the settings match no paper'),
          }),
        },
      },
    },
    async (request) => {
      const reader = await changePreferences(site, await signedIn(site, request), request.body);
      return {
        ...(await meJson(site, reader)),
        warning: (await emptinessWarning(site, reader))?.in(reader.language) ?? null,
      };
    },
  );

  const preview = {
    ...own,
    summary: 'Preview last week under changed preferences, saving nothing',
    body: changes,
    response: { 200: previewShape, ...failures },
  };
  app.post('/me/previews', { schema: preview }, async (request) =>
    previewJson(await previewPreferences(site, await signedIn(site, request), request.body)),
  );

  const templates = z.array(
    z.object({ slug: z.string(), name: z.string(), description: z.string() }),
  );
  const list = {
    tags: own.tags,
    summary: 'The templates to choose from, the default first',
    response: { 200: z.object({ templates }) },
  };
  app.get('/templates', { schema: list }, async () => ({
    templates: (await site.templates()).choices(),
  }));
}

function historyRoutes(app: App, site: Site): void {
  const list = {
    ...own,
    summary: 'Past digests, newest first',
    querystring: z.object(pagingQuery),
    response: { 200: z.object({ digests: z.array(digestShape), ...pagingShape }), ...failures },
  };
  app.get('/me/digests', { schema: list }, async (request) => {
    const [digests, paging] = slicePage(
      await digestsJson(site, await requireReader(site, request)),
      request.query,
    );
    return { digests, ...paging };
  });

  const why = {
    ...own,
    summary: "Why didn't I get this paper?",
    querystring: z.object({
      paper: z.string().max(500).describe('A title, link, id, arXiv id or DOI'),
    }),
    response: {
      200: z.object({ verdict: z.enum(VERDICTS), detail: z.string(), date: textOrNull }),
      ...failures,
    },
  };
  app.get('/me/why', { schema: why }, async (request) => {
    const { verdict, detail, digest } = await explainFor(
      site,
      await requireReader(site, request),
      request.query.paper,
    );
    return { verdict, detail: detail.in(request.language), date: digest?.localDate ?? null };
  });
}

function membershipRoutes(app: App, site: Site): void {
  const address = {
    ...own,
    summary: 'Ask to move to another address',
    body: z.object({ email: emailField }),
    response: { 202: messageShape, ...failures },
  };
  app.post('/me/address-changes', { schema: address }, async (request, reply) => {
    await requestAddressChange(site, await signedIn(site, request), request.body.email);
    return reply
      .status(202)
      .send({ message: say('Check the new address for a link to confirm').in(request.language) });
  });

  const status = {
    ...own,
    summary: 'Unsubscribe, or subscribe again',
    body: meShape.pick({ status: true }),
    response: done,
  };
  app.put('/me/status', { schema: status }, async (request, reply) => {
    await setStatus(site, await signedIn(site, request), request.body.status);
    return reply.status(204).send(null);
  });

  const sessions = {
    ...own,
    summary: 'Sign out everywhere, and replace the private feed',
    response: done,
  };
  app.delete('/me/sessions', { schema: sessions }, async (request, reply) => {
    await endSessions(site.db, (await requireReader(site, request)).id);
    return reply.status(204).send(null);
  });

  const everything = {
    ...own,
    summary: 'Everything kept about the reader',
    response: { 200: z.record(z.string(), z.unknown()), ...failures },
  };
  app.get('/me/export', { schema: everything }, async (request, reply) =>
    sendExport(reply, await exportOf(site, await requireReader(site, request))),
  );

  app.delete(
    '/me',
    { schema: { ...own, summary: 'Erase the reader, for good', response: done } },
    async (request, reply) => {
      await erase(site, await requireReader(site, request));
      return reply.status(204).send(null);
    },
  );
}

export function readerApi(app: App, site: Site): void {
  preferenceRoutes(app, site);

  historyRoutes(app, site);
  membershipRoutes(app, site);
}
