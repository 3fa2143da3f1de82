import { createCurator } from '@offprint/flows';
import { addPapers, papersOn } from '@offprint/testing';
import { MINUTE } from '@offprint/time';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSite } from './open-site.ts';

const DRAFT =
  'We route each qubit of a quantum circuit on superconducting hardware, by a secret zorblat schedule that shortens compilation.';

async function withArchive() {
  const site = await openSite();
  const [old] = await addPapers(site, papersOn('qubits', 1, { listedOn: '2019-03-01' }), {
    backfill: true,
  });
  await addPapers(site, [...papersOn('lichens', 110), ...papersOn('chess', 2)]);
  const similar = (text: unknown) =>
    site.app.inject({ method: 'POST', url: '/api/v1/papers/similar', payload: { text } });
  const idsLike = async (text: string) => (await similar(text)).json().papers.map(({ id }) => id);
  return { ...site, old, similar, idsLike };
}

test('a text and a paper find their like in the whole archive, as it changes and after an upgrade', async () => {
  const { instance, db, app, old, similar, idsLike } = await withArchive();
  expect((await similar(DRAFT)).json()).toMatchObject({
    isPartial: false,
    papers: [{ id: old.id, sharedTerms: expect.arrayContaining(['superconducting hardware']) }],
  });
  const [recent] = await addPapers(instance, papersOn('qubits', 1));
  const { related } = (await app.inject(`/api/v1/papers/${recent.id}`)).json();
  expect(related.map(({ id }) => id)).toEqual([old.id]);

  const abstract = 'Drones inspect kelp ropes for storm damage.';
  await addPapers(instance, [{ arxivId: recent.arxivId, version: 2, title: 'Kelp', abstract }]);
  expect([await idsLike(DRAFT), await idsLike(abstract)]).toEqual([[old.id], [recent.id]]);

  await sql`delete from paper_key_terms; delete from paper_descriptions;
    insert into papers_to_describe select id from papers`.execute(db);
  expect((await similar(DRAFT)).json()).toEqual({ papers: [], isPartial: true });
  const curator = createCurator(instance);
  expect(await curator.needsReindex()).toBe(true);
  await curator.reindex();
  expect((await similar(DRAFT)).json()).toMatchObject({
    isPartial: false,
    papers: [{ id: old.id }],
  });
  expect(await db.selectFrom('tasteItems').select('id').execute()).toEqual([]);
});

test('a text that cannot be used is refused with the cause, and comes back in the form', async () => {
  const { app, form, clock } = await openSite();
  const similar = (text: string) =>
    app.inject({ method: 'POST', url: '/api/v1/papers/similar', payload: { text } });
  const refusal = async (text: string) => (await similar(text)).json().error?.message;
  expect(await refusal(' \n')).toMatch(/^Paste an abstract/);
  for (const text of ['我们提出了一种新的方法', 'of the and we', '12 345 !?'])
    expect(await refusal(text)).toMatch(/^The text has no English words/);
  expect(await refusal(`${'robot\r\n'.repeat(1666)}😀😀😀😀`)).toBeUndefined();
  const page = await form('/drafts', { text: `</textarea>${'x'.repeat(9990)}` });
  expect([page.statusCode, page.headers['cache-control']]).toEqual([400, 'no-store']);
  expect(page.body).toContain('The text has 10,001 characters, and the most is 10,000');
  expect(page.body).toContain(`&lt;/textarea&gt;${'x'.repeat(9990)}</textarea>`);

  clock.advance(MINUTE);
  for (let n = 0; n < 60; n++) expect((await similar('')).statusCode).toBe(400);
  expect((await similar(DRAFT)).statusCode).toBe(429);
});

test("a watched draft is its reader's alone, is no interest, and is exported, removed and erased", async () => {
  const { db, app, signedIn } = await openSite();
  const [ada, bob] = [await signedIn('ada@example.org'), await signedIn('bob@example.org')];
  const watch = (text: string) => ada.call('POST', '/me/drafts', { text });
  const { draft } = (await watch(DRAFT)).json();
  expect((await watch(` ${DRAFT}\r\n`)).json().draft).toEqual(draft);
  expect((await watch('quantum circuits')).json().error.message).toMatch(/too short to watch/);

  await ada.call('PATCH', '/me/preferences', { interests: ['chess engines'] });
  expect((await ada.call('GET', '/me')).body).not.toContain('qubit');
  expect((await ada.call('GET', '/me/taste')).json().items).toEqual([]);
  await bob.call('DELETE', `/me/drafts/${draft.id}`);
  const seen = await app.inject({ url: `/drafts/${draft.id}`, headers: { cookie: bob.cookie } });
  expect([seen.statusCode, (await app.inject(`/drafts/${draft.id}`)).statusCode]).toEqual([
    404, 401,
  ]);
  expect((await ada.call('GET', '/me/drafts')).json()).toEqual({ drafts: [draft] });
  expect((await ada.call('GET', '/me/export')).json().drafts).toEqual([
    { text: DRAFT, createdAt: draft.createdAt },
  ]);

  for (let n = 2; n <= 10; n++) expect((await watch(`${DRAFT} ${n}`)).statusCode).toBe(200);
  expect((await watch(`${DRAFT} 11`)).json().error.message).toMatch(/10 drafts at once/);
  await ada.call('DELETE', `/me/drafts/${draft.id}`);
  expect((await watch(`${DRAFT} 11`)).statusCode).toBe(200);
  await ada.call('DELETE', '/me');
  expect(await db.selectFrom('tasteItems').select('id').execute()).toEqual([]);
});

test('no log or error holds a draft, even when the database fails on it', async () => {
  const site = await openSite({ OFFPRINT_LOG_LEVEL: 'debug', OFFPRINT_LOG_FORMAT: 'json' });
  const { call, cookie } = await site.signedIn('ada@example.org');
  await sql`alter table taste_items add check (abstract is null);
    alter table paper_key_terms rename to mislaid`.execute(site.db);
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const text = `Zorblat. ${DRAFT}`;
  const answers = [
    await call('POST', '/papers/similar', { text }),
    await call('POST', '/me/drafts', { text }),
    await site.form('/drafts', { text }),
    await site.form('/drafts', { text, action: 'watch' }, { cookie }),
    await call('POST', '/papers/similar', { text: text.repeat(100) }),
    await call('POST', '/papers/similar', { text: `${text}\0` }),
    await call('POST', '/me/drafts', { text: [text] }),
  ];
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([500, 500, 500, 500, 400, 400, 400]);
  const logged = stderr.mock.calls.join();
  expect(logged).toMatch(/paper_key_terms/);
  expect(logged).toMatch(/"stack":"[^}]*violates check constraint/);
  expect(logged + answers.map(({ body }) => body).join()).not.toMatch(/zorblat/i);
});
