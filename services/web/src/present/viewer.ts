import type { Instance } from '@offprint/instance';
import {
  type Group,
  membershipsOf,
  recommendedIds,
  type SavedAs,
  type Subscriber,
  savedPapers,
  type Vote,
  votesOf,
} from '@offprint/subscribers';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readerOf } from '../http/sessions.ts';

export const TUNE_PATH = '/preferences/tune';
export const VOTES_PATH = '/preferences/votes';

/** What the view of the vote buttons needs. */
export interface Voting {
  action: string;
  /** By paper id. */
  votes: Record<number, Vote>;
  /** The paper whose vote link in a mail was followed. */
  like?: number;
  dislike?: number;
  /** This browser is known to be the reader's, so the script may cast that vote. */
  isTrusted?: boolean;
}

/** Who is looking at a page. Its layout and every partial read this as `viewer`. */
export interface Viewer {
  /** The address to which the page's buttons return. */
  back: string;
  /** Only with a session. A digest's link gives `voting` alone. */
  reader?: Subscriber;
  voting?: Voting;
  /** By paper id. */
  saved?: Record<number, SavedAs>;
  groups?: Group[];
  /** The one that Recommend buttons are for, and the ids of the papers that they recommended to it. */
  group?: Group;
  recommended?: number[];
}

/** On a group's page that group, and elsewhere the first that they joined. */
async function groupsOf(
  { db }: Instance,
  reader: Subscriber,
  url: string,
): Promise<Pick<Viewer, 'groups' | 'group' | 'recommended'>> {
  const groups = (await membershipsOf(db, reader.id)).map(({ group }) => group);
  const here = url.match(/^\/groups\/([^/?]+)/)?.[1];
  const group = groups.find(({ slug }) => slug === here) ?? groups[0];
  return group ? { groups, group, recommended: await recommendedIds(db, group.id, reader.id) } : {};
}

/** A page that answers a form may stand at an address that cannot be opened again. */
function wayBack({ server, routeOptions, url }: FastifyRequest): string {
  return routeOptions.url && server.hasRoute({ method: 'GET', url: routeOptions.url }) ? url : '/';
}

/** A page that a signed-in reader sees is theirs alone, and never cached. */
export async function viewerOf(
  site: Instance,
  reply: FastifyReply,
  signedInNow?: Subscriber,
): Promise<Viewer> {
  const back = wayBack(reply.request);
  const reader = signedInNow ?? (await readerOf(site, reply.request));
  if (!reader) return { back };
  reply.header('cache-control', 'no-store');
  const votes = Object.fromEntries(await votesOf(site.db, reader.id));
  const saved = await savedPapers(site.db, reader.id);
  const groups = await groupsOf(site, reader, reply.request.url);
  return { back, reader, saved, ...groups, voting: { action: VOTES_PATH, votes } };
}
