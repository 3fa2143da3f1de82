import { groupBy } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import {
  describeDraft,
  type Learner,
  loadModels,
  readDraft,
  type TasteModel,
  unpackTaste,
} from '@offprint/relevance';
import { draftsOf } from '@offprint/subscribers';
import { plainWords, type TermWeights } from '@offprint/words';
import { sql } from 'kysely';
import type { Pool, PoolPaper } from './pool.ts';

/** The papers that a reader has voted on, saved or given as seeds, which are no news to them. */
export interface Known {
  listingIds: number[];
  /** The arXiv ids and plain titles of seed papers, and of saved works that the archive lacks. */
  seeds: Set<string>;
}

export interface ReaderTaste {
  model: TasteModel;
  known: Known;
  drafts: TermWeights[];
}

/** Undefined for a reader with no taste. */
export type Tastes = (subscriberId: number) => ReaderTaste | undefined;

export async function knownPapers(db: Database, ids: number[]): Promise<(id: number) => Known> {
  const items = db
    .selectFrom('tasteItems')
    .select('subscriberId')
    .where(among('subscriberId', ids));
  const votes = await items
    .select(sql<number[]>`json_agg(listing_id)`.as('listingIds'))
    .where(sql<boolean>`listing_id is not null`)
    .groupBy('subscriberId')
    .execute();
  const seeds = await items
    .select(['arxivId', 'title'])
    .where(sql<boolean>`kind in ('seed', 'saved') and listing_id is null`)
    .execute();
  const voted = new Map(votes.map(({ subscriberId, listingIds }) => [subscriberId, listingIds]));
  const seeded = groupBy(seeds, ({ subscriberId }) => subscriberId);
  return (id) => ({
    listingIds: voted.get(id) ?? [],
    seeds: new Set(
      seeded.get(id)?.flatMap(({ arxivId, title }) => arxivId ?? (plainWords(title ?? '') || [])),
    ),
  });
}

/** The drafts that each reader watches. They are read anew each time, so that removing one leaves nothing of it. */
export async function watchedDrafts(
  db: Database,
  ids: number[],
): Promise<(id: number) => TermWeights[]> {
  const drafts = groupBy(await draftsOf(db, ids), ({ subscriberId }) => subscriberId);
  return (id) => drafts.get(id)?.map(({ text }) => describeDraft(readDraft(text))) ?? [];
}

/** With `now`, models that had to be trained are stored. Call it outside any transaction. */
export async function loadTastes(
  db: Database,
  pool: Pool,
  readers: Learner[],
  now?: Date,
): Promise<Tastes> {
  const models = await loadModels(
    db,
    readers,
    { size: pool.papers.length, index: pool.index },
    now,
  );
  if (models.size === 0) return () => undefined;
  const known = await knownPapers(db, [...models.keys()]);
  const drafts = await watchedDrafts(db, [...models.keys()]);
  return (id) => {
    const packed = models.get(id);
    const model = packed && unpackTaste(packed);
    return model ? { model, known: known(id), drafts: drafts(id) } : undefined;
  };
}

export function knownTest(pool: Pool, known: Known | undefined): (paper: PoolPaper) => boolean {
  const voted = new Set(known?.listingIds.map((id) => pool.byListing.get(id)));
  const seeds = known?.seeds.size ? known.seeds : undefined;
  return (paper) =>
    voted.has(paper) ||
    (seeds !== undefined && (seeds.has(paper.arxivId ?? '') || seeds.has(plainWords(paper.title))));
}
