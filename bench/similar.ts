import { batches } from '@offprint/collections';
import { readSettings } from '@offprint/config';
import type { Database } from '@offprint/database';
import { similarity } from '@offprint/embeddings';
import { openInstance } from '@offprint/instance';
import {
  CLOSE_MATCH,
  describeDraft,
  findSimilar,
  indexPapers,
  matchesOfDraft,
  readDraft,
  storeTerms,
} from '@offprint/relevance';
import type { TermWeights } from '@offprint/words';
import { sql } from 'kysely';
import { highest } from '../packages/relevance/src/term-space.ts';
import { cleanUp } from '../packages/testing/src/scratch.ts';
import { startPostgres } from '../packages/testing/src/servers.ts';
import { type CorpusPaper, DEFAULT_SHARED, readPapers } from './corpus.ts';
import { baselinesOver } from './relevance/baselines.ts';
import { poolAround, readWanted } from './similar/pool.ts';
import { mean, pairedGain } from './statistics.ts';
import { markdownTable } from './table.ts';
import { withVectors } from './vectors.ts';

// Usage: tsx bench/similar.ts [SHARED_FOLDER [MODEL_FOLDER]]
// Each paper of a reading list is pasted as a draft, and the list's other papers are the answers.

/** The positions of the papers closest to the one at `query`, which may be among them. */
type Method = (query: number) => number[] | Promise<number[]>;

const DEPTH = 50;
const [shared = DEFAULT_SHARED, modelDir] = process.argv.slice(2);

const MEASURES: Record<string, (hits: boolean[], answers: number) => number> = {
  [`AP@${DEPTH}`](hits, answers): number {
    let found = 0;
    const sum = hits.reduce((all, hit, at) => all + (hit ? ++found / (at + 1) : 0), 0);
    return sum / Math.min(DEPTH, answers);
  },
  'nDCG@10'(hits, answers): number {
    const gain = (some: boolean[]): number =>
      some.slice(0, 10).reduce((sum, hit, at) => sum + Number(hit) / Math.log2(at + 2), 0);
    return gain(hits) / gain(Array(answers).fill(true));
  },
};

/** On one line, so that the engine cannot tell the title. */
function draftOf({ title, abstract }: CorpusPaper): TermWeights {
  return describeDraft(readDraft(`${title}. ${abstract}`));
}

/** A paper's id is its position. */
async function store(db: Database, papers: CorpusPaper[]): Promise<void> {
  await sql`
    with listed as (
      insert into listings (id, source, external_id, standing, title, authors, categories, first_seen_at, pending)
      overriding system value
      select id, 'corpus', id, 'news', '', '{}', '{}', now(), false
      from generate_series(0, ${papers.length - 1}::integer) as id returning id
    )
    insert into papers (id, lead_listing_id, title, authors, categories, is_news, needs_tags, text_hash)
    select id, id, '', '{}', '{}', true, false, '' from listed`.execute(db);
  const numbered = papers.map((paper, id) => ({ ...paper, id }));
  for (const batch of batches(numbered, 500)) await storeTerms(db, batch);
  await sql`vacuum analyze`.execute(db);
}

/** For each measure, its mean in each list. */
async function judge(method: Method, lists: number[][]): Promise<number[][]> {
  const results: boolean[][][] = [];
  for (const list of lists) {
    const own: boolean[][] = [];
    for (const query of list) {
      const found = (await method(query)).filter((paper) => paper !== query);
      own.push(found.slice(0, DEPTH).map((paper) => list.includes(paper)));
    }
    results.push(own);
  }
  return Object.values(MEASURES).map((measure) =>
    results.map((own) => mean(own.map((hits) => measure(hits, own.length - 1)))),
  );
}

async function compare(db: Database, papers: CorpusPaper[], lists: number[][]): Promise<string> {
  const paperAt = (at: number): CorpusPaper => papers[at] as CorpusPaper;
  const vectorAt = (at: number): Float32Array => paperAt(at).vector as Float32Array;
  const { cosines } = baselinesOver(papers);
  const others: Record<string, Method> = {
    'TF-IDF cosine': (query) => highest(cosines(query), DEPTH + 1),
  };
  if (modelDir)
    others['MiniLM cosine'] = (query): number[] =>
      highest(
        Float32Array.from(papers, (_, at) => similarity(vectorAt(query), vectorAt(at))),
        DEPTH + 1,
      );
  const ours = await judge(
    async (query) =>
      (await findSimilar(db, draftOf(paperAt(query)), DEPTH + 1)).map(({ id }) => id),
    lists,
  );
  const rows = [['Offprint', ...ours.flatMap((values) => [mean(values).toFixed(3), ''])]];
  for (const [name, method] of Object.entries(others)) {
    const cells = (await judge(method, lists)).flatMap((values, at) => [
      mean(values).toFixed(3),
      pairedGain(ours[at] as number[], values),
    ]);
    rows.push([name, ...cells]);
  }
  const columns = Object.keys(MEASURES).flatMap((name) => [name, "Offprint's gain"]);
  return markdownTable([`Among ${papers.length.toLocaleString('en')} papers`, ...columns], rows);
}

/** What a watch would tell its owner at several bars, if every other paper were new. */
async function watches(papers: CorpusPaper[], lists: number[][]): Promise<string> {
  const index = indexPapers(papers);
  const weeks = new Set(papers.map(({ day }) => day)).size / 5;
  const rows = [-0.05, 0, 0.05, 0.1].map((shift) => {
    const bar = CLOSE_MATCH + shift;
    const told = lists.flatMap((list) =>
      list.map((query) => {
        const matches = matchesOfDraft(draftOf(papers[query] as CorpusPaper), index);
        const close = highest(matches, papers.length, bar).filter((paper) => paper !== query);
        return { all: close.length, listed: close.filter((paper) => list.includes(paper)).length };
      }),
    );
    const counts = told.map(({ all }) => all).sort((a, b) => a - b);
    const weekly = (share: number): string =>
      ((counts[Math.floor(share * counts.length)] ?? 0) / weeks).toFixed(1);
    const listed = (100 * mean(told.map((each) => each.listed))) / mean(counts);
    return [bar.toFixed(2), weekly(0.5), weekly(0.9), `${listed.toFixed(0)}%`];
  });
  return markdownTable(['Bar of a watch', 'Median papers a week', 'p90', 'On the same list'], rows);
}

try {
  const [corpus, wanted] = [readPapers(shared), readWanted(shared)];
  const pool = modelDir ? poolAround(corpus, wanted) : corpus;
  const papers = modelDir ? await withVectors(pool, modelDir) : pool;
  const lists = wanted.map((ids) => papers.flatMap(({ id }, at) => (ids.has(id) ? at : [])));
  const DATABASE_URL = await (await startPostgres())?.newDatabase();
  if (!DATABASE_URL) throw new Error('This benchmark needs PostgreSQL');
  const settings = readSettings({ DATABASE_URL, OFFPRINT_LOG_LEVEL: 'warn' });
  const { db, close } = await openInstance(settings, 'command');
  await store(db, papers);
  console.log(await compare(db, papers, lists).finally(close));
  if (!modelDir) console.log(`\n${await watches(papers, lists)}`);
} finally {
  await cleanUp();
}
