import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter } from '@bull-board/fastify';
import { recorded } from '@offprint/flows';
import { QUEUE_NAMES } from '@offprint/queue';
import type { App, Site } from '../site.ts';

const PATH = '/admin/queues';
/** Bull Board styles itself inline and talks to its own API, but still to nobody else. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

function mountBoard(app: App, site: Site): void {
  const { queues, settings } = site;
  const serverAdapter = new FastifyAdapter().setBasePath(PATH);
  createBullBoard({
    serverAdapter,
    queues: QUEUE_NAMES.map((name) => new BullMQAdapter(queues.queue(name))),
    options: {
      uiConfig: {
        boardTitle: settings.newsletter.name,
        miscLinks: [{ text: 'Admin', url: '/admin' }],
      },
    },
  });
  app.addHook('onSend', async ({ method, url }, reply, payload) => {
    if (!['GET', 'HEAD'].includes(method) && reply.statusCode < 400)
      await recorded(site, 'admin', `In Bull Board: ${method} ${url.replace(`${PATH}/api/`, '')}`);
    reply.header('content-security-policy', POLICY);
    return typeof payload === 'string'
      ? payload.replace(/<link href="https:\/\/fonts\.[^>]*>/, '')
      : payload;
  });
  app.register(serverAdapter.registerPlugin(), { prefix: PATH });
}

/** In a scope of its own, so that its looser policy reaches no other page. */
export function queuePages(app: App, site: Site): void {
  app.register((scope: App, _options, done) => {
    mountBoard(scope, site);
    done();
  });
}
