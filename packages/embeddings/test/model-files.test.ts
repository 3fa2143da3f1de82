import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '@offprint/errors';
import { expect, onTestFinished, test } from 'vitest';
import { ensureModel, type ModelSource } from '../src/model-files.ts';

/** Each file of the invented model holds its own path. */
const file = (path: string) => ({
  path,
  bytes: path.length,
  sha256: createHash('sha256').update(path).digest('hex'),
});
const release = {
  name: 'tiny',
  repository: 'lab/tiny',
  revision: 'abc',
  weights: file('onnx/model.onnx'),
  tokenizer: file('tokenizer.json'),
  tokenizerConfig: file('config.json'),
};

async function hubWith(sendWeights: (response: ServerResponse) => void = sendWhole) {
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const path = url.replace('/lab/tiny/resolve/abc/', '');
    if (path === release.weights.path) sendWeights(response);
    else if (path === '/storage') sendWhole(response);
    else response.end(path);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = await mkdtemp(join(tmpdir(), 'offprint-model-'));
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await rm(folder, { recursive: true });
  });
  const hubUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const ensure = (changes: Partial<ModelSource> = {}) =>
    ensureModel({ folder, hubUrl, offline: false, fetch, ...changes }, release);
  return { folder, requests, ensure };
}

function sendWhole(response: ServerResponse) {
  response.end(release.weights.path);
}

test('the model is fetched once and then read from its folder, even offline', async () => {
  const { ensure, requests } = await hubWith();
  const files = await ensure();
  expect(await readFile(files.weights, 'utf8')).toBe('onnx/model.onnx');
  expect(await ensure()).toEqual(files);
  expect(await ensure({ offline: true })).toEqual(files);
  expect(requests).toHaveLength(3);
});

test('the hub may redirect to its storage', async () => {
  const { ensure } = await hubWith((reply) => reply.writeHead(302, { location: '/storage' }).end());
  expect(await readFile((await ensure()).weights, 'utf8')).toBe('onnx/model.onnx');
});

test('offline, a missing model is named and nothing is requested', async () => {
  const { ensure, requests, folder } = await hubWith();
  await expect(ensure({ offline: true })).rejects.toThrow(
    `is not in ${folder}, and OFFPRINT_OFFLINE`,
  );
  expect(requests).toEqual([]);
});

test.for<[string, (response: ServerResponse) => void]>([
  ['HTTP 404', (reply) => reply.writeHead(404).end()],
  ['wrong checksum', (reply) => reply.end('onnx/other.onnx')],
  ['ended after 4 of 15 bytes', (reply) => reply.end('onnx')],
  ['over the expected 15 bytes', (reply) => reply.write('x'.repeat(100))],
  ['terminated', (reply) => reply.write('onnx', () => reply.destroy())],
])('a download that fails with "%s" leaves nothing behind', async ([cause, sendWeights]) => {
  const { ensure, folder } = await hubWith(sendWeights);
  const error = await ensure().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(cause);
  expect(await readdir(join(folder, 'onnx'))).toEqual([]);
});

test.for<[string, (response: ServerResponse) => void]>([
  ['before', () => {}],
  ['within', (reply) => reply.write('onnx')],
])('a hub that falls silent %s its reply is given up on', async ([, sendWeights]) => {
  const { ensure } = await hubWith(sendWeights);
  await expect(ensure({ silenceMs: 300 })).rejects.toThrow('the hub stopped answering');
});

test('two overlapping downloads both succeed', async () => {
  const started: ServerResponse[] = [];
  const { ensure, folder } = await hubWith((reply) => {
    reply.write('onnx/');
    if (started.push(reply) === 2) for (const each of started) each.end('model.onnx');
  });
  const [files] = await Promise.all([ensure(), ensure()]);
  expect(await readFile(files.weights, 'utf8')).toBe('onnx/model.onnx');
  expect(await readdir(join(folder, 'onnx'))).toEqual(['model.onnx']);
});

test("a file that is not the model's is refused and left alone", async () => {
  const { ensure, folder } = await hubWith();
  await writeFile(join(folder, 'tokenizer.json'), 'tokenizer.json and more');
  await expect(ensure()).rejects.toThrow('tokenizer.json is damaged or belongs to another model');
  expect(await readFile(join(folder, 'tokenizer.json'), 'utf8')).toBe('tokenizer.json and more');
});

test('what a killed download left is cleared away', async () => {
  const { ensure, folder } = await hubWith();
  const abandoned = join(folder, `config.json.${randomUUID()}.partial`);
  await writeFile(abandoned, 'con');
  await utimes(abandoned, 0, 0);
  await ensure();
  expect((await readdir(folder)).sort()).toEqual(['config.json', 'onnx', 'tokenizer.json']);
});

test('a file in place of the folder is reported', async () => {
  const { ensure } = await hubWith();
  await expect(ensure({ folder: import.meta.filename })).rejects.toThrow(UserError);
});
