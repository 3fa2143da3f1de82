import type { Database } from '@offprint/database';
import { describeError } from '@offprint/errors';
import { after, type Clock } from '@offprint/time';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { ChatRequest } from '../chat/channel-kind.ts';
import { isOpenBy, keepDistance, recordResult, takeSlot } from '../chat/channel-pauses.ts';
import { destinationOf } from '../chat/channels.ts';
import { channelKind } from '../chat/kinds.ts';
import type { Post } from '../chat/post.ts';
import type { PostResult } from '../chat/replies.ts';
import { type Destination, requestFor, submitPost } from '../chat/submit-post.ts';
import type { Delivery } from '../deliveries.ts';
import type { Outcome } from '../transport/transport.ts';
import { CLAIM_TIME, claimWhere, isDue, keepClaims } from './claims.ts';
import { endingOf, recordPatiently } from './endings.ts';
import { beginSending } from './transitions.ts';

export interface Poster {
  db: Database;
  clock: Clock;
  log: Logger;
  fetch: typeof fetch;
  claimTime?: number;
  /** For a service's answer. */
  patience?: number;
  compose(delivery: Delivery): Promise<Post>;
}

/** `result` is there when a request was made. */
type Attempt = { outcome: Outcome; result?: PostResult };

function outcomeOf({ result, reply }: PostResult): Outcome {
  if (result === 'taken') return { kind: 'submitted', reply };
  if (result === 'unknown') return { kind: 'unknown', reply };
  if (result === 'for good') return { kind: 'rejected', reply, isBadAddress: false };
  return { kind: 'refused', reply, lasting: false, stage: 'opening' };
}

/** The channels that have a post due, and may be sent one by `time`. */
export async function channelsWithPosts(db: Database, time: Date): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select id from channels where ${isOpenBy(time)}
      and (select true from deliveries where channel_id = channels.id and ${isDue(time)} limit 1)
    order by id`.execute(db);
  return rows.map(({ id }) => id);
}

async function attempt(poster: Poster, to: Destination, delivery: Delivery): Promise<Attempt> {
  const { db, clock, log } = poster;
  let request: ChatRequest;
  try {
    request = requestFor(to, await poster.compose(delivery), clock.now());
  } catch (error) {
    log.error({ err: error }, `Cannot render delivery ${delivery.id}: ${describeError(error)}`);
    return {
      outcome: { kind: 'deferred', reply: `Could not be rendered: ${describeError(error)}` },
    };
  }
  try {
    // HTTP has no last byte that every proxy waits for, so the commit comes before the whole request.
    const begun = await beginSending(db, [delivery], clock.now(), poster.claimTime);
    if (begun.size === 0) return { outcome: { kind: 'withheld' } };
  } catch (error) {
    return {
      outcome: { kind: 'interrupted', reply: `Could not be recorded: ${describeError(error)}` },
    };
  }
  const result = await submitPost(poster, to, request, poster.patience);
  return { outcome: outcomeOf(result), result };
}

/**
 * Makes one attempt at the channel's next post, if it has one and its rate limit allows. Any number of
 * processes may call it at once.
 */
export async function sendPost(
  poster: Poster,
  channelId: number,
  signal?: AbortSignal,
): Promise<void> {
  const { db, clock, log, claimTime = CLAIM_TIME } = poster;
  const to = await destinationOf(db, channelId);
  if (!to) return;
  const { gap } = channelKind(to.kind);
  if (!(await takeSlot(db, channelId, gap, clock.now()))) return;
  // One at a time, so that a channel's posts keep their order and their distance.
  const isNext = sql<boolean>`channel_id = ${channelId} and not exists (select from deliveries other
    where other.channel_id = ${channelId} and other.state in ('queued', 'sending')
      and other.claimed_until > ${clock.now()})`;
  const [delivery] = await claimWhere(db, isNext, 1, clock.now(), claimTime);
  if (!delivery) return;

  const stopRenewing = keepClaims(db, clock, claimTime, () => [delivery.id]);
  const { outcome, result } = await attempt(poster, to, delivery);
  const wait = Math.max(gap, result?.wait ?? 0);
  const ending = endingOf(outcome, delivery, clock.now());
  // Also on the row, since the channel's own wait is written a moment later.
  if (outcome.kind === 'refused') ending.retryAt = after(clock.now(), wait);
  await recordPatiently(poster, [ending], signal).finally(stopRenewing);
  if (!result) return;
  await keepDistance(db, channelId, wait, clock.now());
  await recordResult(db, channelId, result, clock.now());
  const told = `Delivery ${delivery.id}, to ${delivery.recipient}`;
  if (result.result === 'taken') log.info(`${told}, was posted`);
  else log.warn(`${told}, is ${ending.state}: ${result.reply}`);
}
