import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '@offprint/assets';
import { countPapers, listingsOf } from '@offprint/papers';
import { findSource } from '@offprint/sources';
import { ABOUT, addPapers, startStandIn } from '@offprint/testing';
import { listTopics, tagsOf } from '@offprint/topics';
import { expect, test } from 'vitest';
import { type AdminSite, adminSite, textOf } from './admin-site.ts';

test('sources are added, disabled and refetched, and their calendars put each state in words', async () => {
  const site = await adminSite((await startStandIn(() => ({ status: 404 }))).sourceSettings);
  const { db, clock, open, press } = site;
  expect(await press('/admin/sources', { kind: 'arxiv', target: 'cs.ro', name: '' })).toBe(
    'Added the source arxiv-cs.RO.',
  );
  const refused = await site.post('/admin/sources', { kind: 'arxiv', target: 'robots!' });
  expect([refused.statusCode, refused.body]).toEqual([
    400,
    expect.stringMatching(/not an arXiv category.*value="robots!"/s),
  ]);

  const [source, url] = ['arxiv-cs.RO', '/admin/sources/arxiv-cs.RO'];
  const day = { source, day: '2026-07-29', entries: 12, attempts: 1, checkedAt: clock.now() };
  await db
    .insertInto('coverage')
    .values({ ...day, state: 'partial', detail: 'Cut off' })
    .execute();
  const entry = {
    source,
    fingerprint: 'a',
    reason: 'No title',
    excerpt: '<item/>',
    seenAt: clock.now(),
  };
  await db.insertInto('setAsideEntries').values(entry).execute();
  const calendars = await open('/admin/sources');
  for (const words of [
    '29 July: partial, 12 entries',
    '30 July: not read yet',
    '29 Jun to 2 Aug 2026',
    '1 entry set aside',
  ])
    expect(calendars).toContain(words);
  expect(await open('/admin/sources?page=2')).toContain('25 May to 28 Jun 2026');
  expect(await open(`/admin/sources/set-aside?source=${source}`)).toContain('&lt;item/&gt;');

  expect(await press(`${url}/days/2026-07-29/refetch`)).toMatch(
    /^Asked for arxiv-cs.RO on 2026-07-29 again/,
  );
  expect(await db.selectFrom('coverage').select('recheckAt').execute()).toEqual([
    { recheckAt: clock.now() },
  ]);
  expect(await press(`${url}/days/2026-01-05/refetch`)).toContain('--from 2026-01-05');
  await press(`${url}/disable`);
  expect(await press(`${url}/refetch`)).toBe('arxiv-cs.RO is disabled. Enable it first.');
  await press(`${url}/enable`);
  expect((await findSource(db, source)).enabled).toBe(true);
  expect(await press(`${url}/refetch`)).toMatch(/^Asked for 1 day of/);
  expect(await site.record()).toHaveLength(5);
});

test('papers are merged, reviewed, split and retagged', async () => {
  const site = await adminSite();
  const { db, open, press } = site;
  const [one, other] = await addPapers(site, [{}, { arxivId: null, abstract: ABOUT.speech }]);
  if (!one || !other) throw new Error('The papers were not stored');
  const url = `/admin/papers/${one.id}`;
  expect((await site.post(`${url}/merge`, { other: 'nonsense' })).body).toMatch(
    /No stored paper.*value="nonsense"/s,
  );
  await press(`${url}/merge`, { other: String(other.id) });
  expect(await listingsOf(db, one.id)).toHaveLength(2);
  expect(textOf(await open('/admin/papers'))).toContain(`${one.title} took in ${other.title}`);
  expect(await press(`/admin/papers/listings/${other.id}/split`)).toMatch(/^Split off listing/);
  expect(await countPapers(db)).toBe(2);
  expect(await press(`/admin/papers/listings/${other.id}/split`)).toMatch(/only one/);

  await press(`${url}/tags`, { topic: 'rlvr', applies: 'no' });
  await press(`${url}/tags`, { topic: 'speech', applies: 'yes' });
  expect(await press(`${url}/tags`, { topic: 'gone', applies: 'yes' })).toMatch(/^Unknown topic/);
  expect((await tagsOf(db, [one.id])).get(one.id)?.map(({ topic }) => topic)).toEqual(['speech']);
  expect(await site.record()).toHaveLength(4);
});

async function editing(site: AdminSite, slug: string): Promise<{ basis: string; action: string }> {
  const page = await site.open(`/admin/topics/${slug}`);
  return { basis: page.match(/name="basis" value="(\w+)"/)?.[1] ?? '', action: 'save' };
}

test('a topic is previewed without saving, saved beside the shipped file, and put back', async () => {
  const site = await adminSite();
  const { db, post, press, settings } = site;
  await addPapers(site, [
    { title: 'Kept one' },
    { title: 'Lost to sudoku' },
    { title: 'Walls', abstract: ABOUT.nothing },
  ]);
  const shipped = readFileSync(assetPath('seeds', 'topics', 'rlvr.yaml'), 'utf8');
  const exclusions = async (): Promise<unknown> =>
    (await listTopics(db)).find(({ slug }) => slug === 'rlvr')?.exclusions;
  const before = await exclusions();
  const others = shipped.replace(/^exclusions:.*\n(?: .*\n)*/m, '');
  const [url, text] = ['/admin/topics/rlvr', `${others}exclusions:\n  - sudoku\n`];
  const form = await editing(site, 'rlvr');

  const preview = textOf((await post(url, { ...form, text, action: 'preview' })).body);
  expect(preview).toMatch(
    /catches 1 of 3 papers.*gains 0 and loses 1.*Lost · 1 Lost to sudoku.*Kept · 1 Kept one/,
  );
  const wrong = await post(url, { ...form, text: 'name: A\ndescription: B\nphrazes: []\n' });
  expect([wrong.statusCode, textOf(wrong.body)]).toEqual([
    400,
    expect.stringContaining('Line 3: unknown key "phrazes"'),
  ]);
  expect([readdirSync(settings.topicsDir), await exclusions()]).toEqual([[], before]);

  expect(await press(url, { ...form, text: text.replaceAll('\n', '\r\n') })).toMatch(
    /^Saved the topic rlvr/,
  );
  expect(readFileSync(join(settings.topicsDir, 'rlvr.yaml'), 'utf8')).toBe(text);
  expect([readdirSync(settings.topicsDir), await exclusions()]).toEqual([
    ['rlvr.yaml'],
    ['sudoku'],
  ]);
  expect(readFileSync(assetPath('seeds', 'topics', 'rlvr.yaml'), 'utf8')).toBe(shipped);
  expect((await post(url, { ...form, text: shipped })).statusCode).toBe(409);
  expect(await press(`${url}/remove`, { sure: 'yes' })).toMatch(/back to the shipped file/);
  expect([readdirSync(settings.topicsDir), await exclusions()]).toEqual([[], before]);

  const lichens = 'name: Lichens\ndescription: Lichens on dry-stone walls.\nphrases: [lichen]\n';
  expect(textOf((await post('/admin/topics/lichens/preview', { text: lichens })).body)).toContain(
    'Gained · 1 Walls',
  );
  writeFileSync(join(settings.topicsDir, 'lichens.yml'), 'name: [');
  expect(await site.open('/admin/topics')).toContain('Not in force yet');
  await press('/admin/topics/lichens', { ...(await editing(site, 'lichens')), text: lichens });
  expect(readdirSync(settings.topicsDir)).toEqual(['lichens.yml']);
  expect(await press('/admin/topics/lichens/remove', { sure: 'yes' })).toBe(
    'Removed the topic lichens.',
  );
  expect((await post('/admin/topics/..%2Fescape', { ...form, text: lichens })).statusCode).toBe(
    404,
  );
});
