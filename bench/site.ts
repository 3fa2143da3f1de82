import { readSettings } from '@offprint/config';
import { openInstance } from '@offprint/instance';
import { countPapers } from '@offprint/papers';
import { describeOlderPapers } from '@offprint/relevance';
import { listTopics } from '@offprint/topics';
import { sql } from 'kysely';
import { startCommand } from '../packages/testing/src/command.ts';
import { cleanUp } from '../packages/testing/src/scratch.ts';
import { startPostgres } from '../packages/testing/src/servers.ts';
import { FILLER_SOURCE, fillStore } from './filler.ts';
import { QUERY_KINDS } from './search/queries.ts';
import { seededIntegers } from './statistics.ts';
import { markdownTable } from './table.ts';

// Usage: npm run build && npx tsx bench/site.ts [PAPERS [KINDS]]
// Times whole pages, one request at a time, from a real `offprint run web` on PostgreSQL. KINDS is a pattern
// that picks some rows. With DATABASE_URL, the store there is filled if it is empty, and kept.

const PAPERS = Number(process.argv[2] ?? 250_000);
const KINDS = new RegExp(process.argv[3] ?? '');
const REQUESTS = 100;

/** An address, or one with the fields to post to it. */
type Visit = string | { path: string; form: Record<string, string> };

/** Fills the store, and returns the addresses to ask for, each kind drawn from what is in it. */
async function prepare(DATABASE_URL: string): Promise<Record<string, Visit[]>> {
  const settings = readSettings({ DATABASE_URL, OFFPRINT_LOG_LEVEL: 'warn' });
  const { db, close } = await openInstance(settings, 'command');
  const stored = await countPapers(db);
  if (stored === 0) await fillStore(db, PAPERS);
  else if (stored !== PAPERS) throw new Error(`The store has ${stored} papers, and not ${PAPERS}`);
  while (await describeOlderPapers(db));
  await sql`vacuum analyze`.execute(db);
  const size = sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`;
  const bytes = (await size.execute(db)).rows[0]?.bytes ?? 0;
  console.log(`The database takes ${(bytes / PAPERS / 1000).toFixed(1)} kB a paper.\n`);
  const step = Math.floor(PAPERS / REQUESTS);
  const sample = await db
    .selectFrom('papers')
    .selectAll()
    .where(sql<boolean>`id % ${step} = 0`)
    .execute();
  const topics = await listTopics(db);
  await close();

  const each = (path: (paper: (typeof sample)[number], n: number) => string): string[] =>
    sample.map(path);
  const search = (query: string): string => `/search?q=${encodeURIComponent(query)}`;
  const words = (text: string | null, from: number, count: number): string =>
    (text ?? '')
      .split(' ')
      .slice(from, from + count)
      .join(' ');
  const slug = (n: number): string => topics[n % topics.length]?.slug ?? '';
  const random = seededIntegers(1);
  const forgiving = Object.entries(QUERY_KINDS).map(([kind, make]) => [
    `Search: ${kind}`,
    // Filler's ids are no real ones, so a reference names a paper that is not stored.
    each((paper) => search(make({ ...paper, arxivId: '2607.00001' }, random))),
  ]);
  const common = (n: number): string => ['model', 'language', 'learning', 'data'][n % 4] ?? '';
  const draft = (text: string): Visit => ({
    path: '/drafts',
    form: { text: text.slice(0, 10_000) },
  });
  const abstracts = sample.map(({ abstract }) => abstract ?? '');
  return {
    'A day': each(({ listedOn }) => `/papers?date=${listedOn}`),
    'A week, in one topic': each(
      ({ listedOn }, n) => `/papers?date=${listedOn}&span=week&topic=${slug(n)}`,
    ),
    'Search: a title word': each(({ title }) => search(words(title, 0, 1))),
    'Search: three title words': each(({ title }) => search(words(title, 0, 3))),
    "Search: an author's name": each(({ authors }) => search(`"${authors[0]}"`)),
    "Search: a topic's phrase": each((_, n) =>
      search(`"${topics[n % topics.length]?.phrases[n % 3]}"`),
    ),
    'Search: a word in most papers': each((_, n) => search(common(n))),
    'Search: any two adjacent words, quoted': each(({ abstract }) =>
      search(`"${words(abstract, 3, 2)}"`),
    ),
    ...Object.fromEntries(forgiving),
    'Search: one title word OR another': each(({ title }) =>
      search(`${words(title, 0, 1)} OR ${words(title, 1, 1)}`),
    ),
    'Search: a common word, in one topic': each((_, n) => `${search(common(n))}&topic=${slug(n)}`),
    'Search: a title word, on one day': each(
      ({ title, listedOn }) => `${search(words(title, 0, 1))}&from=${listedOn}&to=${listedOn}`,
    ),
    'Search: a title word, in a source of all papers': each(
      ({ title }) => `${search(words(title, 0, 1))}&source=${FILLER_SOURCE}`,
    ),
    'An author': each(({ authors }) => `/authors?name=${encodeURIComponent(authors[0] ?? '')}`),
    'A draft: an abstract': abstracts.map(draft),
    'A draft: 10,000 characters': abstracts.map((_, n) =>
      draft([...abstracts.slice(n), ...abstracts].join(' ')),
    ),
    'A paper': each(({ id }) => `/papers/${id}`),
    'A topic': each((_, n) => `/topics/${slug(n)}`),
  };
}

async function timeEach(site: string, visits: Visit[]): Promise<number[]> {
  const times: number[] = [];
  for (const visit of visits) {
    const { path, form } = typeof visit === 'string' ? { path: visit, form: undefined } : visit;
    const start = performance.now();
    // As many clients, since one may not search this often.
    const response = await fetch(site + path, {
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
      headers: { 'x-forwarded-for': `192.0.2.${times.length}` },
    });
    await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

try {
  const DATABASE_URL = process.env.DATABASE_URL ?? (await (await startPostgres())?.newDatabase());
  if (!DATABASE_URL) throw new Error('This benchmark needs PostgreSQL');
  const kinds = Object.entries(await prepare(DATABASE_URL)).filter(([kind]) => KINDS.test(kind));
  const [, site = ''] = await startCommand(['run', 'web'], {
    DATABASE_URL,
    OFFPRINT_OFFLINE: '1',
    PORT: '0',
    OFFPRINT_TRUSTED_PROXIES: '127.0.0.1',
  }).prints(/Site +(\S+)/);
  await timeEach(
    site,
    kinds.flatMap(([, paths]) => paths.slice(0, 3)),
  );
  const rows: string[][] = [];
  for (const [kind, paths] of kinds) {
    const times = await timeEach(site, paths);
    const at = (share: number): string =>
      `${times[Math.ceil(share * times.length) - 1]?.toFixed(0)} ms`;
    rows.push([kind, at(0.5), at(0.95)]);
  }
  const among = `Page, among ${PAPERS.toLocaleString('en')} synthetic papers`;
  console.log(markdownTable([among, 'Median', 'p95'], rows));
} finally {
  await cleanUp();
}
