import { parseArgs } from 'node:util';
import { countPapers, mergeListings, searchPapers } from '@offprint/papers';
import { sql } from 'kysely';
import { cleanUp } from '../packages/testing/src/scratch.ts';
import { startPostgres } from '../packages/testing/src/servers.ts';
import { openStore, readCorpus, store } from './curate/setup.ts';
import { QUERY_KINDS } from './search/queries.ts';
import { seededIntegers } from './statistics.ts';
import { markdownTable } from './table.ts';

// Usage: npx tsx bench/search.ts SHARED [--seed N] [--misses]
// How often a query finds its paper among the corpus. With DATABASE_URL, the store there is kept for the next run.

const QUERIES = 200;
const FIRST_PAGE = { offset: 0, limit: 30 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, misses: { type: 'boolean' } },
});

try {
  const DATABASE_URL = process.env.DATABASE_URL ?? (await (await startPostgres())?.newDatabase());
  if (!DATABASE_URL) throw new Error('This benchmark needs PostgreSQL');
  const instance = await openStore({ DATABASE_URL }, '2026-08-22');
  const { db } = instance;
  if ((await countPapers(db)) === 0)
    await store(instance, readCorpus(positionals[0] ?? '../shared'));
  while (await mergeListings(db));
  await sql`vacuum analyze`.execute(db);
  const papers = await db
    .selectFrom('papers')
    .select(['id', 'title', 'authors', 'arxivId'])
    .where(sql<boolean>`cardinality(authors) > 0`)
    .orderBy('arxivId')
    .execute();

  const random = seededIntegers(Number(values.seed));
  const rows: string[][] = [];
  for (const [kind, make] of Object.entries(QUERY_KINDS)) {
    const places: number[] = [];
    for (const paper of Array.from({ length: QUERIES }, () => papers[random(papers.length)])) {
      if (!paper) throw new Error('The corpus has no papers');
      const query = make(paper, random);
      const found = await searchPapers(db, query, {}, FIRST_PAGE);
      places.push(found.papers.findIndex(({ id }) => id === paper.id));
      if (values.misses && places.at(-1) === -1)
        console.error(JSON.stringify([query, paper.title, found.total, found.changes]));
    }
    const share = (count: number): string => `${((100 * count) / QUERIES).toFixed(1)}%`;
    const [shown, first] = [places.filter((at) => at >= 0), places.filter((at) => at === 0)];
    rows.push([kind, share(shown.length), share(first.length)]);
  }
  const among = `Query, among ${papers.length.toLocaleString('en')} papers`;
  console.log(markdownTable([among, 'On the first page', 'First'], rows));
  await instance.close();
} finally {
  await cleanUp();
}
