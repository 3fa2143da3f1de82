import { batches } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import { isAuthor, type Paper } from '@offprint/papers';
import { indexOf, type PaperIndex } from '@offprint/relevance';
import { sectionsOf } from '@offprint/subscribers';
import { after, DAY } from '@offprint/time';
import { tagsOf, threadsOf } from '@offprint/topics';
import { type RawBuilder, sql } from 'kysely';
import { authorFinder, phraseFinder } from './readers-words.ts';

/** Longer than any schedule, so a weekly reader misses nothing even if one digest fails. */
export const LOOK_BACK = 15 * DAY;
const PAGE_SIZE = 1000;
/** A followed source or category says no more of a paper than a doubtful tag does. */
const UNTAGGED_SCORE = 0.5;
const COLUMNS = [
  'id',
  'leadListingId',
  'arxivId',
  'title',
  'abstract',
  'authors',
  'categories',
  'upvotes',
  'eligibleAt',
  'textHash',
] as const;

export interface PoolPaper extends Pick<Paper, (typeof COLUMNS)[number]> {
  /** Its place in the pool. */
  index: number;
  since: Date;
  threadId: number | undefined;
  /** The sections that it belongs to. */
  topics: string[];
}

/** The papers that digests are chosen from, read once and shared by every reader in a send. */
export interface Pool {
  loadedAt: Date;
  /** No digest from before this can hold any of its papers. */
  ledgerStart: Date;
  papers: PoolPaper[];
  byListing: Map<number, PoolPaper>;
  bySection: Map<string, { paper: PoolPaper; score: number }[]>;
  /** The papers whose title or abstract has the phrase, in the singular or the plural. */
  withPhrase(phrase: string): Set<PoolPaper>;
  byAuthor(name: string): Promise<PoolPaper[]>;
  /** For scoring tastes. Built on first use, off the event loop. */
  index(): Promise<PaperIndex>;
}

async function addPapers(
  db: Database,
  pool: Pool,
  ids: number[],
  withRetags: boolean,
): Promise<void> {
  const rows = await db
    .selectFrom('papers')
    .select(COLUMNS)
    .select(
      sql<Date>`coalesce(least(eligible_at, listed_on + interval '12 hours'), 'epoch')`.as('since'),
    )
    .select(
      sql<[id: number, source: string][]>`(
      select json_agg(json_build_array(id, source)) from listings where paper_id = papers.id)`.as(
        'listings',
      ),
    )
    .where(among('id', ids))
    .orderBy('id')
    .execute();
  const [tags, threads] = [await tagsOf(db, ids), await threadsOf(db, ids)];
  for (const { listings, ...row } of rows) {
    const own = (tags.get(row.id) ?? []).filter(({ isRetag }) => withRetags || !isRetag);
    const sources = [...new Set(listings.map(([, source]) => source))];
    const topics = sectionsOf({ ...row, sources, topics: own.map(({ topic }) => topic) });
    const paper = { ...row, topics, index: pool.papers.length, threadId: threads.get(row.id)?.id };
    pool.papers.push(paper);
    for (const [id] of listings) pool.byListing.set(id, paper);
    for (const [place, section] of topics.entries()) {
      const members = pool.bySection.get(section) ?? [];
      members.push({ paper, score: own[place]?.score ?? UNTAGGED_SCORE });
      pool.bySection.set(section, members);
    }
  }
}

async function load(
  db: Database,
  which: RawBuilder<boolean>,
  { now, from, withRetags = false }: { now: Date; from: Date; withRetags?: boolean },
): Promise<Pool> {
  const papers: PoolPaper[] = [];
  let index: Promise<PaperIndex> | undefined;
  const pool: Pool = {
    loadedAt: now,
    ledgerStart: after(from, -DAY),
    papers,
    byListing: new Map(),
    bySection: new Map(),
    withPhrase: phraseFinder(papers),
    byAuthor: authorFinder(papers, (name) => isAuthor(db, name)),
    index: () => {
      index ??= indexOf(papers);
      return index;
    },
  };
  const rows = await db.selectFrom('papers').select('id').where(which).orderBy('id').execute();
  const ids = rows.map(({ id }) => id);
  for (const page of batches(ids, PAGE_SIZE)) await addPapers(db, pool, page, withRetags);
  return pool;
}

/** Every paper that became eligible within the look-back. There is no cursor to slip behind. */
export function loadPool(db: Database, now: Date): Promise<Pool> {
  const from = after(now, -LOOK_BACK);
  return load(db, sql`eligible_at > ${from}`, { now, from });
}

/** The papers from before the look-back, as far back as `since`, in pools of the usual size. */
export async function* earlierPools(db: Database, now: Date, since: Date): AsyncGenerator<Pool> {
  for (let to = after(now, -LOOK_BACK); to > since; to = after(to, -LOOK_BACK)) {
    const from = after(to, -LOOK_BACK);
    yield load(db, sql`eligible_at > ${from} and eligible_at <= ${to}`, { now, from });
  }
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
  return load(db, sql`listed_on between ${from} and ${to}`, { now, from: now, withRetags: true });
}

/** Any papers, mailed or not, to judge them as a digest would. */
export function poolOf(db: Database, ids: number[], now: Date, withRetags = true): Promise<Pool> {
  return load(db, sql`${among('id', ids)}`, { now, from: now, withRetags });
}
