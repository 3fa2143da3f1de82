import { groupBy } from '@offprint/collections';
import { createCurator } from '@offprint/flows';
import {
  findPaper,
  groupDuplicates,
  listingsOf,
  mergeListings,
  mergePapers,
  type Paper,
  searchPapers,
  splitListing,
} from '@offprint/papers';
import type { Entry } from '@offprint/sources';
import { ABOUT, addPapers, inventEntry, onPostgres, testInstance } from '@offprint/testing';
import { DAY } from '@offprint/time';
import { tagsOf } from '@offprint/topics';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { arrive, arxivIdOf, storedGroups, work } from './works.ts';

/** The ways in which one work is listed. */
function copiesOf(n: number): Entry[] {
  const [text, arxivId, doi] = [work(n), arxivIdOf(n), `10.1000/Moth.${n}`];
  const copies = {
    preprint: { ...text, arxivId, doi },
    bare: { title: text.title, abstract: null, authors: [], arxivId },
    talk: { ...text, arxivId: null },
    retitled: { ...text, title: work(1000 + n).title, arxivId: null },
    journal: { ...text, abstract: null, arxivId: null, doi: doi.toLowerCase() },
  };
  return Object.entries(copies).map(([kind, copy]) =>
    inventEntry({ ...copy, externalId: `${n}-${kind}` }),
  );
}

/** What `offprint dedupe` makes of the entries, in the form of `storedGroups`. */
function dedupedGroups(entries: Entry[]): string[] {
  const numbers = groupDuplicates(entries);
  const groups = groupBy(entries, (entry) => numbers[entries.indexOf(entry)]);
  const ids = [...groups.values()].map((group) => group.map((entry) => entry.externalId).sort());
  return ids.map((group) => group.join(' ')).sort();
}

test('copies merge by id, DOI and text, and the paper keeps every link and its venue', async () => {
  const instance = await testInstance();
  const [arxivId, doi, text] = [arxivIdOf(1), '10.1000/moth.1', work(1)];
  const venue = { venue: 'MOTH 2026', subjectArea: 'lamps', url: 'https://example.org/talk' };
  const talk = { ...text, ...venue, doi, arxivId: null };
  await addPapers(instance, [talk], { source: 'moth-2026', backfill: true });
  await addPapers(instance, [{ ...text, arxivId, version: 1, listedOn: '2026-07-30' }]);
  const hub = { arxivId, upvotes: 7, codeUrl: 'https://example.org/code', listedOn: '2026-07-31' };
  await addPapers(instance, [hub], { source: 'huggingface' });
  const journal = { arxivId: null, doi: doi.toUpperCase(), abstract: null };
  await addPapers(instance, [journal], { source: 'journal' });
  const revision = { ...text, title: 'Lamps \\emph{Revisited}', version: 2 };
  const [paper, twin] = (await addPapers(instance, [
    { ...revision, arxivId, announce: 'replace' },
    { ...text, arxivId: arxivIdOf(2) },
  ])) as [Paper, Paper];

  expect(paper).toMatchObject({
    title: 'Lamps Revisited',
    arxivId,
    doi,
    venue: 'MOTH 2026',
    subjectArea: 'lamps',
    upvotes: 7,
    codeUrl: hub.codeUrl,
    listedOn: '2026-07-30',
    isNews: true,
  });
  expect(twin.id).not.toBe(paper.id);
  const listings = await listingsOf(instance.db, paper.id);
  expect(listings.map(({ source, matchReason, url }) => [source, matchReason, url])).toEqual([
    ['moth-2026', null, venue.url],
    ['arxiv-cs.AI', 'same title and abstract', null],
    ['huggingface', 'same arXiv id', null],
    ['journal', 'same DOI', null],
  ]);
  const found = await searchPapers(instance.db, 'revisited', {}, { offset: 0, limit: 5 });
  expect(found.total).toBe(1);
});

test('a listing with the identifiers of two papers joins them, and the earlier time stands', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const [arxivId, doi, start] = [arxivIdOf(1), '10.1000/moth.1', clock.now()];
  await addPapers(instance, [{ ...work(1), arxivId: null, doi }], { source: 'journal' });
  clock.advance(DAY);
  const [preprint] = await addPapers(instance, [{ ...work(2), arxivId }]);
  const [paper] = await addPapers(instance, [{ ...work(2), arxivId, doi }], { source: 'other' });
  expect(await storedGroups(instance)).toHaveLength(1);
  expect(paper).toMatchObject({ arxivId, doi, eligibleAt: start });
  expect((await findPaper(db, String(preprint?.id)))?.id).toBe(paper?.id);
});

const inYear = (year: number): Partial<Entry> => ({
  ...work(1),
  title: `${work(1).title} in ${year}`,
});

test.each([
  {
    late: 'has the text of one and the DOI of the other',
    given: [work(1), { ...work(2), doi: '10.1000/2' }, { ...work(1), doi: '10.1000/2' }],
    groups: ['0 1 2'],
  },
  {
    late: 'has the title of one and the abstract of the other',
    given: [{ ...work(1), abstract: null }, { ...work(1), title: work(2).title }, work(1)],
    groups: ['0 1 2'],
  },
  {
    late: 'resembles two arXiv papers',
    given: [...[1, 2].map((n) => ({ ...work(1), arxivId: arxivIdOf(n) })), work(1)],
    groups: ['0 2', '1'],
  },
  {
    late: 'is undated, and resembles two years',
    given: [inYear(2025), inYear(2026), work(1)],
    groups: ['0', '1 2'],
  },
])('the store and dedupe agree on a late listing that $late', async ({ given, groups }) => {
  const instance = await testInstance();
  const entries = given.map((entry, at) =>
    inventEntry({ arxivId: null, ...entry, externalId: String(at) }),
  );
  for (const entry of entries) {
    await arrive(instance, 'mixed', [entry]);
    await mergeListings(instance.db);
  }
  expect(await storedGroups(instance)).toEqual(groups);
  expect(dedupedGroups(entries)).toEqual(groups);
});

test('a paper is found by an arXiv id of the old style, however it is written', async () => {
  const instance = await testInstance();
  const [paper] = await addPapers(instance, [{ arxivId: 'cs/0112017' }]);
  for (const text of ['cs/0112017', 'arXiv:cs.AI/0112017v2', 'https://arxiv.org/abs/cs/0112017'])
    expect(await findPaper(instance.db, text)).toMatchObject({ id: paper?.id });
});

test('a bare title does not join two papers that share it', async () => {
  const instance = await testInstance();
  const namesakes = [1, 2].map((n) => ({ ...work(n), title: work(1).title, arxivId: null }));
  await addPapers(instance, namesakes);
  await addPapers(instance, [{ title: work(1).title, abstract: null, authors: [], arxivId: null }]);
  expect(await storedGroups(instance)).toHaveLength(2);
});

test('any order and batching of arrivals gives the groups that dedupe does', async () => {
  const instance = await testInstance();
  const copies = [1, 2, 3].flatMap(copiesOf);
  const arrivals = fc.tuple(
    fc.shuffledSubarray([...copies.keys()], { minLength: copies.length }),
    fc.array(fc.boolean(), { minLength: copies.length }),
  );
  const expected = dedupedGroups(copies);
  expect(expected).toHaveLength(3);
  const property = fc.asyncProperty(arrivals, async ([order, endsBatch]) => {
    await sql`
      with unlisted as (delete from listings), unkeyed as (delete from listing_keys)
      delete from papers`.execute(instance.db);
    for (let from = 0, to = 1; from < order.length; to++) {
      if (to < order.length && !endsBatch[to]) continue;
      await arrive(
        instance,
        'mixed',
        order.slice(from, to).flatMap((at) => copies[at] ?? []),
      );
      await mergeListings(instance.db);
      from = to;
    }
    expect(await storedGroups(instance)).toEqual(expected);
  });
  await fc.assert(property, { seed: 4, numRuns: 12, endOnFailure: true });
});

test("an operator's merge and split stick through re-ingest and further copies", async () => {
  const instance = await testInstance();
  const { db } = instance;
  const entries: Partial<Entry>[] = [
    { ...work(1), externalId: 'one', arxivId: arxivIdOf(1) },
    { ...work(2), externalId: 'two', arxivId: arxivIdOf(2) },
    { ...work(3), externalId: 'three', arxivId: arxivIdOf(3), doi: '10.1000/3' },
    { ...work(3), externalId: 'talk', arxivId: null, doi: '10.1000/3' },
  ];
  const [one, two, three] = (await addPapers(instance, entries)) as [Paper, Paper, Paper];
  const talk = (await listingsOf(db, three.id))[1]?.id ?? 0;
  await mergePapers(db, two.id, one.id);
  await splitListing(db, talk);
  await expect(splitListing(db, talk)).rejects.toThrow("its paper's only one");

  await addPapers(
    instance,
    entries.map((entry) => ({ ...entry, upvotes: 5 })),
  );
  const later = entries
    .slice(1, 3)
    .map((entry) => ({ ...entry, externalId: `${entry.externalId}+` }));
  await addPapers(instance, later, { source: 'huggingface' });
  expect(await storedGroups(instance)).toEqual(['one two two+', 'talk', 'three three+']);
  expect((await findPaper(db, String(talk)))?.eligibleAt).toEqual(three.eligibleAt);

  await mergePapers(db, three.id, talk);
  await splitListing(db, two.id);
  await addPapers(
    instance,
    entries.map((entry) => ({ ...entry, upvotes: 6 })),
  );
  expect(await storedGroups(instance)).toEqual(['one', 'talk three three+', 'two two+']);
});

test('two curators racing with ingest make one paper of each work', async (context) => {
  const instance = await testInstance(await onPostgres(context));
  const works = Array.from({ length: 60 }, (_, n) => copiesOf(n));
  const curators = [createCurator(instance), createCurator(instance)];
  await Promise.all(
    [4, 3, 2, 1, 0].map(async (kind) => {
      const entries = works.flatMap((copies) => copies[kind] ?? []);
      await arrive(instance, `source-${kind % 2}`, entries);
      await curators[kind % 2]?.curate();
      await arrive(
        instance,
        `source-${kind % 2}`,
        entries.map((entry) => ({ ...entry, upvotes: 1 })),
      );
      await curators[kind % 2]?.curate();
    }),
  );
  const expected = works.map((copies) =>
    copies
      .map(({ externalId }) => externalId)
      .sort()
      .join(' '),
  );
  expect(await storedGroups(instance)).toEqual(expected.sort());
  const papers = await instance.db.selectFrom('papers').selectAll().execute();
  expect(papers.filter((paper) => paper.needsTags || !paper.eligibleAt)).toEqual([]);
});

test('only news becomes eligible, when its tags commit, and only once', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const [fresh, revised, old] = [1, 2, 3].map((n) => ({ arxivId: arxivIdOf(n) }));
  const times = async (): Promise<unknown[]> =>
    (await db.selectFrom('papers').select('eligibleAt').orderBy('arxivId').execute()).map(
      ({ eligibleAt }) => eligibleAt,
    );
  await addPapers(instance, [{ ...old }], { source: 'archive', backfill: true });
  await arrive(instance, 'arxiv-cs.AI', [
    { ...fresh, publishedOn: '2019-01-01' },
    { ...revised, announce: 'replace' },
  ]);
  await mergeListings(db);
  expect(await times()).toEqual([null, null, null]);
  await createCurator(instance).curate();
  const first = clock.now();
  expect(await times()).toEqual([first, null, null]);

  clock.advance(DAY);
  const changed = { ...fresh, version: 2, abstract: ABOUT.speech };
  const [paper] = (await addPapers(instance, [changed, { ...old }], { source: 'hub' })) as [Paper];
  expect(await times()).toEqual([first, null, clock.now()]);
  expect((await tagsOf(db, [paper.id])).get(paper.id)).toMatchObject([{ topic: 'speech' }]);
});
