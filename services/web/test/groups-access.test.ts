import { addGroup, buildDueDigests, inviteToGroup } from '@offprint/flows';
import { insertMember } from '@offprint/subscribers';
import { addPapers, testQueues } from '@offprint/testing';
import { DAY } from '@offprint/time';
import type { InjectOptions } from 'fastify';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../src/index.ts';
import { openLab } from './lab.ts';
import { openSite, pathOf } from './open-site.ts';

const SECRETS = /Kettle|Ada\b|ada@|boils over|Cellar/;

test('to all but its members, every route of a group answers as if there were no such group', async () => {
  const lab = await openLab();
  const { ada, app, db, instance, clock } = lab;
  const routes: { method: string; url: string }[] = [];
  const listing = await buildApp(instance, await testQueues(instance), (method, url) => {
    if (/groups|calendar|meeting|recommend/.test(url) && !url.startsWith('/admin'))
      routes.push({ method, url });
  });
  onTestFinished(() => listing.close());

  const [paper, other] = await addPapers(lab, [{}, {}]);
  const [left, removed, plain] = [
    await lab.member('Lea'),
    await lab.member('Rex'),
    await lab.member('Pia'),
  ];
  await ada.recommends(paper, 'It boils over');
  await ada.recommends(other);
  const meeting = {
    paperId: paper?.id,
    presenterId: ada.id,
    date: '2026-08-01',
    time: '10:00',
    place: 'Cellar',
  };
  await ada.does('POST', '/meetings', meeting);
  const mails = await lab.digests();
  clock.advance(2 * DAY);
  const note = { text: 'The Cellar is shut', endsOn: '2026-08-09' };
  await ada.does('POST', '/notes', note);
  const calendars = [
    (await left.does('GET', '')).calendarUrl,
    (await removed.does('GET', '')).calendarUrl,
  ].map(pathOf);
  for (const url of calendars) expect((await app.inject(url)).body).toMatch(SECRETS);
  await left.does('DELETE', `/members/${left.id}`);
  await ada.does('DELETE', `/members/${removed.id}`);

  const [stranger, invited, rival] = [
    await lab.signedIn('stranger@example.org'),
    await lab.signedIn('invited@example.org'),
    await lab.signedIn('rival@example.org'),
  ];
  await inviteToGroup(instance, 'command', 'lab', [invited.reader.email]);
  const { group } = await addGroup(instance, 'command', { slug: 'other' });
  const seat = {
    groupId: group.id,
    subscriberId: rival.reader.id,
    name: 'Rival',
    role: 'organiser' as const,
  };
  await insertMember(db, { ...seat, joinedAt: clock.now() });

  // Whoever is forwarded a member's digest can read it and vote, and gets a cookie for that.
  const digestOf = ({ email }: { email: string }) =>
    pathOf(
      mails.find(({ recipient }) => recipient === email)?.text?.match(/\S+\/digests\/\S+/)?.[0] ??
        '',
    );
  expect((await app.inject(digestOf(plain))).body).toContain('boils over');
  expect((await app.inject(digestOf(plain))).body).not.toContain('/groups/');
  const { cookies } = await lab.form(digestOf(plain), { paper: String(paper?.id), vote: 'like' });
  const [voter, digestToken] = [cookies[0]?.value, digestOf(plain).replace(/.*\//, '')];
  const outsiders = [
    ...[stranger, invited, rival, left, removed].map(({ cookie }) => ({ cookie, status: 404 })),
    { cookie: '', status: 401 },
    { cookie: `offprint_voter=${voter}; offprint_session=${digestToken}`, status: 401 },
  ];

  // One body that every route takes, so that each request gets as far as the question of who sent it.
  const everything = {
    ...{
      ...meeting,
      date: '2026-09-01',
      paper: String(paper?.id),
      comment: 'Hi',
      whose: 'everyones',
    },
    ...{
      name: 'X',
      role: 'member',
      change: 'remove',
      emails: ['x@example.org'],
      addresses: 'x@example.org',
    },
    ...note,
    ...{ hour: 3, timeZone: 'UTC', length: 2 },
  };
  function send({ method, url }: (typeof routes)[0], slug: string, cookie: string) {
    const strict =
      url.startsWith('/api') &&
      (/meetings/.test(url)
        ? { ...meeting, date: '2026-09-01' }
        : url.endsWith(':slug') && { hour: 3 });
    return app.inject({
      method: method as InjectOptions['method'],
      url: url.replace(':slug', slug).replace(':paperId', String(paper?.id)).replace(':id', '1'),
      headers: { cookie },
      payload: /^P/.test(method) ? strict || everything : undefined,
    });
  }
  const state = async () =>
    (
      await sql`select (select json_agg(g) from groups g) a, (select json_agg(m) from group_members m) b,
      (select json_agg(r) from recommendations r) c, (select json_agg(e) from meetings e) d,
      (select json_agg(i) from group_invitations i) e`.execute(db)
    ).rows;

  const before = await state();
  const scoped = routes.filter(({ url }) => url.includes(':slug'));
  expect(scoped.length).toBeGreaterThan(50);
  for (const route of scoped)
    for (const { cookie, status } of outsiders) {
      const [real, none] = [await send(route, 'lab', cookie), await send(route, 'nil', cookie)];
      const label = `${route.method} ${route.url}`;
      expect(real.statusCode, label).toBe(status);
      expect(real.body, label).toBe(none.body.replaceAll('/groups/nil', '/groups/lab'));
      expect(real.body, label).not.toMatch(SECRETS);
    }
  expect(await state()).toEqual(before);

  // The routes that name no group are few enough to list, so that a new one cannot go untried.
  const unscoped = routes.filter(({ url, method }) => !url.includes(':slug') && method !== 'HEAD');
  expect(unscoped.map(({ url }) => url).sort()).toEqual([
    '/api/v1/me/groups',
    '/calendars/:token.ics',
    '/groups',
  ]);
  for (const url of calendars) expect((await app.inject(url)).statusCode).toBe(404);
  const elsewhere = [
    '/groups',
    '/api/v1/me/groups',
    '/',
    `/papers/${paper?.id}`,
    `/api/v1/papers/${paper?.id}`,
  ];
  for (const url of [...elsewhere, digestOf(left), digestOf(removed)])
    for (const { cookie } of outsiders)
      expect((await app.inject({ url, headers: { cookie } })).body, url).not.toMatch(SECRETS);

  // Another group's organiser cannot reach this one's rows through their own.
  for (const route of scoped.filter(({ url }) => url.includes(':id')))
    await send(route, 'other', rival.cookie);
  expect(await state()).toEqual(before);

  for (const route of scoped.filter(({ method }) => method === 'GET'))
    expect((await send(route, 'lab', ada.cookie)).statusCode, route.url).toBe(200);
  const forOrganisers = scoped.filter(({ method, url }) =>
    method === 'GET' || method === 'HEAD'
      ? /invitations|settings|notes|meetings\/(new|:id)/.test(url)
      : !/recommend|name|taste|calendar/.test(url),
  );
  for (const route of forOrganisers)
    expect(
      (await send(route, 'lab', plain.cookie)).statusCode,
      `${route.method} ${route.url}`,
    ).toBe(403);
  expect(await state()).toEqual(before);
  for (const url of ['/groups/lab/members', '/api/v1/groups/lab/members'])
    expect((await app.inject({ url, headers: { cookie: plain.cookie } })).body).not.toMatch(
      /(ada|invited)@/,
    );
});

test('a site with no group shows its readers nothing of groups', async () => {
  const site = await openSite();
  const [paper] = await addPapers(site, [{ listedOn: '2026-07-31' }]);
  const { cookie } = await site.signedIn('reader@example.org', { awaitsFirstDigest: true });
  await buildDueDigests(site.instance);
  const [mail] = await site.newMails();
  const digest = pathOf(mail?.text?.match(/\S+\/digests\/\S+/)?.[0] ?? '');
  const own = ['', '/taste', '/digests', '/account', '/export'].map(
    (page) => `/preferences${page}`,
  );
  const words = /\/groups|recommend|colleague|shortlist|meeting|organiser|"groups"/i;
  for (const url of ['/', '/papers', `/papers/${paper?.id}`, '/topics', digest, ...own]) {
    const { statusCode, body } = await site.app.inject({ url, headers: { cookie } });
    expect(statusCode, url).toBe(200);
    expect(body, url).not.toMatch(words);
  }
  expect(`${mail?.html}${mail?.text}`).not.toMatch(words);
  expect((await site.app.inject({ url: '/groups', headers: { cookie } })).statusCode).toBe(404);
});
