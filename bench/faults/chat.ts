import { setTimeout } from 'node:timers/promises';
import { batches } from '@offprint/collections';
import { MOST_CHANNELS } from '@offprint/delivery';
import { addGroup, connectChannel } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { after, DAY, MINUTE, SECOND, systemClock } from '@offprint/time';
import { listTopics } from '@offprint/topics';
import { CHAT_RULES, type ChatService } from '../../packages/testing/src/chat-rules.ts';
import {
  type ChatFault,
  type ChatStandIn,
  startChat,
} from '../../packages/testing/src/chat-stand-in.ts';
import { until } from '../../packages/testing/src/scratch.ts';
import { shuffled } from '../../packages/topics/src/tagger/logistic.ts';

/** Each strikes one channel's post, once. `ending` is what it must come to, unless a blow falls too. */
export const CHAT_FAULTS = {
  throttled: { answer: (kind) => CHAT_RULES[kind].throttled, ending: 'submitted 1' },
  'unavailable, with 503': { answer: () => ({ status: 503 }), ending: 'submitted 1' },
  'address revoked': { answer: (kind) => CHAT_RULES[kind].gone, ending: 'failed 0' },
  'gateway gave up, with 504': { answer: () => ({ status: 504 }), ending: 'unknown 0' },
  'server error': { answer: () => ({ status: 500 }), ending: 'unknown 0' },
  'dropped, post lost': { answer: () => 'drop', ending: 'unknown 0' },
  'dropped, post kept': { answer: () => 'keep and drop', ending: 'unknown 1' },
} satisfies Record<string, { answer(kind: ChatService): ChatFault; ending: string }>;

export interface FaultyChannel {
  id: number;
  standIn: ChatStandIn;
  fault: keyof typeof CHAT_FAULTS | undefined;
  /** When its first request came. */
  calledAt?: number;
}

export interface FaultyChat {
  channels: FaultyChannel[];
  /** Lets so many more channels' posts go. Until then they are queued. */
  release(count: number): Promise<void>;
  /** The ids of those not yet released. */
  held: number[];
  /** Called as a post arrives, which waits for it before the answer. */
  onPost?(): Promise<unknown> | undefined;
}

/** So that blows fall while posts are under way. */
const SLOWEST_ANSWER = 1500;

/** It checks a signature but not its age, or it would refuse every post of a mailer whose clock is wrong. */
async function startTolerantChat(kind: ChatService): Promise<ChatStandIn> {
  function now(): Date {
    const signedAt = standIn.calls.at(-1)?.headers['webhook-timestamp'];
    return signedAt ? new Date(Number(signedAt) * SECOND) : new Date();
  }
  const standIn = await startChat(kind, { ...systemClock, now });
  return standIn;
}

/** Channels of every kind, each owed one post since a time. A third have a fault. */
export async function startFaultyChat(
  instance: Instance,
  count: number,
  since: Date,
  random: () => number,
): Promise<FaultyChat> {
  const { db } = instance;
  const kinds = Object.keys(CHAT_RULES) as ChatService[];
  const names = Object.keys(CHAT_FAULTS) as FaultyChannel['fault'][];
  const planned = Array.from({ length: count }, (_, n) =>
    n < count / 3 ? names[n % names.length] : undefined,
  );
  const topics = (await listTopics(db)).map(({ slug }) => slug);
  const channels: FaultyChannel[] = [];
  for (const faults of batches(shuffled(planned, random), MOST_CHANNELS)) {
    const slug = `lab-${channels.length}`;
    await addGroup(instance, 'command', { slug, topics });
    for (const fault of faults) {
      const kind = kinds[channels.length % kinds.length] ?? 'slack';
      const [standIn, delay] = [await startTolerantChat(kind), random() * SLOWEST_ANSWER];
      const { id, madeSecret } = await connectChannel(instance, 'command', slug, {
        kind,
        url: standIn.url,
      });
      standIn.secret = madeSecret;
      const channel: FaultyChannel = { id, standIn, fault };
      standIn.script = async (): Promise<ChatFault | undefined> => {
        channel.calledAt ??= Date.now();
        await Promise.all([chat.onPost?.(), setTimeout(delay)]);
        return fault && standIn.calls.length === 1 ? CHAT_FAULTS[fault].answer(kind) : undefined;
      };
      channels.push(channel);
    }
  }
  await db
    .updateTable('channels')
    .set({ connectedAt: since, readyAt: after(since, 1000 * DAY) })
    .execute();
  const held = channels.map(({ id }) => id);
  const chat: FaultyChat = {
    channels,
    held,
    async release(most): Promise<void> {
      const ids = [0, ...held.splice(0, most)];
      const query = db.updateTable('channels').set({ readyAt: since }).where('id', 'in', ids);
      await until('the database', () => query.execute().catch(() => false), MINUTE);
    },
  };
  return chat;
}
