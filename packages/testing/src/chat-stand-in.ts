import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { type Clock, systemClock } from '@offprint/time';
import { CHAT_RULES, type ChatCall, type ChatRules, type ChatService } from './chat-rules.ts';
import { type Answer, startStandIn } from './stand-in.ts';

export type ChatFault = Answer | 'drop' | 'keep and drop' | 'keep and hang';

export interface ChatStandIn {
  /** The webhook's address. */
  url: string;
  /** The part of it that nobody may see. */
  token: string;
  /** Set it to have signatures checked. */
  secret?: string;
  /** Every request. */
  calls: ChatCall[];
  /** Those that appeared in the channel. */
  posts: ChatCall[];
  /** Asked first. Returning nothing leaves the request to the service's rules. */
  script?(call: ChatCall): ChatFault | undefined | Promise<ChatFault | undefined>;
}

/** One channel of a chat service on loopback, which holds requests to that service's rules. */
export async function startChat(
  service: ChatService,
  clock: Clock = systemClock,
): Promise<ChatStandIn> {
  const rules: ChatRules = CHAT_RULES[service];
  const [token, times] = [randomBytes(12).toString('hex'), [] as number[]];

  function refusal(call: ChatCall): Answer | undefined {
    const now = clock.now();
    if (call.url.pathname !== `/hooks/${token}`) return rules.gone;
    if (call.headers['content-type'] !== 'application/json') return { status: 415 };
    const isOverRate = rules.rates.some(
      ([most, window]) => times.filter((time) => time > +now - window).length >= most,
    );
    if (isOverRate) return rules.throttled;
    times.push(+now);
    return rules.refusal(call, chat.secret, now);
  }

  const server = await startStandIn(async (url, request) => {
    // A sender that is killed leaves its request unfinished.
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return undefined;
    const call = { url, headers: request.headers, body, json: JSON.parse(body || '{}') };
    chat.calls.push(call);
    const fault = (await chat.script?.(call)) ?? refusal(call);
    if (typeof fault === 'object') return fault;
    if (fault !== 'drop') chat.posts.push(call);
    if (fault?.endsWith('drop')) request.socket.destroy();
    return fault ? undefined : rules.taken;
  });
  const chat: ChatStandIn = { url: `${server.url}/hooks/${token}`, token, calls: [], posts: [] };
  return chat;
}
