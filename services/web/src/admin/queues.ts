import { hostname } from 'node:os';
import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter } from '@bull-board/fastify';
import { recorded } from '@offprint/flows';
import { QUEUE_NAMES, type QueueName } from '@offprint/queue';
import type { App, Site } from '../site.ts';

const PATH = '/admin/queues';
/** Bull Board styles itself inline and talks to its own API, but still to nobody else. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

/** Why a queue needs no worker with these settings. */
function idleReason({ settings }: Site, name: QueueName): string | undefined {
  if (name === 'ingest' && settings.offline) return 'Not in use, as OFFPRINT_OFFLINE is set';
  if (name === 'bounces' && !settings.mail.mailbox)
    return 'Not in use, as no bounce mailbox is set';
  return undefined;
}

/**
 * BullMQ knows workers by the names of their sessions, and the embedded database has one session for
 * all. But only this process can have workers on it.
 */
function adapterFor(site: Site, name: QueueName): BullMQAdapter {
  const { queues, settings } = site;
  const description = idleReason(site, name);
  const adapter = new BullMQAdapter(queues.queue(name), { description });
  if (description) adapter.getWorkers = async () => null;
  else if (!settings.databaseUrl && !settings.redisUrl)
    adapter.getWorkers = async () => {
      const age = Math.round(process.uptime());
      const worker = { id: String(process.pid), name: null, addr: hostname(), age };
      return queues.isWorkedHere(name) ? [worker] : [];
    };
  return adapter;
}

function mountBoard(app: App, site: Site): void {
  const serverAdapter = new FastifyAdapter().setBasePath(PATH);
  createBullBoard({
    serverAdapter,
    queues: QUEUE_NAMES.map((name) => adapterFor(site, name)),
    options: {
      uiConfig: {
        boardTitle: 'Queues',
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
