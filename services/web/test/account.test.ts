import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { buildDigests } from '@offprint/flows';
import { parseDocument } from '@offprint/sources';
import { ABOUT, addPapers, linkIn } from '@offprint/testing';
import { DAY, SECOND } from '@offprint/time';
import { expect, test } from 'vitest';
import { openSite, pathOf } from './open-site.ts';

test('preferences are checked, previewed without saving, and move the next digest', async () => {
  const { instance, signedIn } = await openSite();
  await addPapers(instance, [{ title: 'Spoken', abstract: ABOUT.speech }], { backfill: true });
  const { call } = await signedIn('a@example.org');
  const preview = (await call('POST', '/me/previews', { topics: ['speech'] })).json();
  expect(preview.sections).toMatchObject([
    { topic: 'speech', items: [{ paper: { title: 'Spoken' } }] },
  ]);
  expect((await call('GET', '/me')).json()).toMatchObject({
    nextDigestAt: '2026-07-31T07:00:00.000Z',
    preferences: { topics: ['rlvr'] },
  });

  const changes = {
    weekdays: [1],
    hour: 9,
    timeZone: 'asia/tokyo',
    pausedUntil: '2026-08-04',
    interests: [' tiny  models '],
  };
  expect((await call('PATCH', '/me/preferences', changes)).json()).toMatchObject({
    nextDigestAt: '2026-08-10T00:00:00.000Z',
    preferences: { topics: ['rlvr'], timeZone: 'Asia/Tokyo', interests: ['tiny models'] },
  });
  for (const wrong of [
    { weekdays: [] },
    { hour: 24 },
    { topics: ['nope'] },
    { template: 'nope' },
    { length: 0 },
    { colour: 'red' },
  ])
    expect([wrong, (await call('PATCH', '/me/preferences', wrong)).statusCode]).toEqual([
      wrong,
      400,
    ]);
});

test('each reason for not getting a paper is told apart', async () => {
  const { instance, signedIn, newMails, clock } = await openSite();
  const { call } = await signedIn('a@example.org', {
    length: 1,
    mutedWords: ['toaster'],
    authors: ['Ida Moth'],
  });
  const [old, oldMuted, oldFollowed] = await addPapers(instance, [
    {},
    { title: 'A toaster of old' },
    { abstract: 'We count lichens.', authors: ['Ida B. Moth'] },
  ]);
  clock.advance(20 * DAY);
  const [best, second, muted, unrelated, revision] = await addPapers(instance, [
    { upvotes: 50 },
    {},
    { title: 'Toasters that reason' },
    { abstract: ABOUT.speech },
    { announce: 'replace' },
  ]);
  const why = async (paper?: { arxivId: string | null }) =>
    (await call('GET', `/me/why?paper=https://arxiv.org/abs/${paper?.arxivId}v1`)).json();
  expect((await why(best)).verdict).toBe('coming');
  await buildDigests(instance, { occasion: 'now' });
  expect((await why(best)).verdict).toBe('queued');
  await newMails();
  expect(await why(best)).toEqual({
    verdict: 'sent',
    date: '2026-08-20',
    detail:
      'It was in your digest of Thursday 20 August 2026, which was not mailed, as there is no mail relay yet.',
  });
  const verdicts = [];
  for (const paper of [second, muted, unrelated, revision, old, { arxivId: '2501.00001' }])
    verdicts.push((await why(paper)).verdict);
  expect(verdicts).toEqual([
    'over-the-cap',
    'muted',
    'no-match',
    'not-news',
    'too-old',
    'not-ingested',
  ]);
  expect([(await why(oldMuted)).verdict, (await why(oldFollowed)).verdict]).toEqual([
    'muted',
    'too-old',
  ]);
});

test('a change of address needs the new one to confirm, and ends old sessions and feeds', async () => {
  const { app, instance, signedIn, newMails, form } = await openSite();
  const [paper] = await addPapers(instance, [{}]);
  const { call } = await signedIn('old@example.org');
  const feed = pathOf((await call('GET', '/me')).json().feedUrl);
  expect(parseDocument((await app.inject(feed)).rawPayload).entries).toMatchObject([
    { title: paper?.title },
  ]);

  await call('POST', '/me/address-changes', { email: 'new@example.org' });
  const [mail] = await newMails();
  expect([mail?.recipient, (await call('GET', '/me')).json().email]).toEqual([
    'new@example.org',
    'old@example.org',
  ]);
  await form(pathOf(linkIn(mail ?? {}, '/confirm/')));
  expect([(await call('GET', '/me')).statusCode, (await app.inject(feed)).statusCode]).toEqual([
    401, 404,
  ]);
  const notices = await newMails();
  expect(notices).toMatchObject([{ kind: 'address-moved', recipient: 'old@example.org' }]);
  expect(notices[0]?.text).not.toMatch(/\/sign-in\/|new@example/);
  await buildDigests(instance, { occasion: 'now' });
  expect(await newMails()).toMatchObject([{ kind: 'digest', recipient: 'new@example.org' }]);
});

test("a reader can export and erase their own data, and touch nobody else's", async () => {
  const { app, instance, signedIn, newMails } = await openSite();
  const [paper, mailed] = await addPapers(instance, [{}, {}]);
  const [ada, bob] = [await signedIn('ada@example.org'), await signedIn('bob@example.org')];
  expect(
    (await ada.call('POST', '/me/taste', { text: `${paper?.arxivId}\n2501.00001` })).json()
      .addedCount,
  ).toBe(2);
  const [seed] = (await ada.call('GET', '/me/taste')).json().items;
  await bob.call('DELETE', `/me/taste/${seed.id}`);
  await buildDigests(instance, { occasion: 'now' });
  const mail = (await newMails()).find(({ recipient }) => recipient === 'ada@example.org');

  expect((await ada.call('GET', '/me/export')).json()).toMatchObject({
    email: 'ada@example.org',
    consent: [{ action: 'subscribed' }],
    taste: [{ arxivId: '2501.00001', title: null }, { title: paper?.title }],
    digests: [{ date: '2026-07-31', papers: [{ title: mailed?.title }] }],
    deliveries: [{ kind: 'digest', state: 'submitted' }],
  });
  expect((await ada.call('DELETE', '/me')).statusCode).toBe(204);
  expect((await ada.call('GET', '/me')).statusCode).toBe(401);
  expect((await app.inject(pathOf(linkIn(mail ?? {}, '/digests/')))).statusCode).toBe(404);
  expect((await bob.call('GET', '/me/digests')).json().total).toBe(1);
  expect((await bob.call('DELETE', '/me/sessions')).statusCode).toBe(204);
  expect((await bob.call('GET', '/me')).statusCode).toBe(401);
});

test('a reader is told who added them until a digest has gone, and never again', async () => {
  const { instance, db, clock, signedIn, newMails } = await openSite();
  const { call } = await signedIn('a@example.org', { addedBy: 'Dr Lee' });
  async function buildAfter(days: number) {
    clock.advance(days * DAY);
    await addPapers(instance, [{}]);
    await buildDigests(instance, { occasion: 'now' });
  }
  const told = async () => (await newMails()).map(({ text }) => text?.includes('Dr Lee added you'));
  await buildAfter(0);
  await db.updateTable('deliveries').set({ state: 'failed' }).execute();
  await buildAfter(1);
  expect(await told()).toEqual([true]);
  // The outbox stands for a relay here. A note that stayed in it would still be owed.
  await db.updateTable('deliveries').set({ inOutbox: false }).execute();
  await buildAfter(60);
  expect(await told()).toEqual([false]);
  expect((await call('GET', '/me/export')).json().addedBy).toBe('Dr Lee');
  await db.deleteFrom('digests').execute();
  await buildAfter(60);
  expect(await told()).toEqual([false]);
});

test('the template folders are read again only every ten seconds', async () => {
  const { app, clock, settings } = await openSite();
  const slugs = async () =>
    (await app.inject('/api/v1/templates')).json().templates.map(({ slug }) => slug);
  await slugs();
  cpSync(
    assetPath('templates', 'digests', 'compact'),
    join(settings.templatesDir, 'digests', 'own'),
    { recursive: true },
  );
  expect(await slugs()).not.toContain('own');
  clock.advance(10 * SECOND);
  expect(await slugs()).toContain('own');
});

test('a signed-in reader is offered their digest and their own topics, not the sign-up form', async () => {
  const { app, instance, signedIn, links } = await openSite();
  await addPapers(instance, [{}]);
  const { call, cookie } = await signedIn('a@example.org');
  await buildDigests(instance, { occasion: 'now' });
  const open = (url: string) => app.inject({ url, headers: { cookie } });
  const home = await open('/');
  expect(home.headers['cache-control']).toBe('no-store');
  expect(home.body).toContain(links.digest(1));
  expect(home.body).not.toContain('name="email"');

  const { body } = await open(String((await open('/subscribe?topics=speech')).headers.location));
  for (const slug of ['rlvr', 'speech']) expect(body).toContain(`value="${slug}" checked`);
  expect((await call('GET', '/me')).json()).toMatchObject({
    preferences: { topics: ['rlvr'] },
    lastDigest: { paperCount: 1 },
  });
});

test('seed papers that are too long are refused whole, and what was typed is kept', async () => {
  const { app, signedIn } = await openSite();
  const { call, cookie } = await signedIn('a@example.org');
  const long = `2501.00002${' '.repeat(2 ** 21)}2501.00003`;
  for (const [text, file] of [
    ['2501.00001', long],
    [`2501.00001 ${long}`, ''],
  ]) {
    const payload = new FormData();
    payload.set('text', text);
    payload.set('file', new Blob([file]), 'library.bib');
    const page = await app.inject({
      method: 'POST',
      url: '/preferences/taste',
      headers: { cookie },
      payload,
    });
    expect(page.statusCode).toBe(413);
    expect(page.body).toMatch(/over 2 MB[\s\S]*>2501.00001/);
  }
  expect((await call('GET', '/me/taste')).json().total).toBe(0);
});

test('a reader votes on any paper, sees only their own votes, and is led back only within the site', async () => {
  const { instance, app, form, signedIn } = await openSite();
  const [paper] = await addPapers(instance, [{ listedOn: '2026-07-30' }]);
  const id = String(paper?.id);
  const [voter, other] = [await signedIn('a@example.org'), await signedIn('b@example.org')];
  expect((await voter.call('PUT', `/me/votes/${id}`, { vote: 'like' })).statusCode).toBe(204);
  expect((await voter.call('PUT', '/me/votes/999', { vote: 'like' })).statusCode).toBe(404);
  for (const url of ['/', '/papers', '/topics/rlvr', `/papers/${id}`]) {
    const own = await app.inject({ url, headers: { cookie: voter.cookie } });
    expect([url, own.headers['cache-control']]).toEqual([url, 'no-store']);
    expect(own.body).toContain('aria-pressed="true"');
    const others = await app.inject({ url, headers: { cookie: other.cookie } });
    expect(others.body).not.toContain('aria-pressed="true"');
  }

  const vote = (back: string, cookie = voter.cookie) =>
    form('/preferences/votes', { paper: id, vote: 'none', back }, { cookie });
  for (const back of ['//example.org', '/\\example.org', '/\t/example.org', 'https://example.org'])
    expect([back, (await vote(back)).statusCode]).toEqual([back, 400]);
  await vote('/papers', '');
  expect((await voter.call('GET', '/me/taste')).json().items).toMatchObject([{ kind: 'like' }]);
  expect((await vote('/papers?page=2')).headers.location).toBe(`/papers?page=2#p${id}`);
  expect((await voter.call('GET', '/me/taste')).json().items).toEqual([]);
});
