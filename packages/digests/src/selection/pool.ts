import { batches } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import { vectorsOf } from '@offprint/embeddings';
import type { Paper } from '@offprint/papers';
import { after, DAY } from '@offprint/time';
import { tagsOf, threadsOf } from '@offprint/topics';
import { type RawBuilder, sql } from 'kysely';
import { describeSample } from '../taste/describe-sample.ts';
import { createTastePool, type TastePool } from '../taste/taste-pool.ts';
import { authorFinder, phraseFinder } from './readers-words.ts';

/** Longer than any schedule, so a weekly reader misses nothing even if one digest fails. */
export const LOOK_BACK = 15 * DAY;
const PAGE_SIZE = 1000;

export interface PoolPaper
  extends Pick<
    Paper,
    'id' | 'leadListingId' | 'title' | 'abstract' | 'authors' | 'categories' | 'upvotes'
  > {
  /** Its place in the pool. */
  index: number;
  since: Date;
  threadId: number | undefined;
}

/** The papers that digests are chosen from, read once and shared by every reader in a send. */
export interface Pool {
  loadedAt: Date;
  papers: PoolPaper[];
  byListing: Map<number, PoolPaper>;
  byTopic: Map<string, { paper: PoolPaper; score: number }[]>;
  /** The papers whose title or abstract has the phrase, in the singular or the plural. */
  withPhrase(phrase: string): Set<PoolPaper>;
  byAuthor(name: string): PoolPaper[];
  /** Built on first use. Call it before a transaction, as it reads the database. */
  taste(): Promise<TastePool>;
}

async function describeAll(db: Database, papers: PoolPaper[]): Promise<TastePool> {
  const described = [];
  for (const batch of batches(papers, PAGE_SIZE / 4)) {
    const ids = batch.map((paper) => paper.id);
    const vectors = await vectorsOf(db, ids);
    described.push(
      ...batch.map((paper) => describeSample({ ...paper, vector: vectors.get(paper.id) ?? null })),
    );
  }
  return createTastePool(described);
}

async function addPapers(
  db: Database,
  pool: Pool,
  ids: number[],
  withRetags: boolean,
): Promise<void> {
  const rows = await db
    .selectFrom('papers')
    .select(['id', 'leadListingId', 'title', 'abstract', 'authors', 'categories', 'upvotes'])
    .select(sql<Date>`least(eligible_at, listed_on + interval '12 hours')`.as('since'))
    .select(
      sql<number[]>`array(select id from listings where paper_id = papers.id)`.as('listingIds'),
    )
    .where(among('id', ids))
    .orderBy('id')
    .execute();
  const [tags, threads] = [await tagsOf(db, ids), await threadsOf(db, ids)];
  for (const { listingIds, ...row } of rows) {
    const paper = { ...row, index: pool.papers.length, threadId: threads.get(row.id)?.id };
    pool.papers.push(paper);
    for (const id of listingIds) pool.byListing.set(id, paper);
    for (const { topic, score, isRetag } of tags.get(paper.id) ?? []) {
      if (isRetag && !withRetags) continue;
      const members = pool.byTopic.get(topic) ?? [];
      members.push({ paper, score });
      pool.byTopic.set(topic, members);
    }
  }
}

async function load(
  db: Database,
  which: RawBuilder<boolean>,
  now: Date,
  withRetags: boolean,
): Promise<Pool> {
  const papers: PoolPaper[] = [];
  let taste: Promise<TastePool> | undefined;
  const pool: Pool = {
    loadedAt: now,
    papers,
    byListing: new Map(),
    byTopic: new Map(),
    withPhrase: phraseFinder(papers),
    byAuthor: authorFinder(papers),
    taste: () => {
      taste ??= describeAll(db, papers);
      return taste;
    },
  };
  const rows = await db.selectFrom('papers').select('id').where(which).orderBy('id').execute();
  const ids = rows.map(({ id }) => id);
  for (const page of batches(ids, PAGE_SIZE)) await addPapers(db, pool, page, withRetags);
  return pool;
}

/** Every paper that became eligible within the look-back. There is no cursor to slip behind. */
export function loadPool(db: Database, now: Date): Promise<Pool> {
  return load(db, sql`eligible_at > ${after(now, -LOOK_BACK)}`, now, false);
}

/** Whether the pool held anything at `time`. */
export async function hadPapersBy(db: Database, time: Date): Promise<boolean> {
  const query = db.selectFrom('papers').select('id').where('eligibleAt', '<=', time);
  return (
    (await query.where('eligibleAt', '>', after(time, -LOOK_BACK)).limit(1).execute()).length > 0
  );
}

/** The papers listed on some days, mailed or not, to show a reader what they would have got. */
export function loadPreviewPool(db: Database, from: string, to: string, now: Date): Promise<Pool> {
  return load(db, sql`listed_on between ${from} and ${to}`, now, true);
}
