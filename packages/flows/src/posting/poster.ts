import {
  channelsWithPosts,
  type Delivery,
  firstOpenPostId,
  type Poster,
  postsFrom,
  retryChannels,
  sendPost,
  settleStragglers,
} from '@offprint/delivery';
import { after } from '@offprint/time';
import { GRACE_MS, POLL_MS } from '../mailing/send-now.ts';
import type { Needs } from '../needs.ts';
import { buildPosts } from './build-posts.ts';
import { composePost } from './compose-post.ts';

export type PosterNeeds = Needs<'db' | 'clock' | 'log' | 'fetch' | 'settings' | 'links'>;

export function createPoster(needs: PosterNeeds): Poster {
  const { db, clock, log, fetch, settings } = needs;
  const { claimTime } = settings.mail;
  return { db, clock, log, fetch, claimTime, compose: (delivery) => composePost(needs, delivery) };
}

/**
 * Gives every channel a turn, and returns its posts once each has an outcome or is deferred. Channels
 * are served side by side, and running mailers may take part.
 */
export async function postNow(needs: PosterNeeds, signal?: AbortSignal): Promise<Delivery[]> {
  const { db, clock } = needs;
  const [poster, fromId] = [createPoster(needs), await firstOpenPostId(db)];
  await retryChannels(db, clock.now());
  await buildPosts(needs, { isAsked: true });

  async function isWorthWaiting(channelId: number): Promise<boolean> {
    const isHeld = (await postsFrom(db, fromId)).some(
      (post) =>
        post.channelId === channelId && post.claimedUntil && post.claimedUntil > clock.now(),
    );
    return (
      isHeld || (await channelsWithPosts(db, after(clock.now(), GRACE_MS))).includes(channelId)
    );
  }
  async function serve(channelId: number): Promise<void> {
    while (!signal?.aborted) {
      await sendPost(poster, channelId, signal);
      if (!(await isWorthWaiting(channelId))) return;
      await clock.sleep(POLL_MS);
    }
  }
  const channels = new Set(
    (await postsFrom(db, fromId)).flatMap(({ channelId }) => channelId ?? []),
  );
  for (const result of await Promise.allSettled([...channels].map(serve)))
    if (result.status === 'rejected') throw result.reason;
  await settleStragglers(db, clock.now());
  return postsFrom(db, fromId);
}
