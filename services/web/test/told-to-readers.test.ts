import { subscriberByAddress, suppress } from '@offprint/subscribers';
import { addPapers, addSubscriber, linkIn } from '@offprint/testing';
import { DAY } from '@offprint/time';
import { expect, test } from 'vitest';
import { openSite, pathOf } from './open-site.ts';

const email = 'ada@example.org';
const settings = { topics: 'rlvr', hour: '7', timeZone: 'UTC', length: '10' };

test.each(['active', 'unsubscribed'] as const)(
  'an %s reader who signs up again keeps their choices, and gains the new topics',
  async (status) => {
    const { app, db, form, instance, newMails } = await openSite();
    const own = { hour: 18, timeZone: 'Asia/Tokyo' };
    await addSubscriber(instance, email, { ...own, status, topics: ['speech'] });
    for (const topics of ['rlvr', 'multimodal-agents'])
      await form('/subscribe', { email, topics, hour: '7', timeZone: 'UTC' });
    const links = (await newMails()).map((mail) => pathOf(linkIn(mail, '/confirm/')));
    expect((await subscriberByAddress(db, email))?.topics).toEqual(['speech']);
    expect((await app.inject(links[0])).body).toContain('18:00, Asia/Tokyo');
    for (const link of links) await form(link);
    const reader = await subscriberByAddress(db, email);
    expect(reader).toMatchObject({ ...own, status: 'active' });
    expect(reader?.topics.sort()).toEqual(['multimodal-agents', 'rlvr', 'speech']);
  },
);

test('no digest is promised after a bounce', async () => {
  const { app, db, clock, signedIn } = await openSite();
  const { call, cookie } = await signedIn(email);
  await suppress(db, { email, reason: 'bounce', evidence: '550', createdAt: clock.now() });
  for (const url of ['/', '/preferences']) {
    const { body } = await app.inject({ url, headers: { cookie } });
    expect(body).toContain('No digest can come');
    expect(body).not.toMatch(/Next digest|next is due/);
  }
  expect((await call('GET', '/me')).json()).toMatchObject({
    nextDigestAt: null,
    digestState: 'suppressed',
  });
});

test('a pause is shown while it lasts, and cannot end in the past', async () => {
  const { app, form, clock, signedIn } = await openSite();
  const { call, cookie } = await signedIn(email);
  const page = async (url: string) => (await app.inject({ url, headers: { cookie } })).body;
  const past = await form('/preferences', { ...settings, pausedUntil: '2026-07-01' }, { cookie });
  expect([past.statusCode, past.body]).toEqual([400, expect.stringContaining('which has passed')]);
  await form('/preferences', { ...settings, pausedUntil: '2026-08-10' }, { cookie });
  for (const url of ['/', '/preferences'])
    expect(await page(url)).toMatch(/Paused.*Mon 10 Aug, 07:00/);
  clock.advance(20 * DAY);
  expect(await page('/preferences')).not.toMatch(/Paused|2026-08-10/);
  const { preferences } = (await call('GET', '/me')).json();
  expect((await call('PATCH', '/me/preferences', preferences)).statusCode).toBe(200);
});

test('settings that match nothing are not simply called saved', async () => {
  const { app, instance, signedIn } = await openSite();
  await addPapers(instance, [{ listedOn: '2026-07-30' }]);
  const { call, cookie } = await signedIn(email);
  const warningAfter = async (changes: object) =>
    (await call('PATCH', '/me/preferences', changes)).json().warning;
  expect(await warningAfter({ hour: 8 })).toBeNull();
  expect(await warningAfter({ mutedWords: ['rewards'] })).toContain('No paper of the last week');
  expect(await warningAfter({ topics: [], mutedWords: [] })).toContain('No paper can match');
  const { body } = await app.inject({ url: '/preferences?saved', headers: { cookie } });
  expect(body).toContain('No paper can match');
  expect(body).not.toContain('Saved.');
});

test("error pages hold none of the validator's words", async () => {
  const { app, form, signedIn } = await openSite();
  const { cookie } = await signedIn(email);
  const replies = [
    ...(await Promise.all(
      ['/papers?page=abc', '/threads/abc', '/papers?span=year', '/%E0%A4%A'].map((url) =>
        app.inject(url),
      ),
    )),
    await form('/sign-in'),
    await form('/sign-in', { email: 'a'.repeat(300_000) }),
    await form('/preferences', { ...settings, frequency: 'weekly', weeklyDay: '9' }, { cookie }),
  ];
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([400, 404, 400, 400, 400, 413, 400]);
  for (const { body } of replies)
    expect(body).not.toMatch(/Invalid|expected|received|Too big|FST_|url component|Request body/);
  expect(replies[0]?.body).toContain('“page” is missing or cannot be used');
});
