import { readSettings } from '@offprint/config';
import {
  completionAnswer,
  jsonAnswer,
  type ModelBehaviour,
  startModelStandIn,
  testClock,
  wellBehaved,
} from '@offprint/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createEndpoint, promptFor } from '../src/index.ts';

const KEY = 'an-invented-key';
const PROMPT = promptFor({ title: 'Moths', abstract: 'We count them.' }, 'en');
const error = (status: number, message: string, headers = {}) =>
  jsonAnswer(status, { error: { message } }, headers);

async function serve(behaviour?: ModelBehaviour, changes = {}) {
  const model = await startModelStandIn(behaviour);
  const { llm } = readSettings({ ...model.settings, OFFPRINT_LLM_KEY: KEY });
  if (!llm) throw new Error('Summaries are off');
  const ask = createEndpoint({ ...llm, ...changes }, { fetch, clock: testClock() });
  return { requests: model.requests, ask: (signal?: AbortSignal) => ask(PROMPT, signal) };
}

test('it sends our key or none, and nothing from OPENAI_ variables', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['API_KEY', 'ORG_ID', 'PROJECT_ID', 'ADMIN_KEY'])
    vi.stubEnv(`OPENAI_${name}`, 'foreign');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Other: foreign');
  const [keyed, open] = [await serve(), await serve(undefined, { key: undefined })];
  for (const { ask } of [keyed, open])
    expect(await ask()).toMatchObject({ reply: { ending: 'finished', tokens: 100 } });
  expect(keyed.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(open.requests[0]?.headers.authorization).toBeUndefined();
  expect(JSON.stringify([keyed.requests, open.requests])).not.toMatch(/foreign|stainless/i);
});

test.for<[string, ModelBehaviour, object]>([
  [
    '429',
    () => error(429, 'Slow down', { 'retry-after': '90' }),
    { fault: 'throttled', askedWait: 90_000 },
  ],
  [
    'a wrong key',
    () => error(401, `Bad key ${KEY}, or an-i****-key`),
    { fault: 'key', detail: '401 Bad key …, or …' },
  ],
  [
    'an error of almost a megabyte',
    () => error(400, 'modelrole'.repeat(100_000)),
    { fault: 'rejected', detail: `${`400 ${'modelrole'.repeat(40)}`.slice(0, 299)}…` },
  ],
  ['a wrong model', () => error(404, "model 'x' not found"), { fault: 'model' }],
  [
    'an error in another form',
    () => jsonAnswer(400, { object: 'error', message: 'Invalid model: x' }),
    { fault: 'model' },
  ],
  ['a web page', () => ({ body: '<html>Hello</html>' }), { fault: 'address' }],
  [
    'a redirect',
    () => ({ status: 307, headers: { location: '/v1/chat/completions' } }),
    { fault: 'address' },
  ],
  ['no choices', () => jsonAnswer(200, { choices: [] }), { fault: 'address' }],
  ['broken JSON', () => ({ ...jsonAnswer(200, {}), body: '{"choi' }), { fault: 'server' }],
  [
    'a flood',
    () => 'x'.repeat(2_000_000),
    { fault: 'server', detail: 'The reply is larger than 1 MB' },
  ],
  ['503', () => error(503, 'Loading model'), { fault: 'server' }],
  ['a dropped connection', (_, response) => void response.destroy(), { fault: 'unreachable' }],
  [
    'a content filter',
    () => error(400, 'It tripped the content management policy'),
    { reply: { ending: 'declined' } },
  ],
])('%s is told apart, in one request', async ([, behaviour, expected]) => {
  const { ask, requests } = await serve(behaviour);
  expect(await ask()).toMatchObject(expected);
  expect(requests).toHaveLength(1);
});

test('the time limit covers a body that stalls, and a stop is no failure', async () => {
  const stalls: ModelBehaviour = (_, response) =>
    void response.writeHead(200, { 'content-type': 'application/json' }).write('{');
  for (const behaviour of [stalls, () => undefined])
    expect(await (await serve(behaviour, { timeout: 200 })).ask()).toMatchObject({
      fault: 'timeout',
    });
  const stopping = new AbortController();
  const { ask } = await serve(() => void stopping.abort());
  await expect(ask(stopping.signal)).rejects.toThrow('aborted');
});

test('it learns how a fussy reasoning model must be asked, and remembers', async () => {
  const { ask, requests } = await serve((request) => {
    const { body } = request;
    if ('max_tokens' in body) return error(400, "Use 'max_completion_tokens', not 'max_tokens'");
    if ('temperature' in body) return error(400, "'temperature' does not support 0.2");
    if (body.messages.length > 1) return error(400, 'System role not supported');
    const thinks = completionAnswer({ content: '', reasoning_content: 'Hmm' }, 'length');
    return Number(body.max_completion_tokens) < 1000 ? thinks : wellBehaved(request);
  });
  const kinds = [];
  for (let turn = 0; turn < 6; turn++) kinds.push(Object.keys(await ask())[0]);
  expect(kinds).toEqual([...Array(4).fill('adjusted'), 'reply', 'reply']);
  expect(requests.at(-1)?.prompt).toBe(requests[0]?.prompt.replace('\n', '\n\n'));
});

test('wrong settings are named, and not shown', () => {
  const url = { OFFPRINT_LLM_URL: 'http://127.0.0.1:8080/v1/' };
  expect(readSettings({ OFFPRINT_LLM_MODEL: 'm' }).llm).toBeUndefined();
  expect(readSettings({ ...url, OFFPRINT_LLM_MODEL: 'm' }).llm?.url).toBe(
    'http://127.0.0.1:8080/v1',
  );
  expect(() => readSettings(url)).toThrow('OFFPRINT_LLM_MODEL must be set');
  expect(() => readSettings({ OFFPRINT_LLM_URL: 'http://me:secret@127.0.0.1/v1' })).toThrow(
    /^OFFPRINT_LLM_URL must hold no password: use OFFPRINT_LLM_KEY$/,
  );
});
