import type { InjectOptions, LightMyRequestResponse } from 'fastify';
import { linkIn } from '../../packages/testing/src/relay.ts';
import type { Action, Wishes } from './checker/evidence.ts';
import type { Install } from './install.ts';
import type { World } from './world.ts';

// Readers act as people do: through the site's forms and API, and the links in their own mail.

interface Visit {
  install: Install;
  world: World;
  reader: string;
}

type Cookies = Record<string, string>;

async function call(
  { install, reader }: Visit,
  options: InjectOptions,
): Promise<LightMyRequestResponse> {
  // Each has a network of their own, as one client may ask for only so much mail.
  const remoteAddress = `2001:db8:${reader.replace(/\D/g, '')}::1`;
  const response = await install.app.inject({ ...options, remoteAddress });
  if (response.statusCode < 400) return response;
  throw new Error(`${reader} got ${response.statusCode} from ${options.url}: ${response.body}`);
}

async function post(
  visit: Visit,
  url: string,
  fields: Record<string, string | string[]> = {},
  cookies: Cookies = {},
): Promise<Cookies> {
  const response = await call(visit, {
    method: 'POST',
    url,
    cookies,
    payload: String(new URLSearchParams(pairsOf(fields))),
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  });
  return Object.fromEntries(response.cookies.map(({ name, value }) => [name, value]));
}

function pairsOf(fields: Record<string, string | string[]>): [string, string][] {
  return Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, value]),
  );
}

function mailedPath(visit: Visit, kind: Parameters<World['latest']>[1], path: string): string {
  return new URL(linkIn(visit.world.latest(visit.reader, kind) ?? {}, path)).pathname;
}

async function signIn(visit: Visit): Promise<Cookies> {
  await post(visit, '/sign-in', { email: visit.reader });
  await visit.install.run('send', 'urgent');
  return post(visit, mailedPath(visit, 'sign-in', '/sign-in/'));
}

async function ask(visit: Visit, { topics, hour, timeZone }: Wishes): Promise<string> {
  await post(visit, '/subscribe', { email: visit.reader, topics, hour: String(hour), timeZone });
  await visit.install.run('send', 'urgent');
  const url = mailedPath(visit, 'confirmation', '/confirm/');
  await call(visit, { url });
  return url;
}

function save(visit: Visit, payload: Partial<Wishes>, cookies: Cookies): Promise<unknown> {
  return call(visit, { method: 'PATCH', url: '/api/v1/me/preferences', payload, cookies });
}

/** Likes the first paper of the latest digest, and dislikes the last. */
async function vote(visit: Visit): Promise<void> {
  const url = mailedPath(visit, 'digest', '/digests/');
  const { sections } = (await call(visit, { url: `/api/v1${url}` })).json<{
    sections: { items: { paper: { id: number } }[] }[];
  }>();
  const ids = sections.flatMap(({ items }) => items.map(({ paper }) => String(paper.id)));
  await post(visit, url, { paper: ids.slice(-1), vote: 'dislike' });
  await post(visit, url, { paper: ids.slice(0, 1), vote: 'like' });
}

export async function perform(install: Install, world: World, action: Action): Promise<unknown> {
  const visit = { install, world, reader: action.reader };
  switch (action.does) {
    case 'ask':
      return ask(visit, action.wishes);
    case 'join':
      return save(visit, action.wishes, await post(visit, await ask(visit, action.wishes)));
    case 'change':
      return save(visit, action.wishes, await signIn(visit));
    case 'vote':
      return vote(visit);
    case 'unsubscribe':
      return post(visit, mailedPath(visit, 'digest', '/unsubscribe/'), {
        'List-Unsubscribe': 'One-Click',
      });
    case 'erase':
      return post(visit, '/preferences/erase', { sure: 'yes' }, await signIn(visit));
  }
}
