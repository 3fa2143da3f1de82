import type { Instance } from '@offprint/instance';
import {
  type SavedAs,
  type Subscriber,
  savedPapers,
  type Vote,
  votesOf,
} from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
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
}

/** A page that a signed-in reader sees is theirs alone, and never cached. */
export async function viewerOf(
  site: Instance,
  reply: FastifyReply,
  signedInNow?: Subscriber,
): Promise<Viewer> {
  const back = reply.request.url;
  const reader = signedInNow ?? (await readerOf(site, reply.request));
  if (!reader) return { back };
  reply.header('cache-control', 'no-store');
  const votes = Object.fromEntries(await votesOf(site.db, reader.id));
  const saved = await savedPapers(site.db, reader.id);
  return { back, reader, saved, voting: { action: VOTES_PATH, votes } };
}
