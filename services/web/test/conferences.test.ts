import { applyMigrations, MIGRATION_NAMES } from '@offprint/database';
import { createCurator } from '@offprint/flows';
import { listConferences, listingsOf, splitListing } from '@offprint/papers';
import { ABOUT, addPapers, papersOn, testInstance } from '@offprint/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openSite } from './open-site.ts';
import { importVenue, note, volume } from './venues.ts';

const ACL =
  'Proceedings of the 64th Annual Meeting of the Association for Computational Linguistics';
const KETTLE = 'A talking kettle that reads the morning news aloud';

async function siteWithVenues() {
  const site = await openSite();
  await importVenue(site.instance, [
    note('Checkers', 'ICLR 2025 Oral'),
    note('Graders', 'ICLR 2025 Poster'),
    note(KETTLE, 'ICLR 2025 Poster', ABOUT.speech),
    note(
      'Refused',
      'Submitted to ICLR 2025',
      ABOUT.rlvr,
      'ICLR.cc/2025/Conference/Rejected_Submission',
    ),
  ]);
  const volumes = [
    volume('long', `${ACL} (Volume 1: Long Papers)`, 'July-August', ['Parsers', 'Taggers']),
    volume('short', `${ACL} (Volume 2: Short Papers)`, 'Summer', ['Stemmers']),
  ];
  await importVenue(site.instance, `<collection id="2026.acl">${volumes.join('')}</collection>`);
  const get = async (path: string) => (await site.app.inject(`/api/v1${path}`)).json();
  const titles = async (query: string) =>
    (await get(`/papers?${query}`)).papers.map(({ title }) => title).sort();
  return { ...site, get, titles };
}

test('a conference is one venue, with its tracks as filters', async () => {
  const { app, get, titles, instance } = await siteWithVenues();
  await addPapers(instance, [
    { venue: 'Lichen Letters' },
    { venue: 'ICML 2024', url: 'https://arxiv.org/abs/2401.00001' },
  ]);
  const listed = (await get('/conferences')).conferences;
  expect(listed.map(({ slug, paperCount }) => [slug, paperCount])).toEqual([
    ['acl-2026', 3],
    ['iclr-2025', 3],
  ]);
  const { conference, topics } = await get('/conferences/iclr-2025');
  expect(conference.tracks).toEqual([
    { name: 'Poster', paperCount: 2 },
    { name: 'Oral', paperCount: 1 },
  ]);
  expect(topics).toContainEqual(expect.objectContaining({ slug: 'rlvr', paperCount: 2 }));
  expect((await get('/filters')).venues).toEqual([
    'ACL 2026',
    'ICLR 2025',
    'ICML 2024',
    'Lichen Letters',
  ]);
  expect(await titles('venue=ICLR 2025')).toEqual([KETTLE, 'Checkers', 'Graders']);
  expect(await titles('venue=iclr-2025&track=oral')).toEqual(['Checkers']);
  expect(await titles('venue=ICLR 2025 Poster')).toEqual([KETTLE, 'Graders']);
  expect(await titles('venue=acl-2026&track=Short Papers')).toEqual(['Stemmers']);
  expect(await titles('venue=iclr-2025&q=verifiable')).toEqual(['Checkers', 'Graders']);
  expect((await app.inject('/papers?venue=ACL 2026')).headers.location).toBe(
    '/conferences/acl-2026',
  );
  for (const [path, status] of [
    ['/conferences/iclr-1999', 404],
    ['/conferences/iclr-2025?track=Keynote', 404],
    ['/api/v1/papers?track=Oral', 400],
  ] as const)
    expect((await app.inject(path)).statusCode, path).toBe(status);
});

test('a paper stays through merges and splits, and leaves when it is withdrawn', async () => {
  const { db, get, titles, instance } = await siteWithVenues();
  const same = {
    title: KETTLE,
    abstract: ABOUT.speech,
    authors: note(KETTLE, '').content.authors.value,
  };
  await addPapers(instance, [{ ...same, version: 2, venue: 'Lichen Letters' }]);
  const [paper] = await addPapers(instance, [{ ...same, arxivId: null, venue: 'CoRL 2025 Oral' }], {
    source: 'corl',
  });
  const listings = await listingsOf(db, paper.id);
  expect(listings).toHaveLength(3);
  expect((await get(`/papers/${paper.id}`)).paper).toMatchObject({
    venue: 'Lichen Letters',
    conferences: [
      { name: 'CoRL 2025', track: 'Oral' },
      { name: 'ICLR 2025', track: 'Poster' },
    ],
  });
  expect(await titles('venue=corl-2025')).toEqual([KETTLE]);
  await splitListing(db, listings.find(({ source }) => source === 'import:openreview').id);
  expect(await titles('venue=iclr-2025')).toEqual([KETTLE, 'Checkers', 'Graders']);

  const id = 'ICLR.cc/2025/Conference/Withdrawn_Submission';
  await importVenue(instance, [note('Checkers', 'ICLR 2025 Withdrawn', ABOUT.rlvr, id)]);
  expect(await titles('venue=iclr-2025')).toEqual([KETTLE, 'Graders']);
});

test('ACL papers have a month or a year, and are the news of no day', async () => {
  const { app, db, get, instance } = await siteWithVenues();
  const { papers } = await get('/papers?venue=acl-2026');
  expect(
    papers.map(({ title, publishedIn, listedOn }) => [title, publishedIn, listedOn]).sort(),
  ).toEqual([
    ['Parsers', '2026-07', null],
    ['Stemmers', '2026', null],
    ['Taggers', '2026-07', null],
  ]);
  expect(await db.selectFrom('papers').where('isNews', '=', true).selectAll().execute()).toEqual(
    [],
  );
  expect((await app.inject('/conferences/acl-2026')).body).toContain('>Jul 2026</time>');
  await addPapers(instance, [{ announce: 'replace' }]);
  const feed = (await app.inject('/topics/rlvr/feed.atom')).body;
  expect(new Set(feed.match(/(?<=<updated>)\d{4}/g))).toEqual(new Set(['2025', '2026']));
});

test('"for me" and search take in all of a large conference, undated as its papers are', async () => {
  const { db, instance, signedIn } = await openSite();
  const given = { venue: 'ACL 2026', arxivId: null };
  const papers = [...papersOn('qubits', 2, given), ...papersOn('lichens', 25, given)];
  const added = await addPapers(instance, papers, { source: 'acl', backfill: true });
  await sql`
    with more as (
      insert into listings (source, external_id, standing, title, authors, categories, first_seen_at, pending)
      select 'acl', n, 'backfill', 'Mosses', '{}', '{}', now(), false from generate_series(1, 4100) as n
      returning id),
    filed as (insert into conference_listings select id, 'acl-2026', 'ACL 2026', 2026, 'Main' from more)
    insert into papers (id, lead_listing_id, title, authors, categories, is_news, needs_tags, text_hash)
    select id, id, 'Mosses', '{}', '{}', false, false, id from more`.execute(db);
  await sql`update listings set paper_id = id`.execute(db);
  const copied = sql`select paper_id from paper_words order by paper_id desc limit 1`;
  await sql`
    insert into paper_words select copy.* from papers, paper_words as lichen,
      json_populate_record(lichen, json_build_object('paper_id', papers.id)) as copy
    where title = 'Mosses' and lichen.paper_id = (${copied}) limit 600`.execute(db);
  await sql`analyze`.execute(db);
  const { call } = await signedIn('ada@example.org');
  await call('PATCH', '/me/preferences', { interests: ['qubit routing for quantum circuits'] });
  const page = (await call('GET', '/papers?venue=acl-2026&sort=me&perPage=2')).json();
  expect(page).toMatchObject({ total: 4127, totalIsCut: false });
  expect(page.papers.map(({ title }) => title.match(/^[a-z]+/)[0])).toEqual(['qubits', 'qubits']);
  const [lichen] = added.slice(-1);
  const word = lichen.title.match(/^\w+/)[0];
  expect((await call('GET', `/papers?venue=acl-2026&q=${word}`)).json()).toMatchObject({
    total: 601,
    totalIsCut: false,
  });
});

test('papers that the last release stored get their conference and year', async () => {
  const instance = await testInstance();
  await instance.db.transaction().execute(async (db) => {
    await sql.raw('drop schema public cascade; create schema public').execute(db);
    await applyMigrations(db, MIGRATION_NAMES.slice(0, 11));
    await sql`
      insert into listings (source, external_id, url, standing, title, authors, categories, venue, first_seen_at, pending)
      select 'acl', id || mark, 'https://aclanthology.org/' || id || '/', 'backfill', id, '{}', '{}', ${ACL}, now(), false
      from (values ('2026.acl-long.1', '#0a1b'), ('P09-1001', ''), ('P98-1001', '')) as given (id, mark)`.execute(
      db,
    );
    await sql`
      insert into papers (id, lead_listing_id, title, authors, categories, venue, is_news, needs_tags, text_hash)
      select id, id, title, authors, categories, venue, false, false, '' from listings`.execute(db);
    await sql`update listings set paper_id = id`.execute(db);
    await applyMigrations(db);
  });
  await createCurator(instance).curate();
  expect((await listConferences(instance.db)).map(({ name }) => name)).toEqual([
    'ACL 2026',
    'ACL 2009',
    'ACL 1998',
  ]);
  const papers = await instance.db.selectFrom('papers').selectAll().orderBy('id').execute();
  expect(papers.map(({ publishedIn }) => publishedIn)).toEqual(['2026', '2009', '1998']);
});
