import { sendNow } from '@offprint/flows';
import { mergePapers, splitListing } from '@offprint/papers';
import { linkArrivedWorks } from '@offprint/subscribers';
import { addPapers, linkIn, onPostgres, papersOn } from '@offprint/testing';
import { expect, test } from 'vitest';
import { readTastes } from '../../../packages/relevance/src/read-tastes.ts';
import { openSite, pathOf } from './open-site.ts';

// All works and people here are invented.

const keysIn = (bib: string) => [...bib.matchAll(/^@\w+\{(.*),$/gm)].map(([, key]) => key);

async function openLibrary(changes = {}, environment = {}) {
  const site = await openSite(environment);
  const ada = await site.signedIn('ada@example.org', changes);
  const items = async (query = '', { call } = ada) =>
    (await call('GET', `/me/library${query}`)).json().items;
  return { ...site, ...ada, items };
}

test("a library keeps notes and keys through a paper's changes, and is the reader's alone", async () => {
  const { app, db, instance, call, items, signedIn, form, cookie } = await openLibrary();
  const first = { arxivId: '2607.90001', title: 'Sparse lanterns', authors: ['José Okafor'] };
  const [one, twin] = await addPapers(instance, [
    first,
    { title: 'Sparse wicks in dry valleys', abstract: 'We count wicks.', authors: ['Ben Okafor'] },
  ]);
  await call('PUT', `/me/library/${one.id}`, {
    note: 'A <secret> idea',
    labels: ['Thesis', 'thesis'],
  });
  expect((await call('PUT', `/me/library/${one.id}`, {})).json()).toMatchObject({
    note: 'A <secret> idea',
    labels: ['Thesis'],
  });
  await call('PUT', `/me/library/${twin.id}`, { isRead: true });
  for (const query of ['?q=SECRET+jose', '?label=thesis', '?status=unread'])
    expect(await items(query)).toMatchObject([{ paperId: one.id }]);

  const refused = await form(
    `/library/papers/${one.id}`,
    { note: 'typed', labels: 'x'.repeat(101) },
    { cookie },
  );
  expect([refused.statusCode, refused.body]).toEqual([
    400,
    expect.stringContaining('>typed</textarea>'),
  ]);
  const stale = await form('/library/papers', { paper: String(one.id), saved: 'no' }, { cookie });
  expect(stale.statusCode).toBe(409);

  const address = async (body) => (await call('POST', '/me/library/addresses', body)).json();
  const [all, thesis] = [await address({}), await address({ label: 'thesis' })];
  expect(await address({})).toEqual(all);
  const bib = async ({ url }) => (await app.inject(pathOf(url))).body;
  const keys = ['okafor2026sparse', 'okafor2026sparse-2'];
  await addPapers(instance, [
    { ...first, version: 2, title: 'Dense lanterns', venue: 'ICLR 2027 Oral' },
  ]);
  expect(await bib(thesis)).toMatch(/^@inproceedings\{okafor2026sparse,\n.*Dense lanterns[^@]*$/);
  expect(await bib(all)).not.toMatch(/secret|Thesis/);
  await mergePapers(db, one.id, twin.id);
  expect(keysIn(await bib(all))).toEqual(keys);
  await splitListing(db, twin.leadListingId);
  expect(await items()).toMatchObject([{ paperId: twin.id, isRead: true }, { paperId: one.id }]);
  const ownEntry = await app.inject({
    url: `/papers/${twin.id}/citation.bib`,
    headers: { cookie },
  });
  expect(keysIn(ownEntry.body)).toEqual([keys[1]]);

  const ben = await signedIn('ben@example.org');
  const [{ id }] = await items();
  expect((await ben.call('PATCH', `/me/library/items/${id}`, { note: 'x' })).statusCode).toBe(404);
  await ben.call('DELETE', `/me/library/items/${id}`);
  await ben.call('DELETE', `/me/library/addresses/${all.id}`);
  await call('DELETE', `/me/library/addresses/${thesis.id}`);
  expect((await app.inject(pathOf(thesis.url))).statusCode).toBe(404);
  expect(keysIn(await bib(all))).toEqual(keys);

  expect((await call('GET', '/me/export')).json().library[0].note).toBe('A <secret> idea');
  await call('DELETE', '/me');
  for (const table of ['libraryItems', 'bibAddresses', 'tasteItems'])
    expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
});

test('an import matches the archive, keeps what it lacks, round-trips and can be taken back', async () => {
  const { db, instance, call, items, signedIn } = await openLibrary();
  const papers = await addPapers(instance, [
    { arxivId: '2607.90001' },
    { arxivId: null, doi: '10.1234/ABC', abstract: 'We count wicks.' },
    { title: 'Deep Moths', authors: ['Sam Reed', 'Ada Roy'], abstract: 'We count moths.' },
  ]);
  const text = `@article{byId, title = {Other}, journal = {arXiv preprint arXiv:2607.90001}, keywords = {a, b}}
    @article{byDoi, title = {Other still}, doi = {10.1234/abc}, annote = {Good}}
    @inproceedings{byTitle, title = {Deep moths}, author = {Reed, S.}, booktitle = {Moths 2026}, pages = {1--9}}
    @book{namesake, title = {Deep Moths}, author = {Roy, Ada}, year = 2016, publisher = {Lamp Press}}
    @misc{later, title = {Wicks}, author = {王小明}, eprint = {2607.90009}}`;
  const imported = async (text, by = call) =>
    (await by('POST', '/me/library/import', { text })).json();
  const { uploadId, ...outcome } = await imported(text);
  expect(outcome).toEqual({ addedCount: 5, unmatchedCount: 2, heldCount: 0, remarks: [] });
  const own = await items();
  expect(own.map(({ paperId }) => paperId).reverse()).toEqual([
    ...papers.map(({ id }) => id),
    null,
    null,
  ]);
  expect(own[2]).toMatchObject({ venue: 'Moths 2026', arxivId: papers[2].arxivId });
  expect(await imported(text)).toMatchObject({ addedCount: 0, heldCount: 5, uploadId: null });

  for (const format of ['bibtex', 'ris', 'csl']) {
    const { body } = await call('GET', `/me/library/export?format=${format}`);
    const other = await signedIn(`${format}@example.org`);
    await imported(body, other.call);
    expect(await items('', other)).toEqual(
      own.map((item) => ({ ...item, id: expect.any(Number) })),
    );
    expect(await imported(body)).toMatchObject({ addedCount: 0, remarks: [] });
    expect((await other.call('POST', '/me/taste', { text: body })).json().addedCount).toBe(5);
  }
  expect(await items()).toEqual(own);
  expect(keysIn((await call('GET', '/me/library/export?label=b')).body)).toEqual(['byId']);

  const [arrived] = await addPapers(instance, [
    { arxivId: '2607.90009', abstract: 'We trim wicks.' },
  ]);
  await linkArrivedWorks(db);
  expect((await call('PUT', `/me/library/${arrived.id}`, { note: 'Mine' })).json().key).toBe(
    'later',
  );
  await call('DELETE', `/me/uploads/${uploadId}`);
  expect(await items()).toMatchObject([{ key: 'later' }]);
});

test('on PostgreSQL, requests at once add a paper once, and a list of ids is learned from last', async (context) => {
  const { db, instance, call, items, reader } = await openLibrary({}, await onPostgres(context));
  const [saved, listed, noted] = await addPapers(instance, papersOn('qubits', 3));
  const imported = async (text) => (await call('POST', '/me/library/import', { text })).json();
  const twice = (action) => Promise.all([action(), action()]);
  await twice(() => call('PUT', `/me/library/${saved.id}`, {}));
  const outcomes = await twice(() => imported(`${listed.arxivId} ${noted.arxivId}`));
  expect(outcomes.map(({ addedCount }) => addedCount).sort()).toEqual([0, 2]);
  const lessons = await db.selectFrom('tasteItems').select('id').orderBy('id').execute();
  const [{ liked }] = await readTastes(db, [reader]);
  expect(liked.map(({ key }) => key)).toEqual([0, 2, 1].map((place) => lessons[place].id));

  await imported(`@misc{a, eprint = {${noted.arxivId}}, annote = {Good}, keywords = {Thesis}}`);
  await call('DELETE', `/me/uploads/${outcomes.find(({ uploadId }) => uploadId).uploadId}`);
  expect(await items()).toMatchObject([{ paperId: noted.id }, { paperId: saved.id }]);
  const { url } = (await call('POST', '/me/library/addresses', { label: 'thesis' })).json();
  expect((await call('POST', '/me/library/addresses', { label: 'Thesis' })).json().url).toBe(url);
  expect(await items('?label=THESIS&q=good、thesis')).toMatchObject([{ note: 'Good' }]);

  for (let n = 0; n < 120; n++) await call('GET', '/me/library/export?label=none');
  expect((await call('GET', '/me/library/export')).statusCode).toBe(429);
});

test("saving teaches the taste until a dislike or removal, and a digest's link shows none of it", async () => {
  const { app, instance, call, cookie, newMails, form } = await openLibrary({ topics: [] });
  const today = { listedOn: '2026-07-31' };
  const [saved, ...others] = await addPapers(instance, papersOn('qubits', 3, today));
  await addPapers(instance, papersOn('lichens', 25, today));
  const picks = async () => {
    const { papers } = (await call('GET', '/papers?sort=me')).json();
    return papers
      .filter(({ isPick, id }) => isPick && id !== saved.id)
      .map(({ id }) => id)
      .sort();
  };
  await call('PUT', `/me/library/${saved.id}`, {});
  expect(await picks()).toEqual(others.map(({ id }) => id));
  await call('PUT', `/me/votes/${saved.id}`, { vote: 'dislike' });
  expect(await picks()).toEqual([]);
  await call('PUT', `/me/votes/${saved.id}`, { vote: null });
  await call('DELETE', `/me/library/${saved.id}`);
  expect(await picks()).toEqual([]);

  await call('PUT', `/me/library/${saved.id}`, {});
  await sendNow(instance);
  const [mail] = await newMails();
  expect(mail.text).toContain('which you saved');
  expect(mail.text).not.toContain(saved.arxivId);
  await call('PUT', `/me/library/${others[0].id}`, { note: 'secret' });
  const url = pathOf(linkIn(mail, '/digests/'));
  expect((await app.inject(url)).body).not.toMatch(/secret|In library|\/library/);
  expect((await app.inject({ url, headers: { cookie } })).body).toContain('In library');
  const voted = await form(url.replace(/[?#].*/, ''), {
    paper: String(others[1].id),
    vote: 'like',
  });
  const asVoter = { cookie: `offprint_voter=${voted.cookies[0].value}` };
  expect(
    (await form('/library/papers', { paper: String(saved.id), saved: 'no' }, asVoter)).statusCode,
  ).toBe(401);
});

test('a library of several batches is exported and searched in order, and its menu of labels is bounded', async () => {
  const { app, call, items, cookie } = await openLibrary();
  const exported = async (path) => (await call('GET', path)).json();
  expect(await exported('/me/library/export?format=csl')).toEqual([]);
  expect((await exported('/me/export')).library).toEqual([]);
  const keys = Array.from({ length: 501 }, (_, n) => `k${n}`);
  const works = keys.map((id) => ({
    id,
    title: `Moth ${id}`,
    keyword: `a ${id}, b ${id}, z ${id}`,
  }));
  await call('POST', '/me/library/import', { text: JSON.stringify(works) });
  expect((await exported('/me/library/export?format=csl')).map(({ id }) => id)).toEqual(keys);
  expect((await exported('/me/export')).library.map(({ key }) => key)).toEqual(keys);
  expect(await items('?q=moth&page=2&perPage=2')).toMatchObject([{ key: 'k498' }, { key: 'k497' }]);
  const { body } = await app.inject({ url: '/library?label=z+k7', headers: { cookie } });
  expect(body.match(/<option value="[abz] k/g)).toHaveLength(1001);
  expect(body).toContain('value="z k7" selected');
});

test('papers with thousands of authors are all kept, in order', async () => {
  const { call, items } = await openLibrary();
  const author = Array(5000).fill({ family: 'Reed' });
  const works = [...'abcde'].map((id) => ({ id, title: `Boson ${id}`, author }));
  await call('POST', '/me/library/import', { text: JSON.stringify(works) });
  expect((await items()).map(({ key, authors }) => [key, authors.length])).toEqual(
    [...'edcba'].map((key) => [key, 5000]),
  );
});
