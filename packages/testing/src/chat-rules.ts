import { createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Answer } from './stand-in.ts';

// What each chat service accepts and answers. docs/chat.md says what was checked, and against what.

// biome-ignore lint/suspicious/noExplicitAny: the rules are what checks a payload's shape
export type Payload = any;

export interface ChatCall {
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
  json: Payload;
}

export interface ChatRules {
  /** At most so many requests in so many milliseconds. */
  rates: [requests: number, window: number][];
  taken: Answer;
  throttled: Answer;
  /** For an address that it does not know. */
  gone: Answer;
  refusal(call: ChatCall, secret: string | undefined, now: Date): Answer | undefined;
}

function json(status: number, body: object, headers = {}): Answer {
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

/** Every object within a payload. */
export function nodesOf(value: Payload): Payload[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(nodesOf)];
}

function isWithin(seconds: unknown, now: Date, tolerance: number): boolean {
  return Math.abs(Number(seconds) - now.getTime() / 1000) <= tolerance;
}

const slack: ChatRules = {
  rates: [[1, 1000]],
  taken: { body: 'ok' },
  throttled: { status: 429, headers: { 'retry-after': '1' }, body: 'rate_limited' },
  gone: { status: 404, body: 'no_service' },
  refusal({ json: { text, blocks = [] } }): Answer | undefined {
    if (!text && blocks.length === 0) return { status: 400, body: 'no_text' };
    const isWrong = (node: Payload): boolean =>
      node.text === '' ||
      node.elements?.length === 0 ||
      (node.type === 'header' &&
        (node.text.type !== 'plain_text' || node.text.text.length > 150)) ||
      (typeof node.text === 'string' && node.text.length > 3000) ||
      (node.type === 'link' && !URL.canParse(node.url));
    const isInvalid = blocks.length > 50 || nodesOf(blocks).some(isWrong);
    return isInvalid ? { status: 400, body: 'invalid_blocks' } : undefined;
  },
};

const discord: ChatRules = {
  rates: [
    [5, 2000],
    [30, 60_000],
  ],
  taken: json(200, { id: '1' }),
  throttled: json(429, { message: 'You are being rate limited.', retry_after: 1.5, global: false }),
  gone: json(404, { message: 'Unknown Webhook', code: 10015 }),
  refusal({ json: { content = '', embeds = [] } }): Answer | undefined {
    if (!content && embeds.length === 0)
      return json(400, { message: 'Cannot send an empty message', code: 50006 });
    const sizes: [size: number, most: number][] = embeds.flatMap((embed: Payload) => [
      [embed.title?.length ?? 0, 256],
      [embed.description?.length ?? 0, 4096],
      [embed.author?.name.length ?? 0, 256],
    ]);
    const total = sizes.reduce((sum, [size]) => sum + size, 0);
    sizes.push([total, 6000], [content.length, 2000], [embeds.length, 10]);
    const isInvalid = sizes.some(([size, most]) => size > most);
    return isInvalid ? json(400, { message: 'Invalid Form Body', code: 50035 }) : undefined;
  },
};

const teams: ChatRules = {
  rates: [[4, 1000]],
  taken: { status: 202 },
  throttled: json(429, { error: { code: 'TooManyRequests' } }, { 'retry-after': '1' }),
  gone: json(404, { error: { code: 'WorkflowNotFound' } }),
  refusal({ body, json: { type, attachments } }): Answer | undefined {
    if (Buffer.byteLength(body) > 28_000)
      return json(413, { error: { code: 'RequestEntityTooLarge' } });
    const isCard =
      type === 'message' &&
      attachments?.[0]?.contentType === 'application/vnd.microsoft.card.adaptive' &&
      attachments[0].content?.type === 'AdaptiveCard';
    return isCard ? undefined : json(400, { error: { code: 'TriggerInputSchemaMismatch' } });
  },
};

const mattermost: ChatRules = {
  rates: [[10, 1000]],
  taken: { body: 'ok' },
  throttled: { status: 429, headers: { 'retry-after': '1' }, body: 'limit exceeded' },
  gone: json(400, { id: 'web.incoming_webhook.invalid.app_error', message: 'Invalid webhook.' }),
  refusal({ json: { text = '', attachments = [] } }): Answer | undefined {
    if (!text && attachments.length === 0)
      return json(400, { id: 'web.incoming_webhook.text.app_error' });
    // The real one would split such a post, which must not happen either.
    return text.length > 16_383 ? json(400, { message: 'It would be split' }) : undefined;
  },
};

const feishu: ChatRules = {
  rates: [
    [5, 1000],
    [100, 60_000],
  ],
  taken: json(200, { code: 0, msg: 'success', data: {} }),
  throttled: json(200, { code: 11232, msg: 'frequency limited' }),
  gone: json(200, { code: 19001, msg: 'param invalid: incoming webhook access token invalid' }),
  refusal({ body, json: { msg_type, card, timestamp, sign } }, secret, now): Answer | undefined {
    if (Buffer.byteLength(body) > 20_480 || msg_type !== 'interactive' || !card?.elements)
      return json(200, { code: 9499, msg: 'Bad Request' });
    const expected = createHmac('sha256', `${timestamp}\n${secret}`).update('').digest('base64');
    if (!secret || (sign === expected && isWithin(timestamp, now, 3600))) return undefined;
    return json(200, { code: 19021, msg: 'sign match fail or timestamp is not within one hour' });
  },
};

const webhook: ChatRules = {
  rates: [],
  taken: { status: 204 },
  throttled: { status: 429, headers: { 'retry-after': '1' } },
  gone: { status: 410 },
  refusal({ headers, body }, secret, now): Answer | undefined {
    if (!secret) return undefined;
    const timestamp = headers['webhook-timestamp'];
    const hmac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'));
    const expected = hmac
      .update([headers['webhook-id'], timestamp, body].join('.'))
      .digest('base64');
    const isSigned =
      headers['webhook-signature'] === `v1,${expected}` && isWithin(timestamp, now, 300);
    return isSigned ? undefined : { status: 401, body: 'No matching signature' };
  },
};

export const CHAT_RULES = { slack, discord, teams, mattermost, feishu, webhook };
export type ChatService = keyof typeof CHAT_RULES;
