import { findPaper } from '@offprint/papers';
import { castVote, type Vote, votesOf } from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { found } from '../http/errors.ts';
import { enforceRate } from '../http/rates.ts';
import { readerOf, requireReader } from '../http/sessions.ts';
import type { Site } from '../site.ts';

/** What the view of the vote buttons needs. */
export interface Voting {
  action: string;
  /** By paper id. */
  votes: Record<number, Vote>;
  /** The page to return to. */
  back: string;
}

export const VOTES_PATH = '/preferences/votes';
const VOTE_RATE = { most: 1000, window: DAY };

/** A signed-in reader can vote on any page of papers, which is then theirs alone and never cached. */
export async function votingOn(site: Site, reply: FastifyReply): Promise<Voting | undefined> {
  const reader = await readerOf(site, reply.request);
  if (!reader) return undefined;
  reply.header('cache-control', 'no-store');
  const votes = Object.fromEntries(await votesOf(site.db, reader.id));
  return { action: VOTES_PATH, votes, back: reply.request.url };
}

/** Null takes the vote back. */
export async function voteAsReader(
  site: Site,
  request: FastifyRequest,
  paperId: number,
  vote: Vote | null,
): Promise<void> {
  const { id: subscriberId } = await requireReader(site, request);
  const paper = found(await findPaper(site.db, String(paperId)), 'paper');
  await enforceRate(site, { key: `votes ${subscriberId}`, ...VOTE_RATE }, 'votes');
  await castVote(site.db, { subscriberId, paper, vote }, site.clock.now());
}
