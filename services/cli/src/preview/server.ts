import { readFileSync } from 'node:fs';
import formbody from '@fastify/formbody';
import { assetPath } from '@offprint/assets';
import { isLoopback, type Settings } from '@offprint/config';
import { submitDirectly } from '@offprint/delivery';
import { describeError, UserError } from '@offprint/errors';
import { createFetch } from '@offprint/sources';
import { parseAddress } from '@offprint/subscribers';
import { systemClock } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { z } from 'zod';
import { htmlAsSeen, previewPage, VIEWS } from './page.ts';
import type { Workbench } from './workbench.ts';

const HTML = 'text/html; charset=utf-8';
const SCRIPT = readFileSync(assetPath('site', 'preview', 'preview.js'));
// A template may hold its author's own images, but never a script.
const POLICY = "script-src 'self'; object-src 'none'; form-action 'self'; frame-ancestors 'self'";

const formSchema = z.object({ to: z.string() }).catch({ to: '' });

/** Another site can make a browser ask for this port, even under a name of its own (DNS rebinding). */
function isOurs({ method, headers, hostname }: FastifyRequest): boolean {
  const onlyReads = method === 'GET' || method === 'HEAD';
  return isLoopback(hostname) && (onlyReads || headers.origin === `http://${headers.host}`);
}

/** `firstId` is the template shown when the address names none. */
export function createPreviewServer(
  settings: Settings,
  workbench: Workbench,
  firstId: string,
): FastifyInstance {
  const querySchema = z.object({
    template: z.string().catch(firstId),
    data: z.string().optional().catch(undefined),
    view: z.enum(VIEWS).catch('desktop'),
  });
  const outside = { settings, clock: systemClock, fetch: createFetch(settings.proxy) };
  const app = Fastify({ forceCloseConnections: true });
  app.register(formbody);
  app.addHook('onRequest', async (request, reply) => {
    reply.headers({ 'content-security-policy': POLICY, 'cache-control': 'no-store' });
    if (!isOurs(request)) await reply.code(403).send('Only the preview page itself may ask this');
  });
  app.setErrorHandler((error, _request, reply) =>
    reply.code(error instanceof UserError ? 422 : 500).send(describeError(error)),
  );

  app.get('/version', () => workbench.version());
  app.get('/preview.js', (_request, reply) =>
    reply.type('text/javascript; charset=utf-8').send(SCRIPT),
  );
  app.get('/', async (request, reply) => {
    const { template, data, view } = querySchema.parse(request.query);
    // Taken first, so that a save during the rendering still causes a reload.
    const version = await workbench.version();
    return reply.type(HTML).send(previewPage(await workbench.show(template, data), view, version));
  });
  app.get('/mail', async (request, reply) => {
    const { template, data, view } = querySchema.parse(request.query);
    const { mail, problems } = await workbench.show(template, data);
    if (!mail) throw new UserError(problems.join('\n'));
    return view === 'text' ? mail.text : reply.type(HTML).send(htmlAsSeen(mail, view));
  });
  app.post('/send', async (request) => {
    const { template, data } = querySchema.parse(request.query);
    const to = parseAddress(formSchema.parse(request.body).to);
    const { mail, problems } = await workbench.show(template, data);
    if (!mail) throw new UserError(problems.join('\n'));
    const reply = await submitDirectly(outside, { ...mail, to, subject: `[Test] ${mail.subject}` });
    return `The relay took a mail for ${to}: ${oneLine(reply)}`;
  });
  return app;
}
