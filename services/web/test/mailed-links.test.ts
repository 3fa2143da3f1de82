import { buildDigests } from '@offprint/flows';
import { subscriberById, suppressionOf } from '@offprint/subscribers';
import { addPapers, addSubscriber, linkIn } from '@offprint/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openSite, pathOf, tokenOf } from './open-site.ts';

async function withDigest(environment = {}) {
  const site = await openSite(environment);
  const [paper, other] = await addPapers(site.instance, [{}, { abstract: 'We count lichens.' }]);
  const account = await site.signedIn('reader@example.org');
  await buildDigests(site.instance, { occasion: 'now' });
  const [digest] = await site.newMails();
  if (!paper || !other || !digest) throw new Error('No digest was sent');
  return { ...site, ...account, paper, other, digest };
}

test('fetching every link in every mail changes nothing', async () => {
  const { app, db, call, form, newMails, digest, settings } = await withDigest();
  await form('/subscribe', { email: 'new@example.org', topics: 'rlvr' });
  await form('/sign-in', { email: 'reader@example.org' });
  await call('POST', '/me/address-changes', { email: 'moved@example.org' });
  const mails = [digest, ...(await newMails())];
  expect(mails.map(({ kind }) => kind)).toEqual([
    'digest',
    'confirmation',
    'sign-in',
    'address-change',
  ]);

  const everything = async () =>
    (
      await sql<{
        rows: string;
      }>`select query_to_xml(format('select * from %I', tablename), true, true, '')::text as rows
        from pg_tables where schemaname = 'public' order by tablename`.execute(db)
    ).rows;
  const before = await everything();
  const links = mails.flatMap((mail) => `${mail.html} ${mail.text}`.match(/http:[^\s"<>]+/g) ?? []);
  const own = new Set(
    links.filter((link) => link.startsWith(settings.publicUrl)).map((link) => pathOf(link) || '/'),
  );
  expect(own.size).toBeGreaterThan(7);
  for (const url of own)
    for (const method of ['GET', 'HEAD'] as const) {
      const reply = await app.inject({ method, url: url.replace(/#.*/, '') });
      expect([url, reply.statusCode, reply.cookies]).toEqual([
        url,
        url === '/preferences' ? 401 : 200,
        [],
      ]);
    }
  expect(await everything()).toEqual(before);
});

test('one click unsubscribes in either encoding, from any origin, with no redirect', async () => {
  const { app, db, instance, links, newMails } = await openSite();
  await addPapers(instance, [{}]);
  const bodies = {
    'application/x-www-form-urlencoded': 'List-Unsubscribe=One-Click',
    'multipart/form-data; boundary=x':
      '--x\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--x--\r\n',
  };
  for (const [index, [type, payload]] of Object.entries(bodies).entries()) {
    const { id } = await addSubscriber(instance, `r${index}@example.org`);
    await buildDigests(instance, { occasion: 'now' });
    const request = { method: 'POST', url: pathOf(links.unsubscribe(id)), payload } as const;
    const headers = {
      'content-type': type,
      origin: 'https://mail.example.com',
      'sec-fetch-site': 'cross-site',
    };
    expect(
      (await app.inject({ ...request, headers, url: request.url.replace(/.$/, 'x') })).statusCode,
    ).toBe(404);
    expect((await subscriberById(db, id))?.status).toBe('active');
    for (const _time of [1, 2])
      expect((await app.inject({ ...request, headers })).statusCode).toBe(200);
    expect((await subscriberById(db, id))?.status).toBe('unsubscribed');
  }
  expect(await newMails()).toEqual([]);
});

test("a forwarded digest can vote on its own papers, and opens nothing else of the reader's", async () => {
  const { app, form, call, digest, paper, other } = await withDigest();
  const link = linkIn(digest, '/digests/');
  const page = await app.inject(pathOf(link));
  expect(page.body).not.toContain('reader@example.org');
  expect(page.headers).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'strict-origin',
  });
  for (const token of [tokenOf(link), tokenOf(linkIn(digest, '/unsubscribe/'))]) {
    expect(
      (await app.inject({ url: '/api/v1/me', headers: { authorization: `Bearer ${token}` } }))
        .statusCode,
    ).toBe(401);
    expect((await form(`/sign-in/${token}`)).statusCode).toBe(410);
  }

  const votes = async () => (await app.inject(`/api/v1/digests/${tokenOf(link)}`)).json().votes;
  expect((await form(pathOf(link), { paper: String(other.id), vote: 'like' })).statusCode).toBe(
    404,
  );
  await form(pathOf(link), { paper: String(paper.id), vote: 'like' });
  expect(await votes()).toEqual({ [paper.id]: 'like' });
  await app.inject({
    method: 'PUT',
    url: `/api/v1/digests/${tokenOf(link)}/votes/${paper.id}`,
    payload: { vote: 'dislike' },
  });
  expect((await call('GET', '/me/taste')).json().items).toMatchObject([
    { kind: 'dislike', title: paper.title },
  ]);
  await form(pathOf(link), { paper: String(paper.id), vote: 'none' });
  expect(await votes()).toEqual({});
});

test('news of a liked paper is in the API, as it is in the mail', async () => {
  const { app, db, instance, form, newMails, digest, paper } = await withDigest();
  await form(pathOf(linkIn(digest, '/digests/')), { paper: String(paper.id), vote: 'like' });
  await addPapers(instance, [{}]);
  await db
    .updateTable('papers')
    .set({ venue: 'Invented 2026' })
    .where('id', '=', paper.id)
    .execute();
  await buildDigests(instance, { occasion: 'now' });
  const token = tokenOf(linkIn((await newMails())[0] ?? {}, '/digests/'));
  expect((await app.inject(`/api/v1/digests/${token}`)).json().followUps).toMatchObject([
    { paper: { id: paper.id }, news: 'appeared at Invented 2026' },
  ]);
});

test("a form from another site cannot use a reader's cookie", async () => {
  const { form, cookie, call } = await withDigest();
  for (const headers of [
    { origin: 'https://evil.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ])
    expect(
      (await form('/preferences/erase', { sure: 'yes' }, { cookie, ...headers })).statusCode,
    ).toBe(403);
  expect((await call('GET', '/me')).statusCode).toBe(200);
});

test('a webhook needs its password, and acts only on a real delivery', async () => {
  const { app, db, digest } = await withDigest({ POSTMARK_WEBHOOK_PASSWORD: 'a-long-password' });
  const token = digest.headers?.find(({ key }) => key === 'x-offprint-delivery')?.value;
  const post = (password: string, delivery = token) =>
    app.inject({
      method: 'POST',
      url: '/webhooks/postmark',
      headers: { authorization: `Basic ${btoa(`any:${password}`)}` },
      payload: {
        RecordType: 'SpamComplaint',
        Type: 'SpamComplaint',
        Email: 'reader@example.org',
        Metadata: { delivery },
      },
    });
  expect((await post('a-wrong-password')).statusCode).toBe(401);
  expect((await post('a-long-password', `offprint.1.${'0'.repeat(20)}`)).json()).toEqual({
    results: ['unmatched'],
  });
  expect(await suppressionOf(db, 'reader@example.org')).toBeUndefined();
  expect((await post('a-long-password')).json()).toEqual({ results: ['suppressed'] });
  expect((await app.inject({ method: 'POST', url: '/webhooks/ses', payload: {} })).statusCode).toBe(
    404,
  );
});

test('papers from outside the topics have a section with no topic, and its "more" link lands', async () => {
  const { app, instance, signedIn, newMails } = await openSite();
  await addPapers(instance, [
    { title: 'Lichens of the north', abstract: 'We count lichens.' },
    { title: 'A map of southern lichens', abstract: 'We draw where they grow.' },
  ]);
  await signedIn('reader@example.org', { keywords: ['lichens'], length: 1 });
  await buildDigests(instance, { occasion: 'now' });
  const [mail] = await newMails();
  const [, path = '', anchor] = mail?.text?.match(/(\/digests\/[\w-]+)#(more\S*)/) ?? [];
  expect(anchor).toBe('more');
  expect((await app.inject(path)).body).toContain(`id="${anchor}"`);
  expect((await app.inject(`/api/v1${path}`)).json().sections).toMatchObject([
    { topic: null, name: 'For you', items: [{}], moreCount: 1, passedOver: [{}] },
  ]);
});
