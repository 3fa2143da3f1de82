import { unescape as decodePercents } from 'node:querystring';
import { askedWait } from '@offprint/sources';
import { type Clock, DAY, SECOND } from '@offprint/time';
import type { ChatReply, ChatRequest } from './channel-kind.ts';
import { channelKind } from './kinds.ts';
import type { Post } from './post.ts';
import { textOf } from './post-text.ts';
import { type PostResult, resultOfError, resultOfReply } from './replies.ts';

/** Where a post goes. Nothing else in Offprint sees the two secrets. */
export interface Destination {
  kind: string;
  url: string;
  secret: string | null;
}

/** More than a connection may take to open, and less than a stopping process is given. */
const POST_PATIENCE = 15 * SECOND;
const MOST_REPLY_BYTES = 16_384;
const SMALLEST_SHARE = 0.02;

/** Cuts other people's text, a little more each time, until the post is within the service's limits. */
export function requestFor(
  { kind: name, secret }: Omit<Destination, 'url'>,
  post: Post,
  now: Date,
): ChatRequest {
  const kind = channelKind(name);
  for (let share = 1; share > SMALLEST_SHARE; share *= 0.8) {
    const request = kind.request(textOf(post, share), { post, secret, now });
    if (request && Buffer.byteLength(request.body) <= kind.mostBytes) return request;
  }
  throw new Error(`The post is too large for ${kind.name}`);
}

/** The status has come, and says most. So a body that is late or cut counts as empty. */
async function readReply({ status, body }: Response): Promise<ChatReply> {
  const reply: ChatReply = { status, text: '', json: {} };
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of body ?? []) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MOST_REPLY_BYTES) break;
    }
    reply.text = bytes.toString('utf8', 0, MOST_REPLY_BYTES);
    reply.json = { ...JSON.parse(reply.text) };
  } catch {}
  return reply;
}

/** Makes one request, and never throws. */
export async function submitPost(
  { fetch, clock }: { fetch: typeof globalThis.fetch; clock: Clock },
  destination: Destination,
  { body, headers, query = {} }: ChatRequest,
  patience: number = POST_PATIENCE,
): Promise<PostResult> {
  const kind = channelKind(destination.kind);
  const [url, target] = [new URL(destination.url), new URL(destination.url)];
  const account = url.username && decodePercents(`${url.username}:${url.password}`);
  [target.username, target.password] = ['', ''];
  for (const [name, value] of Object.entries(query)) target.searchParams.set(name, value);
  try {
    const response = await fetch(target.href, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        // A kept connection that the server has meanwhile closed would make the next post unknown.
        connection: 'close',
        ...(account && { authorization: `Basic ${Buffer.from(account).toString('base64')}` }),
        ...headers,
      },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(patience),
    });
    const found = resultOfReply(kind, await readReply(response), { ...destination, url });
    const asked = Math.max(found.wait ?? 0, askedWait(response.headers, clock.now()) ?? 0);
    return { ...found, wait: Math.min(DAY, asked) };
  } catch (error) {
    return resultOfError(kind, error);
  }
}
