import type { Database } from '@offprint/database';
import { found, UserError } from '@offprint/errors';
import { type Clock, SECOND } from '@offprint/time';
import { shortTime } from '@offprint/wording';
import { keepDistance } from './channel-pauses.ts';
import { type Channel, destinationOf } from './channels.ts';
import { channelKind } from './kinds.ts';
import type { Post } from './post.ts';
import type { PostResult } from './replies.ts';
import { requestFor, submitPost } from './submit-post.ts';

const LONGEST_WAIT = 3 * SECOND;

/** Posts at once, with no row and no retry. It keeps to the service's rate, and to any wait that it asked for. */
export async function sendTest(
  needs: { db: Database; clock: Clock; fetch: typeof fetch },
  { id, kind, readyAt }: Channel,
  post: Post,
): Promise<PostResult> {
  const [{ db, clock }, { name, gap }] = [needs, channelKind(kind)];
  const wait = Math.max(0, +readyAt - +clock.now());
  if (wait > LONGEST_WAIT)
    throw new UserError(`${name} asked for no posts until ${shortTime(readyAt)}`, {
      code: 'too-many',
    });
  await keepDistance(db, id, wait + gap, clock.now());
  await clock.sleep(wait);
  const to = found(await destinationOf(db, id), 'channel');
  const result = await submitPost(needs, to, requestFor(to, post, clock.now()));
  await keepDistance(db, id, Math.max(gap, result.wait ?? 0), clock.now());
  return result;
}
