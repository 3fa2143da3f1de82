import type { InjectOptions, LightMyRequestResponse } from 'fastify';
import { linkIn } from '../../packages/testing/src/relay.ts';
import type { Mail, Vote, WebVersion, Wishes } from './checker/evidence.ts';
import type { Install } from './install.ts';
import type { World } from './world.ts';

// Readers act as people do: through the site's forms and API, and the links in their own mail.

export interface Visit {
  install: Install;
  world: World;
  reader: string;
}

type Cookies = Record<string, string>;
export type Cast = Pick<Vote, 'id' | 'vote'>;

export interface Paper {
  id: number;
  url: string;
}

/** Of a topic's newest papers. So many dislikes make a reader who wants only a part of it. */
const SITE_VOTES = ['like', 'dislike', 'dislike', 'dislike'] as const;

export async function call(
  { install, reader }: Omit<Visit, 'world'>,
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

export function mailedPath(
  visit: Visit,
  kind: Parameters<World['latest']>[1],
  path: string,
): string {
  return new URL(linkIn(visit.world.latest(visit.reader, kind) ?? {}, path)).pathname;
}

async function signIn(visit: Visit): Promise<Cookies> {
  await post(visit, '/sign-in', { email: visit.reader });
  await visit.install.run('send', 'urgent');
  return post(visit, mailedPath(visit, 'sign-in', '/sign-in/'));
}

export async function ask(
  visit: Visit,
  { topics, interests, hour, timeZone }: Wishes,
): Promise<string> {
  const about = interests.join('\n');
  await post(visit, '/subscribe', {
    email: visit.reader,
    about,
    topics,
    hour: String(hour),
    timeZone,
  });
  await visit.install.run('send', 'urgent');
  const url = mailedPath(visit, 'confirmation', '/confirm/');
  await call(visit, { url });
  return url;
}

function save(visit: Visit, payload: Partial<Wishes>, cookies: Cookies): Promise<unknown> {
  return call(visit, { method: 'PATCH', url: '/api/v1/me/preferences', payload, cookies });
}

export function arxivIdOf({ url }: Paper): string {
  return url.replace('https://arxiv.org/abs/', '');
}

export async function papersBehind(
  install: Install,
  mail: Mail,
): Promise<Record<keyof WebVersion, Paper[]>> {
  const url = `/api/v1${new URL(linkIn(mail, '/digests/')).pathname}`;
  const { sections } = (await call({ install, reader: mail.to }, { url })).json<{
    sections: { items: { paper: Paper }[]; passedOver: Paper[] }[];
  }>();
  return {
    shown: sections.flatMap(({ items }) => items.map(({ paper }) => paper)),
    passedOver: sections.flatMap(({ passedOver }) => passedOver),
  };
}

export async function openDigest(install: Install, mail: Mail): Promise<WebVersion> {
  const { shown, passedOver } = await papersBehind(install, mail);
  return { shown: shown.map(arxivIdOf), passedOver: passedOver.map(arxivIdOf) };
}

/** Likes the first paper of the latest digest, and dislikes the last. */
export async function voteInDigest(visit: Visit): Promise<Cast[]> {
  const mail = visit.world.latest(visit.reader, 'digest');
  if (!mail) return [];
  const { shown } = await papersBehind(visit.install, mail);
  const cast: Cast[] = [];
  for (const [place, paper] of shown.entries()) {
    if (place > 0 && place < shown.length - 1) continue;
    const vote = place === 0 ? 'like' : 'dislike';
    await post(visit, mailedPath(visit, 'digest', '/digests/'), { paper: String(paper.id), vote });
    cast.push({ id: arxivIdOf(paper), vote });
  }
  return cast;
}

export async function voteOnSite(visit: Visit, topic: string): Promise<Cast[]> {
  const cookies = await signIn(visit);
  const url = `/api/v1/papers?topic=${topic}&perPage=${SITE_VOTES.length}`;
  const { papers } = (await call(visit, { url })).json<{ papers: Paper[] }>();
  const cast: Cast[] = [];
  for (const [place, vote] of SITE_VOTES.entries()) {
    const paper = papers[place];
    if (!paper) break;
    const url = `/api/v1/me/votes/${paper.id}`;
    await call(visit, { method: 'PUT', url, payload: { vote }, cookies });
    cast.push({ id: arxivIdOf(paper), vote });
  }
  return cast;
}

export async function join(visit: Visit, wishes: Wishes): Promise<void> {
  await save(visit, wishes, await post(visit, await ask(visit, wishes)));
}

export async function change(visit: Visit, wishes: Partial<Wishes>): Promise<void> {
  await save(visit, wishes, await signIn(visit));
}

export async function unsubscribe(visit: Visit): Promise<void> {
  const url = mailedPath(visit, 'digest', '/unsubscribe/');
  await post(visit, url, { 'List-Unsubscribe': 'One-Click' });
}

export async function erase(visit: Visit): Promise<void> {
  await post(visit, '/preferences/erase', { sure: 'yes' }, await signIn(visit));
}
