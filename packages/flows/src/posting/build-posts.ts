import {
  type ChannelTurn,
  isInLedger,
  MOST_POSTED_PAPERS,
  type NewPost,
  type PastPost,
  type PostKind,
  postsOf,
  queuePosts,
  settleStragglers,
} from '@offprint/delivery';
import { loadPool, type Pool, picksForGroup } from '@offprint/digests';
import { papersOfListings } from '@offprint/papers';
import { type Group, localDate } from '@offprint/subscribers';
import { shortlistOf } from '../groups/shortlist.ts';
import type { Needs } from '../needs.ts';
import {
  dueChannels,
  type GroupChannel,
  groupChannels,
  isShortlistDue,
  nextTurnOf,
} from './schedule.ts';

type BuildNeeds = Needs<'db' | 'clock' | 'settings'>;
type Papers = Pick<NewPost, 'listingIds' | 'seenListingIds'>;

function isUnfinished(past: PastPost[], kind: PostKind): boolean {
  return past.some((post) => post.kind === kind && ['queued', 'sending'].includes(post.state));
}

/** Until papers arrive there are no more picks, or a quiet weekend would bring the runners-up. */
function hasNews(pool: Pool, past: PastPost[]): boolean {
  const last = past.findLast((post) => post.kind === 'picks' && isInLedger(post));
  return !last || pool.papers.some(({ eligibleAt }) => eligibleAt && eligibleAt > last.createdAt);
}

async function shortlisted(
  needs: BuildNeeds,
  pool: Pool,
  group: Group,
  sent: number[],
): Promise<Papers> {
  const papers = (await shortlistOf(needs, group, pool)).slice(0, MOST_POSTED_PAPERS);
  const had = papers.length > 0 ? await papersOfListings(needs.db, sent) : [];
  const seen = new Set([...had.values()].map(({ id }) => id));
  return {
    listingIds: papers.map(({ paper }) => paper.leadListingId),
    seenListingIds: papers.flatMap(({ paper }) => (seen.has(paper.id) ? paper.leadListingId : [])),
  };
}

async function draftTurn(
  needs: BuildNeeds,
  pool: Pool,
  { past, ...own }: GroupChannel & { past: PastPost[] },
  isAsked: boolean,
): Promise<ChannelTurn> {
  const [{ group, channel }, now] = [own, needs.clock.now()];
  const today = localDate(group.timeZone, now);
  const sent = past.filter(isInLedger).flatMap(({ listingIds }) => listingIds);
  const posts: NewPost[] = [];
  if (!isUnfinished(past, 'picks') && hasNews(pool, past)) {
    const picks = (await picksForGroup(needs.db, pool, group, sent)).slice(0, MOST_POSTED_PAPERS);
    const listingIds = picks.map(({ listingId }) => listingId);
    posts.push({ kind: 'picks', localDate: today, listingIds, seenListingIds: [] });
  }
  if (!isUnfinished(past, 'shortlist') && isShortlistDue(own, past, { now, isAsked }))
    posts.push({
      kind: 'shortlist',
      localDate: today,
      ...(await shortlisted(needs, pool, group, sent)),
    });
  return {
    channel,
    past,
    posts: posts.filter(({ listingIds }) => listingIds.length > 0),
    scheduledOn: nextTurnOf(own) <= now ? today : undefined,
  };
}

/** Chooses, with no lock held, and writes nothing. `isAsked` is for every channel, due or not. */
export async function draftPosts(needs: BuildNeeds, isAsked: boolean): Promise<ChannelTurn[]> {
  const channels = await (isAsked ? groupChannels(needs) : dueChannels(needs));
  if (channels.length === 0) return [];
  // The ledgers are read first, so that the pool knows every listing that they name.
  const read: (GroupChannel & { past: PastPost[] })[] = [];
  for (const each of channels)
    read.push({ ...each, past: await postsOf(needs.db, each.channel.id) });
  const pool = await loadPool(needs.db, needs.clock.now());
  const turns: ChannelTurn[] = [];
  for (const each of read) turns.push(await draftTurn(needs, pool, each, isAsked));
  return turns;
}

/** Chooses and queues posts. A channel for which something changed meanwhile stays due. */
export async function buildPosts(needs: BuildNeeds, { isAsked = false } = {}): Promise<void> {
  await settleStragglers(needs.db, needs.clock.now());
  for (const turn of await draftPosts(needs, isAsked))
    await queuePosts(needs.db, turn, needs.clock.now());
}
