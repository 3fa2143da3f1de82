import { votesOf } from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
import { readerOf } from '../http/sessions.ts';
import type { Site } from '../site.ts';
import type { Voting } from './reader-views.ts';

export const TUNE_PATH = '/preferences/tune';
export const VOTES_PATH = '/preferences/votes';

/** A signed-in reader can vote on any page of papers, which is then theirs alone and never cached. */
export async function votingOn(site: Site, reply: FastifyReply): Promise<Voting | undefined> {
  const reader = await readerOf(site, reply.request);
  if (!reader) return undefined;
  reply.header('cache-control', 'no-store');
  const votes = Object.fromEntries(await votesOf(site.db, reader.id));
  return { action: VOTES_PATH, votes, back: reply.request.url };
}
