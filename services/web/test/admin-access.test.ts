import { addSubscriber } from '@offprint/testing';
import { MINUTE } from '@offprint/time';
import type { InjectOptions } from 'fastify';
import { expect, test } from 'vitest';
import { adminSite, PASSWORD } from './admin-site.ts';

test("every admin route, Bull Board's included, refuses a stranger and a signed-in reader", async () => {
  const site = await adminSite();
  const reader = await addSubscriber(site, 'reader@example.org');
  const session = site.tokens.sign('session', reader.id, reader.sessionEpoch);
  const asReader = { offprint_session: session, offprint_admin: session };
  expect(
    (await site.app.inject({ url: '/preferences/account', cookies: asReader })).statusCode,
  ).toBe(200);

  const routes = site.routes.filter(({ url }) => url.startsWith('/admin'));
  expect(routes).toEqual(
    expect.arrayContaining([
      { method: 'POST', url: '/admin/subscribers/:id/erase' },
      { method: 'GET', url: '/admin/queues/api/queues' },
      { method: 'PUT', url: '/admin/queues/api/queues/:queueName/pause' },
    ]),
  );
  const answers = new Set<string>();
  for (const [index, { method, url }] of routes.entries())
    for (const cookies of [{}, asReader]) {
      const { statusCode, body } = await site.app.inject({
        cookies,
        method: method as InjectOptions['method'],
        url: url.replace(/:\w+|\*/g, '1'),
        payload: method === 'POST' ? { password: 'wrong', sure: 'yes' } : undefined,
      });
      const isRefused =
        statusCode === 401 && (method === 'HEAD' || body.includes('Operator sign-in'));
      answers.add(isRefused ? 'refused' : `${index}: ${method} ${url} answered ${statusCode}`);
    }
  expect([...answers]).toEqual(['refused']);
  expect(await site.record()).toEqual([]);
});

test('sign-in is limited for each client, leads only to admin pages, and can be ended', async () => {
  const { app, clock, post } = await adminSite();
  const signIn = (password: string, remoteAddress = '192.0.2.1', next = '/admin/plots') =>
    app.inject({
      method: 'POST',
      url: '/admin/sign-in',
      remoteAddress,
      payload: { password, next },
    });
  for (let guess = 0; guess < 10; guess++) expect((await signIn('wrong')).statusCode).toBe(401);
  expect(await signIn(PASSWORD)).toMatchObject({
    statusCode: 429,
    headers: { 'retry-after': '900' },
  });
  const headers = { authorization: `Bearer ${PASSWORD}` };
  expect(
    (await app.inject({ url: '/admin', remoteAddress: '192.0.2.1', headers })).statusCode,
  ).toBe(429);
  expect((await signIn(PASSWORD, '192.0.2.2', '//example.org')).headers.location).toBe('/admin');
  clock.advance(16 * MINUTE);
  expect((await signIn(PASSWORD)).headers.location).toBe('/admin/plots');

  const crossSite = { ...headers, 'sec-fetch-site': 'cross-site' };
  const forged = await app.inject({
    method: 'POST',
    url: '/admin/sending/pause',
    headers: crossSite,
  });
  expect(forged.statusCode).toBe(403);
  const cookies = { offprint_notice: '0123 done Invented words' };
  expect((await app.inject({ url: '/admin/record', headers, cookies })).body).not.toContain(
    'Invented',
  );

  expect((await post('/admin/sign-out')).statusCode).toBe(303);
  expect((await post('/admin/sending/pause')).statusCode).toBe(401);
});
