import { addPapers } from '@offprint/testing';
import { MINUTE } from '@offprint/time';
import { expect, test } from 'vitest';
import { createLane } from '../src/http/lane.ts';
import { openSite } from './open-site.ts';

test('a client may search 300 times a minute, and is then refused searches only', async () => {
  const { app, clock } = await openSite();
  const statusOf = async (url: string, remoteAddress = '192.0.2.1'): Promise<number> =>
    (await app.inject({ url, remoteAddress })).statusCode;
  // A search that only excludes is quick.
  const urls = Array.from({ length: 300 }, (_, n) => (n < 5 ? '/search' : '/api/v1/papers'));
  const statuses = await Promise.all(urls.map((url) => statusOf(`${url}?q=-moss`)));
  expect(new Set(statuses)).toEqual(new Set([200]));

  clock.advance(MINUTE / 4);
  const refused = await app.inject({ url: '/api/v1/papers?q=moss', remoteAddress: '192.0.2.1' });
  expect([refused.statusCode, refused.headers['retry-after']]).toEqual([429, '45']);
  expect(refused.json().error.message).toContain('too many searches');
  expect(await statusOf('/search?q=moss')).toBe(429);
  for (const url of ['/search', '/papers', '/api/v1/papers']) expect(await statusOf(url)).toBe(200);
  expect(await statusOf('/search?q=moss', '192.0.2.2')).toBe(200);
  expect((await app.inject({ method: 'HEAD', url: '/search?q=moss' })).statusCode).toBe(200);
  clock.advance(MINUTE);
  expect(await statusOf('/search?q=moss')).toBe(200);
});

test('a page is served ahead of a crowd of searchers, and past 100 they are told to come back', async () => {
  const site = await openSite();
  await addPapers(site, [{ title: 'Moss' }]);
  const answers: (number | 'page')[] = [];
  const crowd = Array.from({ length: 110 }, async (_, n) => {
    const request = { url: '/api/v1/papers?q=moss', remoteAddress: `192.0.2.${n}` };
    answers.push((await site.app.inject(request)).statusCode);
  });
  expect((await site.app.inject('/papers')).statusCode).toBe(200);
  answers.push('page');
  await Promise.all(crowd);
  const served = answers.filter((answer) => answer !== 429);
  expect(served.indexOf('page')).toBeLessThan(20);
  expect(served.filter((answer) => answer === 200)).toHaveLength(101);
});

test('clients take turns in a lane, and ending a turn twice frees one place', async () => {
  const [lane, order] = [createLane(1), [] as string[]];
  let inside = 0;
  await Promise.all(
    [...'aaaabcb'].map(async (client) => {
      const leave = await lane.enter(client);
      expect(++inside).toBe(1);
      await Promise.resolve(order.push(client));
      inside--;
      leave();
      leave();
    }),
  );
  expect(order.join('')).toBe('aabcaba');
});
