import { UserError } from '@offprint/errors';
import { tooMany } from '@offprint/flows';
import { type Message, say } from '@offprint/language';
import { MINUTE, SECOND } from '@offprint/time';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { App, Site } from '../site.ts';
import { clientOf } from './guards.ts';
import { createLane, type Lane } from './lane.ts';

/** A kind of request that anyone may make, and that keeps the database busy. */
export interface Costly {
  what: Message;
  /** For a route that is costly only at times. */
  when?(request: FastifyRequest): boolean;
  /** For each client. */
  mostPerMinute?: number;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    costly?: Costly;
  }
}

export const SEARCHES: Costly = {
  what: say('searches'),
  when: ({ query }) => {
    const { q, author } = query as { q?: string; author?: string };
    return Boolean(q?.trim() || author);
  },
  mostPerMinute: 300,
};
/** These two read a whole library, which can take seconds, so they have lanes of their own. */
export const LIBRARY_SEARCHES: Costly = { ...SEARCHES };
export const BIBLIOGRAPHIES: Costly = {
  what: say('requests for bibliographies'),
  mostPerMinute: 120,
};
export const DRAFTS: Costly = { what: say('searches for related work'), mostPerMinute: 60 };
export const PAPER_VIEWS: Costly = { what: say('requests for papers') };
export const AUTHOR_VIEWS: Costly = { what: say('requests for authors') };
export const SUBJECT_VIEWS: Costly = { what: say('requests for topics and threads') };
export const CONFERENCE_VIEWS: Costly = {
  what: say('requests for conferences'),
  mostPerMinute: 300,
};
export const PREVIEWS: Costly = {
  what: say('previews'),
  // The sign-up form's two buttons share a route.
  when: ({ body, routeOptions }) =>
    routeOptions.url !== '/subscribe' || (body as { action?: string }).action === 'preview',
};

const MAX_WAITING_CLIENTS = 100;
const RETRY_AFTER = 10 * SECOND;

/** Counts in memory, as a count in the database would be more of the load that it is to prevent. */
function createCounter({ clock }: Site): (kind: Costly, client: string) => void {
  const windows = new LRUCache<string, { minute: number; count: number }>({ max: 10_000 });
  return ({ what, mostPerMinute }, client) => {
    if (!mostPerMinute) return;
    const [key, now] = [`${what} ${client}`, clock.now().getTime()];
    const [last, minute] = [windows.get(key), Math.floor(now / MINUTE)];
    const count = last?.minute === minute ? last.count + 1 : 1;
    windows.set(key, { minute, count });
    if (count > mostPerMinute) throw tooMany(what, MINUTE - (now % MINUTE));
  };
}

/** Gives each costly kind a lane of its own, so that a crowd waits there and not in front of other pages. */
export function limitCostlyRoutes(app: App, site: Site): void {
  // The embedded database does one thing at a time. A server's pool has ten connections.
  const width = site.settings.databaseUrl ? 4 : 1;
  const lanes = new Map<Costly, Lane>();
  const count = createCounter(site);
  const turns = new WeakMap<FastifyRequest, () => void>();
  // A handler may last until its page has been read, and a slow reader must not hold the lane.
  app.addHook('onSend', (request, _reply, _payload, done) => {
    turns.get(request)?.();
    done();
  });
  app.addHook('onRoute', (route) => {
    const { handler, config: { costly } = {} } = route;
    if (!costly) return;
    const lane = lanes.get(costly) ?? createLane(width);
    lanes.set(costly, lane);
    route.handler = async function inTurn(request, reply): Promise<unknown> {
      const answer = async (): Promise<unknown> => handler.call(this, request, reply);
      if (costly.when?.(request) === false) return answer();
      const client = clientOf(request);
      count(costly, client);
      if (lane.waitingClients() >= MAX_WAITING_CLIENTS)
        throw new UserError(
          say('There are too many {what} just now. Try again shortly', { what: costly.what }),
          {
            code: 'too-many',
            retryIn: RETRY_AFTER,
          },
        );
      const leave = await lane.enter(client);
      turns.set(request, leave);
      try {
        // Nobody reads the answer to a visitor who has given up.
        return request.socket.destroyed ? reply.hijack() : await answer();
      } finally {
        leave();
      }
    };
  });
}
