import { addPapers, onPostgres, testInstance } from '@offprint/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import {
  browsePapers,
  byAuthor,
  hasPapersToIndex,
  mergePapers,
  type PaperFilter,
  papersWithWords,
  reindexPapers,
  searchPapers,
} from '../../src/index.ts';

// Invented papers and people, with family names and terms that readers search for.
const PAPERS = {
  moths: {
    title: 'Speculative decoding of moth songs',
    authors: ['Yara LeCun', 'Kiho Cho', 'Bernd Schölkopf'],
    abstract: 'Moths sing at dusk. A small drafter guesses each note.',
    arxivId: '2607.28618',
  },
  apart: {
    title: 'AskChem: questions on β-VAE lamps',
    authors: ['Fanzhe Wei', 'Li Liu', 'Zoe LeCun', 'Yun Park'],
    abstract: 'Lamps are ranked by ALFWorld, as Gödel would.',
    url: 'https://aclanthology.org/2026.acl-long.17/',
  },
  together: {
    title: 'Beta-VAE kettles -Toward quiet tea',
    authors: ['Wei Li', 'Lena van der Maas', 'Uwe Schoelkopf'],
    abstract: 'We tune kettles with GiGPO, after Martiniani.',
    doi: '10.1234/tea(1)',
  },
  lichens: {
    title: 'Lichens on quiet walls',
    authors: ['Sofia Martiniani', 'Xiao-Ming Xu', 'Kim Means'],
    abstract: 'Walls are sorted by their stones.',
  },
  clusters: {
    title: 'K means for stores',
    authors: ['Xiao-Hui Xu', 'Yi Xue', 'W. Li'],
    abstract: 'Shops are clustered.',
  },
};
type Name = keyof typeof PAPERS;

/** What is typed, the papers that it finds in any order, and what was changed. */
const CASES: [string, Name[], ...string[]][] = [
  ['Y. LeCun', ['moths']],
  ['y lecun', ['moths']],
  ['LeCun Y', ['moths']],
  ['Cho, K.', ['moths']],
  ['Cho, Kiho', ['moths']],
  ['Cho Kiho', ['moths']],
  ['Cho, K., LeCun, Y. songs', ['moths']],
  ['L. van der Maas', ['together']],
  ['van der Maas, L.', ['together']],
  ['X.-M. Xu walls', ['lichens']],
  ['Xiaoming Xu', ['lichens']],
  ['Y. LeCun OR S. Martiniani', ['moths', 'lichens']],
  ['Wei Li', ['together', 'clusters']],
  ['"Wei Li"', ['together', 'clusters']],
  ['K means', ['lichens', 'clusters']],
  ['Schoelkopf', ['moths', 'together']],
  ['Schölkopf', ['moths', 'together']],
  ['Scholkopf', ['moths', 'together']],
  ['Goedel', ['apart']],
  ['Xue', ['clusters']],
  ['Martiniani', ['together', 'lichens']],
  ['Martiniani et al.', ['lichens']],
  ['Martiniani et al. (2026)', ['lichens'], 'dropped 2026'],
  ['Y. LeCnu', ['moths'], 'corrected LeCnu lecun'],
  ['speculative decodng', ['moths'], 'corrected decodng decoding'],
  ['"speculative decodng"', ['moths'], 'corrected decodng decoding'],
  ['spekulatif', []],
  ['spekulativ', ['moths'], 'corrected spekulativ speculative'],
  ['mothsongs', ['moths'], 'corrected mothsongs moth songs'],
  ['lichens stores', ['lichens'], 'corrected stores stones'],
  ['AskChe', ['apart'], 'completed AskChe askchem'],
  ['beta-VAE', ['apart', 'together']],
  ['β-VAE', ['apart', 'together']],
  ['$\\beta$-VAE', ['apart', 'together']],
  ['GiGPO OR ALFWorld', ['apart', 'together']],
  ['quiet tea OR walls', ['together', 'lichens']],
  ['moth songs at dusk kettles', ['moths'], 'dropped kettles'],
  ['moth songs dusk note', ['moths']],
  ['moth songs zzyzx', ['moths'], 'dropped zzyzx'],
  ['quiet zzyzx -tea', ['lichens'], 'dropped zzyzx'],
  ['quiet -tea', ['lichens']],
  ['moth -songs', []],
  ['Beta-VAE kettles -Toward quiet tea', ['together']],
  [
    '"Speculative decoding of quiet moth songs"',
    ['moths'],
    'unquoted Speculative decoding of quiet moth songs',
    'dropped quiet',
  ],
  ['arXiv preprint arXiv:2607.28618', ['moths']],
  ['[2607.28618v2] Speculative decoding of moth songs', ['moths']],
  ['[2607.99999] Lichens on quiet walls', ['lichens']],
  ['https://arxiv.org/abs/2607.28618.', ['moths']],
  ['(see https://www.alphaxiv.org/overview/2607.28618v1)', ['moths']],
  ['https://aclanthology.org/2026.acl-long.17.pdf', ['apart']],
  ['aclanthology.org/2026.acl-long.17.', ['apart']],
  ['doi:10.1234/TEA(1).', ['together']],
  ['https://example.org/lichens', []],
  [
    'Li, W., & van der Maas, L. (2026). Beta-VAE kettles -Toward quiet tea. Brewing, 3.',
    ['together'],
    'dropped 2026',
    'dropped Brewing',
    'dropped 3',
    'dropped -Toward',
  ],
  [
    '@misc{key, title={Speculative decoding of {moth} songs}, author={Sch{\\"o}lkopf, Bernd}}',
    ['moths'],
  ],
];

test.for(['embedded', 'PostgreSQL'])('search forgives on %s', async (stack, context) => {
  const instance = await testInstance(stack === 'embedded' ? {} : await onPostgres(context));
  const { db } = instance;
  const papers = await addPapers(instance, Object.values(PAPERS));
  const namesOf = (found: { id: number }[]) =>
    Object.keys(PAPERS).filter((_, at) => found.some(({ id }) => id === papers[at]?.id));
  const search = (text: string, filter: PaperFilter = {}) =>
    searchPapers(db, text, filter, { offset: 0, limit: 10 });
  for (const [text, expected, ...changed] of CASES) {
    const { papers, changes = [] } = await search(text);
    const said = changes.map(({ kind, typed, used }) => `${kind} ${typed} ${used ?? ''}`.trim());
    expect.soft([namesOf(papers), ...said], text).toEqual([expected, ...changed]);
  }
  const byline = 'Yara LeCun, Zoe LeCun';
  expect((await search('LeCun, Y.')).matchesIn(byline)).toEqual([{ start: 0, end: 10 }]);
  const offered = async (text: string) => (await search(text)).authors;
  expect(await offered('X. Xu')).toEqual(['Xiao-Hui Xu', 'Xiao-Ming Xu']);
  expect(await offered('Cho, K. songs')).toEqual(['Kiho Cho']);
  expect(await offered('Y. LeCun, K. Cho, B. Schölkopf')).toEqual([]);

  const written = async (name: string) => {
    const conditions = [await byAuthor(db, name)];
    return namesOf((await browsePapers(db, { conditions }, { offset: 0, limit: 9 })).papers);
  };
  expect(await written('Wei Li')).toEqual(['together', 'clusters']);
  expect(await written('Xiao-Ming Xu')).toEqual(['lichens']);
  expect(await written('Schoelkopf, B.')).toEqual(['moths']);
  expect(await written('Cho Kiho')).toEqual(['moths']);
  for (const nobody of ['LeCun', 'Yun LeCun', '!?']) expect(await written(nobody)).toEqual([]);

  // A filter holds for identifiers and for the nearest papers too.
  const lichens = { conditions: [sql<boolean>`papers.id = ${papers[3]?.id}`] };
  expect((await search('arXiv:2607.28618', lichens)).total).toBe(0);
  expect(namesOf((await search('quiet tea kettles', lichens)).papers)).toEqual(['lichens']);

  // As an upgrade finds it: no vocabulary, no keys, and every paper waiting.
  const vocabulary = () => db.selectFrom('vocabulary').selectAll().orderBy('word').execute();
  const [moths, apart] = papers;
  if (!moths || !apart) throw new Error('No paper was stored');
  await mergePapers(db, moths.id, apart.id);
  const kept = await vocabulary();
  expect([...(await papersWithWords(db, ['quiet', 'askchem']))]).toEqual([['quiet', 2]]);
  await sql`
    delete from vocabulary; insert into papers_to_index select id from papers;
    update paper_words set heading = '', whole = ''`.execute(db);
  expect(await hasPapersToIndex(db)).toBe(true);
  while (await reindexPapers(db));
  expect(await vocabulary()).toEqual(kept);
  expect(namesOf((await search('Y. LeCnu')).papers)).toEqual(['moths']);
});

test('a broad search ranks the newest by their dates, and a chance match is not the end', async (context) => {
  const instance = await testInstance(await onPostgres(context));
  const { db } = instance;
  const [fresh] = await addPapers(instance, [
    { title: 'A fresh agent', abstract: 'It plans.', listedOn: '2026-07-31' },
    { title: 'Quiet glass harmonica tuning', abstract: 'It hums.' },
    { title: 'Notes', abstract: 'Quiet code for tuning a harmonica of glass.' },
    { title: 'An older agent', abstract: 'On planning.', listedOn: '2020-01-01' },
  ]);
  // A backfill: 1,200 copies of the last, with higher ids.
  await sql`
    with old as (select * from papers where title = 'An older agent'),
    listed as (
      insert into listings (source, external_id, standing, title, authors, categories, first_seen_at, pending)
      select 'old', n, 'backfill', '', '{}', '{}', now(), false from generate_series(1, 1200) as n returning id
    ), copied as (
      insert into papers select (jsonb_populate_record(null::papers, to_jsonb(old) || jsonb_build_object('id', listed.id))).*
      from listed, old
    )
    insert into paper_words (paper_id, heading, whole, pairs)
    select listed.id, heading, whole, pairs from listed, old join paper_words on paper_id = old.id;
    update vocabulary set papers = 1201 where word = 'planning'`.execute(db);
  const search = (text: string, filter = {}) =>
    searchPapers(db, text, filter, { offset: 0, limit: 1 });
  expect(await search('agent')).toMatchObject({ isCut: true, papers: [{ id: fresh?.id }] });
  expect(await search('agent', { from: '2026-01-01' })).toMatchObject({ isCut: false, total: 1 });

  expect(await search('quiet glass harmonica tuning code')).toMatchObject({
    total: 2,
    papers: [{ title: 'Notes' }],
    changes: [{ kind: 'dropped', typed: 'code' }],
  });
  await addPapers(instance, [{ title: 'Hasty', abstract: 'On plannig.' }]);
  expect(await search('plannig')).toMatchObject({
    papers: [{ title: 'Hasty' }],
    isCut: true,
    changes: [{ kind: 'corrected', typed: 'plannig', used: 'planning' }],
  });
});
