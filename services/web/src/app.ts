import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import swagger from '@fastify/swagger';
import { VERSION } from '@offprint/assets';
import type { Instance } from '@offprint/instance';
import type { Queues } from '@offprint/queue';
import { SECOND } from '@offprint/time';
import Fastify from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from 'fastify-type-provider-zod';
import { adminPages } from './admin/admin.ts';
import { catalogueApi } from './api/catalogue.ts';
import { conferenceApi } from './api/conferences.ts';
import { digestApi } from './api/digests.ts';
import { draftApi } from './api/drafts.ts';
import { editorsNoteApi } from './api/editors-notes.ts';
import { groupPaperApi } from './api/group-papers.ts';
import { groupApi } from './api/groups.ts';
import { libraryApi } from './api/library.ts';
import { libraryFileApi } from './api/library-files.ts';
import { readerApi } from './api/me.ts';
import { subscriptionApi } from './api/subscriptions.ts';
import { tasteApi } from './api/taste.ts';
import { serveAssets } from './http/assets.ts';
import { limitCostlyRoutes } from './http/costly.ts';
import { explainRefusal, handleErrors, sendError } from './http/errors.ts';
import { guardRequests, keepPrivate } from './http/guards.ts';
import { negotiateLanguage } from './http/language.ts';
import { speakToReaders } from './http/sessions.ts';
import { accountPages } from './pages/account.ts';
import { conferencePages } from './pages/conferences.ts';
import { digestPages } from './pages/digests.ts';
import { draftPages } from './pages/drafts.ts';
import { groupNotePages } from './pages/editors-notes.ts';
import { groupMeetingPages } from './pages/group-meetings.ts';
import { groupMemberPages } from './pages/group-members.ts';
import { groupPaperPages } from './pages/group-papers.ts';
import { historyPages } from './pages/history.ts';
import { invitationPages } from './pages/invitations.ts';
import { languagePages } from './pages/language.ts';
import { libraryPages } from './pages/library.ts';
import { libraryFilePages } from './pages/library-files.ts';
import { mailedLinkPages, unsubscribePages } from './pages/mailed-links.ts';
import { paperPages } from './pages/papers.ts';
import { preferencePages } from './pages/preferences.ts';
import { searchPages } from './pages/search.ts';
import { subjectPages } from './pages/subjects.ts';
import { subscribePages } from './pages/subscribe.ts';
import { tastePages } from './pages/taste.ts';
import { probeRoutes } from './probes.ts';
import { type App, createSite, type Site } from './site.ts';
import { webhookRoutes } from './webhooks.ts';

type Routes = (app: App, site: Site) => void;

const API = '/api/v1';
const MAX_BODY_BYTES = 256 * 1024;
/** The longest search takes 18 kB of an address in Chinese, which is more than Node allows. */
const MAX_HEADER_BYTES = 64 * 1024;

async function describeApi(app: App, { settings }: Site): Promise<void> {
  const info = (): { title: string; version: string } => ({
    title: `${settings.newsletter.name} API`,
    version: VERSION,
  });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: info(),
      servers: [{ url: settings.publicUrl }],
      components: { securitySchemes: { session: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (route) =>
      route.url.startsWith(API)
        ? jsonSchemaTransform(route)
        : { url: route.url, schema: { hide: true } },
  });
  app.get('/openapi.json', async () => ({ ...app.swagger(), info: info() }));
}

/** The whole site, not yet listening. `onRoute` hears of each route, for a test to try them all. */
export async function buildApp(
  instance: Instance,
  queues: Queues,
  onRoute?: (method: string, url: string) => void,
): Promise<App> {
  const site = createSite(instance, queues);
  const { trustedProxies } = site.settings.web;
  const app: App = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    http: { maxHeaderSize: MAX_HEADER_BYTES },
    requestTimeout: 60 * SECOND,
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (error, request, reply) =>
      void sendError(site, reply, 400, explainRefusal(error, request)?.[1] ?? error.message),
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  app.addHook('onRoute', ({ method, url }) => {
    for (const each of [method].flat()) onRoute?.(each, url);
  });
  await app.register(cookie);
  await app.register(formbody);
  negotiateLanguage(app);
  guardRequests(app, site);
  speakToReaders(app, site);
  limitCostlyRoutes(app, site);
  handleErrors(app, site);
  await describeApi(app, site);

  function mount(prefix: string, ...all: Routes[]): void {
    app.register(
      (scope: App, _options, done) => {
        for (const routes of all) routes(scope, site);
        done();
      },
      { prefix },
    );
  }
  mount('', serveAssets, probeRoutes, subscribePages);
  mount('', paperPages, searchPages, subjectPages, conferencePages);
  mount('', keepPrivate, mailedLinkPages, digestPages, adminPages);
  mount('', keepPrivate, languagePages, preferencePages, historyPages, accountPages);
  mount('', keepPrivate, libraryPages, draftPages, invitationPages);
  mount('', keepPrivate, groupPaperPages, groupMeetingPages, groupMemberPages, groupNotePages);
  // These read bodies in their own way, so each has a scope to itself.
  mount('', keepPrivate, tastePages);
  mount('', keepPrivate, libraryFilePages);
  mount('', keepPrivate, unsubscribePages);
  mount('', webhookRoutes);

  mount(API, catalogueApi, conferenceApi);
  mount(API, keepPrivate, subscriptionApi, digestApi, readerApi, tasteApi);
  mount(API, keepPrivate, libraryApi, libraryFileApi, draftApi);
  mount(API, keepPrivate, groupApi, groupPaperApi, editorsNoteApi);
  await app.ready();
  return app;
}
