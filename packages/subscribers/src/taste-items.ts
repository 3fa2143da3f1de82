import { createHash } from 'node:crypto';
import { among, type Database, inTransaction, type TasteItemsTable } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import type { Paper } from '@offprint/papers';
import { type Selectable, sql } from 'kysely';
import { isOfPapers } from './of-papers.ts';
import { recordUpload } from './uploads.ts';

export type TasteItem = Selectable<TasteItemsTable>;
export type Vote = 'like' | 'dislike';

/** A paper that the reader names as their kind: by its text, or by an id to be looked up. */
export interface SeedPaper {
  arxivId: string | null;
  title: string | null;
  abstract: string | null;
}

export const MAX_SEED_PAPERS = 200;

/** A watched draft is an interest with an abstract. It is no preference, and teaches no model. */
export const IS_DRAFT = sql<boolean>`(kind = 'interest' and abstract is not null)`;

export function hashed(
  title: string,
  abstract: string | null,
): { title: string; abstract: string | null; textHash: string } {
  const textHash = createHash('sha256').update(`${title}\n${abstract}`).digest('base64url');
  return { title, abstract, textHash: textHash.slice(0, 16) };
}

/** Every change to what a model learns from goes with this, which is how a stored model is known to be stale. */
export async function markTasteChanged(db: Database, subscriberIds: number[]): Promise<void> {
  await db
    .updateTable('subscribers')
    .set({ tasteVersion: sql`taste_version + 1` })
    .where(among('id', subscriberIds))
    .execute();
}

/** The reader's row is locked first, so two changes at once come in order, and neither adds what the other has. */
export function changingTaste<T>(
  database: Database,
  subscriberId: number,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  return inTransaction(database, async (db) => {
    await markTasteChanged(db, [subscriberId]);
    return work(db);
  });
}

/** Newest first. Saved papers, of which there may be thousands, are read from the library. */
export function tasteItemsOf(db: Database, subscriberId: number): Promise<TasteItem[]> {
  const query = db.selectFrom('tasteItems').selectAll().where('subscriberId', '=', subscriberId);
  return query.where('kind', '<>', 'saved').orderBy('id', 'desc').execute();
}

export async function interestsOf(db: Database, subscriberId: number): Promise<string[]> {
  const items = (await tasteItemsOf(db, subscriberId)).reverse();
  return items.flatMap(({ kind, title, abstract }) =>
    kind === 'interest' && title && !abstract ? [title] : [],
  );
}

/** An interest that stays keeps its row. */
export async function replaceInterests(
  db: Database,
  subscriberId: number,
  interests: string[],
  now: Date,
): Promise<void> {
  const removed = await db
    .deleteFrom('tasteItems')
    .returning('id')
    .where('subscriberId', '=', subscriberId)
    .where('kind', '=', 'interest')
    .where(sql<boolean>`not ${IS_DRAFT} and not ${among('title', interests)}`)
    .execute();
  const kept = await interestsOf(db, subscriberId);
  const rows = interests
    .filter((interest) => !kept.includes(interest))
    .map((text) => ({
      ...hashed(text, null),
      subscriberId,
      kind: 'interest' as const,
      createdAt: now,
    }));
  if (rows.length > 0) await db.insertInto('tasteItems').values(rows).execute();
  if (rows.length + removed.length > 0) await markTasteChanged(db, [subscriberId]);
}

/** Null takes the vote back. */
export async function castVote(
  database: Database,
  { subscriberId, paper, vote }: { subscriberId: number; paper: Paper; vote: Vote | null },
  now: Date,
): Promise<void> {
  await changingTaste(database, subscriberId, async (db) => {
    await db
      .deleteFrom('tasteItems')
      .where('subscriberId', '=', subscriberId)
      .where('kind', 'in', ['like', 'dislike'])
      .where(isOfPapers([paper.id]))
      .execute();
    if (!vote) return;
    await db
      .insertInto('tasteItems')
      .values({
        ...hashed(paper.title, paper.abstract),
        subscriberId,
        kind: vote,
        listingId: paper.leadListingId,
        arxivId: paper.arxivId,
        categories: paper.categories,
        awaitsCode: vote === 'like' && !paper.codeUrl,
        awaitsVenue: vote === 'like' && !paper.venue,
        createdAt: now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** By paper id. */
export async function votesOf(db: Database, subscriberId: number): Promise<Map<number, Vote>> {
  const rows = await db
    .selectFrom('tasteItems')
    .innerJoin('listings', 'listings.id', 'tasteItems.listingId')
    .select(['paperId', 'kind'])
    .where('subscriberId', '=', subscriberId)
    .where('kind', 'in', ['like', 'dislike'])
    .execute();
  return new Map(rows.map(({ paperId, kind }) => [paperId ?? 0, kind as Vote]));
}

async function insertNewSeeds(
  db: Database,
  subscriberId: number,
  seeds: SeedPaper[],
  now: Date,
  fileName?: string,
): Promise<number> {
  const keyOf = (seed: SeedPaper): string => seed.arxivId ?? seed.title?.toLowerCase() ?? '';
  const held = (await tasteItemsOf(db, subscriberId)).filter(({ kind }) => kind === 'seed');
  const fresh = new Map(seeds.map((seed) => [keyOf(seed), seed]));
  for (const seed of held) fresh.delete(keyOf(seed));
  if (held.length + fresh.size > MAX_SEED_PAPERS)
    throw new UserError(
      say(
        'That would make {n} seed papers, and the most is {most}. Export a smaller collection, or remove some first',
        { n: held.length + fresh.size, most: MAX_SEED_PAPERS },
      ),
    );
  if (fresh.size === 0) return 0;
  const uploadId = await recordUpload(db, {
    subscriberId,
    kind: 'seeds',
    fileName,
    createdAt: now,
  });
  const rows = [...fresh.values()].map(({ arxivId, title, abstract }) => ({
    ...(title ? hashed(title, abstract) : { title, abstract, textHash: null }),
    subscriberId,
    arxivId,
    uploadId,
    kind: 'seed' as const,
    createdAt: now,
  }));
  await db.insertInto('tasteItems').values(rows).execute();
  return rows.length;
}

/** Adds those that the reader does not have yet, and returns how many that was. */
export function addSeedPapers(
  database: Database,
  subscriberId: number,
  seeds: SeedPaper[],
  now: Date,
  fileName?: string,
): Promise<number> {
  return changingTaste(database, subscriberId, (db) =>
    insertNewSeeds(db, subscriberId, seeds, now, fileName),
  );
}

export async function removeTasteItem(
  database: Database,
  subscriberId: number,
  id: number,
): Promise<void> {
  await changingTaste(database, subscriberId, async (db) => {
    await db
      .deleteFrom('tasteItems')
      .where('subscriberId', '=', subscriberId)
      .where('id', '=', id)
      .where('kind', '<>', 'saved')
      .execute();
  });
}

/** With the seed papers or the library items that it added. */
export async function removeUpload(
  database: Database,
  subscriberId: number,
  id: number,
): Promise<void> {
  await changingTaste(database, subscriberId, async (db) => {
    await db
      .deleteFrom('uploads')
      .where('subscriberId', '=', subscriberId)
      .where('id', '=', id)
      .execute();
  });
}
