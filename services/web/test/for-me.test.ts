import { sendNow } from '@offprint/flows';
import { subscriberByAddress, tasteItemsOf } from '@offprint/subscribers';
import { addPapers, linkIn, papersOn } from '@offprint/testing';
import { expect, test } from 'vitest';
import { openSite, pathOf } from './open-site.ts';

const QUBITS = 'qubit routing for quantum circuits';
const email = 'ada@example.org';
const subjectsIn = (page: string) =>
  [...page.matchAll(/card-title[^>]*><a[^>]*>([a-z]+)\d/g)].map(([, subject]) => subject);

async function siteWithPapers() {
  const site = await openSite();
  const today = { listedOn: '2026-07-31' };
  const add = (subject, count, given = {}) =>
    addPapers(site.instance, papersOn(subject, count, { ...today, ...given }));
  const qubits = await add('qubits', 3);
  await add('lichens', 25, { upvotes: 5 });
  return { ...site, add, qubits };
}

test('a visitor sees papers for a sentence or a paper before giving an address, and is told what each line does', async () => {
  const { form, qubits, db } = await siteWithPapers();
  const preview = async (about: string) =>
    (await form('/subscribe', { action: 'preview', about })).body;
  const page = await preview(`${QUBITS}\r\nno lichens please\r\nbasket weaving`);
  expect(subjectsIn(page)).toEqual(['qubits', 'qubits', 'qubits']);
  for (const words of [
    'finds 3 papers a week',
    'keeps out 25 papers a week',
    'finds 0 papers a week',
  ])
    expect(page).toContain(words);
  const bySeed = await preview(`https://arxiv.org/abs/${qubits[0].arxivId}, arXiv:2001.00001`);
  expect(subjectsIn(bySeed)).toEqual(['qubits', 'qubits']);
  expect(bySeed).toMatch(/left out of this preview: 2001.00001/);
  expect(await preview('no lichens please')).toContain('say what you want to read about');
  expect(await preview('https://example.org/paper')).toContain('give its title');
  expect(await db.selectFrom('tasteItems').selectAll().execute()).toEqual([]);
});

test('a sentence alone subscribes, chooses the first digest, and leads to quick votes', async () => {
  const { app, db, form, instance, newMails, qubits } = await siteWithPapers();
  const payload = { email, interests: [QUBITS], seedPapers: [qubits[0].arxivId] };
  expect(
    (await app.inject({ method: 'POST', url: '/api/v1/subscriptions', payload })).statusCode,
  ).toBe(202);
  const [confirmation] = await newMails();
  expect(confirmation.text).not.toContain('qubit');
  const link = pathOf(linkIn(confirmation, '/confirm/'));
  expect((await app.inject(link)).body).toContain(QUBITS);
  expect(subjectsIn((await form(link)).body)).toEqual(['qubits', 'qubits']);
  const { id } = await subscriberByAddress(db, email);
  expect(await tasteItemsOf(db, id)).toMatchObject([
    { kind: 'seed', title: qubits[0].title },
    { kind: 'interest' },
  ]);
  await sendNow(instance);
  expect((await newMails())[0].subject).toMatch(/2 for you today/);
});

test('a signed-in reader sorts any list for themselves, and their home page is their picks', async () => {
  const { app, signedIn, add, qubits } = await siteWithPapers();
  await add('qubits', 1, { listedOn: null, venue: 'MothConf 2026' });
  await add('lichens', 2, { listedOn: null, venue: 'MothConf 2026' });
  await add('proofs', 1);
  await add('chess', 2, { upvotes: 9 });
  const { call, cookie } = await signedIn(email);
  await call('PATCH', '/me/preferences', { interests: [QUBITS, 'Lean theorem proofs'] });
  const page = (url: string) => app.inject({ url, headers: { cookie } });
  for (const [url, best] of [
    ['/papers?', /qubits|proofs/],
    ['/papers?span=week', /qubits|proofs/],
    ['/conferences/mothconf-2026?', /qubits/],
    ['/topics/rlvr?', /proofs/],
    ['/search?q=rewards', /proofs/],
  ]) {
    const [usual, mine] = [await page(url), await page(`${url}&sort=me`)];
    expect(subjectsIn(usual.body)[0], url).not.toMatch(best);
    expect(subjectsIn(mine.body)[0], url).toMatch(best);
    expect([subjectsIn(mine.body).length, mine.headers['cache-control']]).toEqual([
      subjectsIn(usual.body).length,
      'no-store',
    ]);
  }
  expect((await call('GET', '/papers?topic=rlvr&sort=me')).json().papers[0]).toMatchObject({
    isPick: true,
    reason: 'Fits your interest in “Lean theorem proofs”',
  });
  expect((await call('GET', '/papers?sort=me&from=2026-08-02&to=2026-08-01')).statusCode).toBe(400);
  expect((await app.inject('/api/v1/papers?sort=me')).statusCode).toBe(401);
  await call('PUT', `/me/votes/${qubits[0].id}`, { vote: 'like' });
  expect(subjectsIn((await page('/')).body).sort()).toEqual([
    'proofs',
    'qubits',
    'qubits',
    'qubits',
  ]);
});

test('"why didn\'t I get this?" tells what the selection would do', async () => {
  const { signedIn, add, instance, newMails } = await siteWithPapers();
  const { call } = await signedIn(email);
  const why = async (paper) =>
    (await call('GET', `/me/why?paper=${encodeURIComponent(paper.arxivId ?? paper)}`)).json();
  const disliked = await add('chess', 8);
  for (const { id } of disliked) await call('PUT', `/me/votes/${id}`, { vote: 'dislike' });
  const [[hidden], [wanted]] = [await add('chess', 1), await add('proofs', 1)];
  await call('PUT', `/me/votes/${(await add('proofs', 1))[0].id}`, { vote: 'like' });
  const verdicts = async (...papers) =>
    (await Promise.all(papers.map(why))).map(({ verdict }) => verdict);
  expect(await verdicts(disliked[0], hidden, wanted)).toEqual([
    'voted',
    'below-threshold',
    'coming',
  ]);

  const { arxivId, title } = wanted;
  const names = [
    title,
    title.toLowerCase().replace(/ proofs$/, ''),
    `https://www.alphaxiv.org/overview/${arxivId}v2`,
    `(https://arxiv.org/pdf/${arxivId}).`,
    `arXiv preprint arXiv:${arxivId}`,
  ];
  expect(new Set(await verdicts(...names))).toEqual(new Set(['coming']));
  expect(await verdicts('Chess endgame puzzles')).toEqual(['not-ingested']);

  await call('PATCH', '/me/preferences', { pausedUntil: '2026-09-01' });
  expect(await verdicts(wanted)).toEqual(['paused']);
  await call('PATCH', '/me/preferences', { pausedUntil: null });
  await call('PUT', '/me/status', { status: 'unsubscribed' });
  expect(await verdicts(wanted)).toEqual(['unsubscribed']);
  await call('PUT', '/me/status', { status: 'active' });
  await sendNow(instance);
  await newMails();
  expect(await why(hidden)).toMatchObject({
    verdict: 'below-threshold',
    detail: expect.stringContaining("in that digest's web version"),
  });
});

test('a paper is said to be in the web version only if it is', async () => {
  const { app, signedIn, add, db, clock, links } = await siteWithPapers();
  const { call, reader } = await signedIn(email);
  const [first, last] = await add('chess', 2);
  const listingIds = [...Array(601).fill(first.leadListingId), last.leadListingId];
  const digest = {
    subscriberId: reader.id,
    localDate: '2026-07-31',
    scheduled: false,
    listingIds,
    sections: listingIds.map(() => 'rlvr'),
    upvotes: [],
    shown: 1,
    extras: { reasons: { [first.leadListingId]: 'A sentence as the first release stored it' } },
    createdAt: clock.now(),
  };
  const { id } = await db
    .insertInto('digests')
    .values(digest)
    .returning('id')
    .executeTakeFirstOrThrow();
  const { body } = await app.inject(pathOf(links.digest(id)));
  expect([body.includes(last.title), body.includes('as the first release stored it')]).toEqual([
    false,
    true,
  ]);
  expect((await call('GET', `/me/why?paper=${last.arxivId}`)).json()).toMatchObject({
    verdict: 'over-the-cap',
    detail: expect.not.stringContaining('web version'),
  });
});
