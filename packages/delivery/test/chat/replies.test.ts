import { createFetch } from '@offprint/sources';
import { CHAT_RULES, freePort, startChat, startStandIn, testClock } from '@offprint/testing';
import { expect, it } from 'vitest';
import { requestFor, submitPost } from '../../src/chat/submit-post.ts';
import { inventedPost, NOW, SECRET } from './invented-post.ts';

const KINDS = Object.keys(CHAT_RULES);
const clock = testClock(NOW);
const fetch = createFetch({ httpProxy: '', httpsProxy: '', noProxy: '*' });

function post(kind, url, secret = SECRET, patience = 30_000) {
  const to = { kind, url, secret };
  return submitPost({ fetch, clock }, to, requestFor(to, inventedPost(), NOW), patience);
}

it.each(KINDS)('reads how %s takes a post, throttles, and forgets an address', async (kind) => {
  const chat = await startChat(kind, clock);
  chat.secret = SECRET;
  expect(await post(kind, chat.url)).toMatchObject({ result: 'taken' });
  expect(await post(kind, `${chat.url}0`)).toMatchObject({ result: 'for good' });
  chat.script = () => CHAT_RULES[kind].throttled;
  const wait = { discord: 1500, feishu: 0 }[kind] ?? 1000;
  expect(await post(kind, chat.url)).toMatchObject({ result: 'for now', wait });
  expect(chat.posts).toHaveLength(1);
});

it.each(['feishu', 'webhook'])('is refused by %s with the wrong secret', async (kind) => {
  const chat = await startChat(kind, clock);
  chat.secret = `whsec_${'A'.repeat(32)}`;
  const { result, reply } = await post(kind, chat.url);
  expect([result, chat.posts]).toEqual(['for good', []]);
  expect(reply).toMatch(/signing secret|signature/);
});

it.each([
  [
    'slack',
    { status: 503, headers: { 'retry-after': '120' } },
    { result: 'for now', wait: 120_000 },
  ],
  ['slack', { status: 500 }, { result: 'unknown' }],
  ['slack', { status: 502 }, { result: 'unknown' }],
  ['slack', { status: 504 }, { result: 'unknown' }],
  ['slack', 'drop', { result: 'unknown' }],
  ['slack', { body: '{"ok":false,"error":"not_authed"}' }, { result: 'for good' }],
  ['mattermost', { body: '<!DOCTYPE html><title>Sign in</title>' }, { result: 'for good' }],
  ['teams', { body: 'Microsoft Teams endpoint returned HTTP error 429' }, { result: 'for now' }],
  ['feishu', { body: 'ok' }, { result: 'unknown' }],
  ['feishu', { body: '{"code":12345}' }, { result: 'for good' }],
  ['webhook', { body: '<html>Thanks</html>' }, { result: 'taken' }],
])('reads %s’s %j as %j', async (kind, answer, expected) => {
  const chat = await startChat(kind, clock);
  chat.script = () => answer;
  expect(await post(kind, chat.url)).toMatchObject(expected);
});

it('takes silence for unknown, and a closed port for not sent', async () => {
  const chat = await startChat('slack', clock);
  chat.script = () => 'keep and hang';
  expect(await post('slack', chat.url, SECRET, 200)).toMatchObject({ result: 'unknown' });
  const { result, reply } = await post('slack', `http://127.0.0.1:${await freePort()}/hooks/x`);
  expect(result).toBe('for now');
  expect(reply).toContain('ECONNREFUSED');
  expect(reply).not.toContain('127.0.0.1');
  expect(await post('slack', chat.url.replace('http:', 'https:'))).toMatchObject({
    result: 'for now',
  });
});

it('follows no redirect', async () => {
  const [chat, elsewhere] = [await startChat('slack', clock), await startChat('slack', clock)];
  chat.script = () => ({ status: 307, headers: { location: elsewhere.url } });
  const { result, reply } = await post('slack', chat.url);
  expect([result, elsewhere.calls]).toEqual(['for good', []]);
  expect(reply).toContain('Redirects are not followed');
});

it('stops reading a reply that never ends', async () => {
  const { url } = await startStandIn((_url, _request, response) => {
    response.writeHead(400).write('x'.repeat(100_000));
    return undefined;
  });
  const { result, reply } = await post('slack', url, SECRET, 10 ** 7);
  expect(result).toBe('for good');
  expect(reply.length).toBeLessThan(400);
});

it('keeps no part of an address or a secret that a reply quotes', async () => {
  const chat = await startChat('teams', clock);
  const url = `${chat.url.replace('//', '//lab:pass%20word@')}?sig=a%2Fb-signature`;
  chat.script = ({ url }) => ({
    status: 404,
    body: `No ${url.pathname}${url.search}, ${chat.token}, a\\/b-signature, ${SECRET}`,
  });
  const { reply } = await post('teams', url);
  expect(reply).toContain('404 Not Found: No …?sig=…, …, …, …');
  expect(chat.calls[0].headers.authorization).toBe(`Basic ${btoa('lab:pass word')}`);
});
