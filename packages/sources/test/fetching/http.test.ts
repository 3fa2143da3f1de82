import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { VERSION } from '@offprint/assets';
import { readSettings } from '@offprint/config';
import { connectDatabase } from '@offprint/database';
import {
  type Answer,
  freePort,
  onPostgres,
  silentLog,
  startStandIn,
  testInstance,
} from '@offprint/testing';
import { DAY, SECOND } from '@offprint/time';
import { expect, onTestFinished, test } from 'vitest';
import { ARXIV_GATE } from '../../src/adapters/arxiv-api.ts';
import { askedWait } from '../../src/fetching/asked-wait.ts';
import { createHttp, type Http, type HttpRequest } from '../../src/fetching/http.ts';
import { createFetch } from '../../src/fetching/outside.ts';

async function get(http: Http, request: HttpRequest): Promise<string | undefined> {
  return (await http.request(request, (bytes) => bytes.toString()))?.value;
}

test.for<[Record<string, string>, number | undefined]>([
  [{ 'retry-after': '120' }, 120 * SECOND],
  [{ 'retry-after': 'Fri, 31 Jul 2026 06:00:45 GMT' }, 45 * SECOND],
  [{ 'retry-after': 'Fri, 31 Jul 2026 05:00:00 GMT' }, undefined],
  [{ 'retry-after': 'soon' }, undefined],
  [{ 'retry-after': '99999999999' }, DAY],
  [{ ratelimit: '"api";r=0;t=55' }, 55 * SECOND],
  [{ ratelimit: '"api";r=10;t=55' }, undefined],
  [{ ratelimit: '"api";r=4;t=200, "pages";r=0;t=70', 'retry-after': '5' }, 70 * SECOND],
])('the headers %o ask for a wait of %s ms', ([headers, wait]) => {
  expect(askedWait(new Headers(headers), new Date('2026-07-31T06:00Z'))).toBe(wait);
});

test('waits grow, follow what the server asks, and are never for a refusal', async () => {
  const instance = await testInstance();
  const { clock } = instance;
  /** The seconds between the requests that these answers bring, and how the last one ends. */
  async function follow(...answers: Answer[]): Promise<unknown[]> {
    const times: number[] = [];
    const { url } = await startStandIn(() => {
      times.push(+clock.now() / SECOND);
      return answers.shift() ?? { body: 'fine' };
    });
    const ask = (): Promise<unknown> =>
      get(createHttp(instance), { url }).catch((error) => error.fault);
    const outcomes = [await ask(), await ask()];
    return [times.slice(1).map((time, at) => time - (times[at] ?? 0)), ...outcomes];
  }
  const [fine, broken] = ['fine', { status: 500 }];
  expect(await follow(broken, broken, broken)).toEqual([[2, 6, 0], 'broken', fine]);
  expect(await follow({ status: 406 }, { body: 'Rate exceeded.' }, { status: 429 })).toEqual([
    [30, 60, 120],
    'throttled',
    fine,
  ]);
  const retryAfter = (seconds: string): Answer => ({
    status: 503,
    headers: { 'retry-after': seconds },
  });
  expect(await follow(retryAfter('7'))).toEqual([[7, 0], fine, fine]);
  expect(await follow(retryAfter('300'))).toEqual([[], 'throttled', 'throttled']);
  const lastOfQuota = { body: fine, headers: { ratelimit: '"api";r=0;t=55' } };
  expect(await follow(lastOfQuota)).toEqual([[55], fine, fine]);
  expect(await follow({ status: 404 })).toEqual([[0], 'refused', fine]);
});

test('requests say who asks, are conditional, and are bounded in size and time', async () => {
  const instance = await testInstance();
  const validators = { etag: '"1"', 'last-modified': 'Fri, 31 Jul 2026 05:00:00 GMT' };
  const { url, requests } = await startStandIn(({ pathname }, { headers }, response) => {
    if (pathname === '/slow') return void response.write('[');
    if (pathname === '/large')
      return { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(2 ** 21)) };
    const isSame =
      headers['if-none-match'] === validators.etag &&
      headers['if-modified-since'] === validators['last-modified'];
    const body = `${headers['user-agent']} ${headers.accept}`;
    return isSame ? { status: 304 } : { headers: validators, body };
  });
  const http = createHttp(instance, { timeout: 60 * SECOND, maxBytes: 2 ** 20 });
  const first = await http.request({ url }, String);
  expect(first?.value).toMatch(new RegExp(`^Offprint/${VERSION} .* application/atom\\+xml`));
  expect(await get(http, { url, validators: first?.validators })).toBeUndefined();
  expect(await get(http, { url: `${url}/other`, validators: first?.validators })).toBeDefined();

  await expect(get(http, { url: `${url}/large?key=secret` })).rejects.toThrow(
    /\/large sent more than 1 MB$/,
  );
  expect(requests.filter((path) => path.startsWith('/large'))).toHaveLength(1);
  const hasty = createHttp(instance, { timeout: 50, maxBytes: 2 ** 20 });
  await expect(get(hasty, { url: `${url}/slow` })).rejects.toThrow('took more than 0.05 seconds');
  await expect(get(http, { url: `http://127.0.0.1:${await freePort()}` })).rejects.toMatchObject({
    fault: 'unreachable',
  });
});

test('the proxy variables are honoured, except for loopback and NO_PROXY', async () => {
  const proxy = await startStandIn(() => ({ body: 'proxied' }));
  const source = await startStandIn(() => ({ body: 'direct' }));
  // The same server under a name that is not taken for loopback.
  const outside = source.url.replace('127.0.0.1', '0.0.0.0');
  const ask = async (url: string, environment: Record<string, string>): Promise<string> =>
    (await createFetch(readSettings(environment).proxy)(url)).text();
  expect(await ask(`${outside}/feed`, { http_proxy: proxy.url })).toBe('proxied');
  expect(proxy.requests).toEqual([`${outside}/feed`]);
  expect(await ask(outside, { HTTP_PROXY: proxy.url, NO_PROXY: '0.0.0.0' })).toBe('direct');
  expect(await ask(source.url, { HTTP_PROXY: proxy.url })).toBe('direct');

  // The stand-in hangs up on CONNECT, so the request fails without reaching the source.
  const secure = outside.replace('http:', 'https:');
  await expect(ask(secure, { HTTPS_PROXY: proxy.url })).rejects.toMatchObject({
    cause: { code: expect.stringMatching(/^UND_ERR/) },
  });
});

test("arXiv's three seconds hold across processes, one request at a time", async (context) => {
  const instance = await testInstance(await onPostgres(context));
  const other = await connectDatabase(instance.connection, silentLog);
  onTestFinished(() => other.destroy());
  const visits: { from: number; to: number }[] = [];
  let open = 0;
  // Time stands still while a request is open, so that no slow machine outlasts its claim.
  const clock = {
    now: instance.clock.now,
    async sleep(milliseconds: number): Promise<void> {
      await setTimeout(5);
      if (open === 0) instance.clock.advance(milliseconds);
    },
  };
  const { url } = await startStandIn(async () => {
    const from = +clock.now();
    await setTimeout(20);
    instance.clock.advance(SECOND);
    visits.push({ from, to: +clock.now() });
    return { body: 'fine' };
  });
  const fetch: typeof instance.fetch = (...request) => {
    open++;
    return instance.fetch(...request).finally(() => open--);
  };
  const limits = { timeout: DAY, maxBytes: 100 };
  await Promise.all(
    [instance.db, other, instance.db, other, instance.db, other].map((db) =>
      get(createHttp({ db, clock, fetch }, limits), { url, gates: [ARXIV_GATE] }),
    ),
  );
  const gaps = visits.slice(1).map(({ from }, at) => from - (visits[at]?.to ?? from));
  expect(gaps).toHaveLength(5);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3 * SECOND);
});
