import { setImmediate } from 'node:timers/promises';
import { groupBy } from '@offprint/collections';
import {
  among,
  type Database,
  indexedTransaction,
  type PaperTopicsTable,
  type Tables,
} from '@offprint/database';
import { markTagged, type Paper } from '@offprint/papers';
import type { Clock } from '@offprint/time';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tag } from '../tagger/tagger.ts';
import { pruneTaggerVersions, type StoredTagger, topicsChangedSince } from './stored-tagger.ts';

const BATCH_SIZE = 100;

function untaggedPapers(db: Database): SelectQueryBuilder<Tables, 'papers', object> {
  return db.selectFrom('papers').where(sql<boolean>`needs_tags`).orderBy('leadListingId');
}

export async function hasUntaggedPapers(db: Database): Promise<boolean> {
  return (await untaggedPapers(db).select('id').limit(1).executeTakeFirst()) !== undefined;
}

export async function hasOutdatedTags(db: Database, { version }: StoredTagger): Promise<boolean> {
  const { least, most } = await db
    .selectFrom('taggings')
    .select(({ fn }) => [fn.min('version').as('least'), fn.max('version').as('most')])
    .executeTakeFirstOrThrow();
  return least !== null && (least !== version || most !== version);
}

async function tagEach(
  papers: Paper[],
  stored: StoredTagger,
  slugs?: string[],
): Promise<Map<number, Tag[]>> {
  const tags = new Map<number, Tag[]>();
  for (const paper of papers) {
    const own = stored.corrections.filter(
      ({ paperId, topic }) => paperId === paper.id && (slugs?.includes(topic) ?? true),
    );
    const added = new Set(own.filter(({ applies }) => applies).map(({ topic }) => topic));
    tags.set(paper.id, [
      ...stored.tagger
        .tag(paper, slugs)
        .filter((tag) => !own.some(({ topic }) => topic === tag.topic)),
      ...[...added].map((topic) => ({ topic, score: 1, phrases: [] })),
    ]);
    await setImmediate();
  }
  return tags;
}

/** Locks the papers, and keeps those that no merge or other curator has changed in the meantime. */
async function stillCurrent(db: Database, papers: Paper[]): Promise<Paper[]> {
  const read = new Map(papers.map((paper) => [paper.id, paper]));
  const locked = await db
    .selectFrom('papers')
    .selectAll()
    .where(among('id', [...read.keys()]))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return locked.filter(({ id, textHash, needsTags }) => {
    return read.get(id)?.textHash === textHash && read.get(id)?.needsTags === needsTags;
  });
}

/** If another tagger came in between, other topics may differ than those that were scored. */
async function stillTaggedWith(db: Database, version: string, papers: Paper[]): Promise<Paper[]> {
  const ids = papers.map((paper) => paper.id);
  const rows = await db.selectFrom('taggings').selectAll().where(among('paperId', ids)).execute();
  const versions = new Map(rows.map((row) => [row.paperId, row.version]));
  return papers.filter(({ id }) => versions.get(id) === version);
}

/** Given `slugs`, the papers' other tags stay as they are. */
async function replaceTags(
  db: Database,
  papers: Paper[],
  tags: Map<number, Tag[]>,
  version: string,
  slugs?: string[],
): Promise<void> {
  const ids = papers.map((paper) => paper.id);
  const old = await db
    .deleteFrom('paperTopics')
    .where(among('paperId', ids))
    .where(slugs ? among('topic', slugs) : sql<boolean>`true`)
    .returningAll()
    .execute();
  const rows = papers.flatMap((paper): PaperTopicsTable[] =>
    (tags.get(paper.id) ?? []).map((tag) => {
      const before = old.find(({ paperId, topic }) => paperId === paper.id && topic === tag.topic);
      // Only a change to the topic, on a paper that has had its chance, is kept from the mail.
      const isRetag = paper.eligibleAt !== null && (before?.isRetag ?? !paper.needsTags);
      return { ...tag, paperId: paper.id, isRetag };
    }),
  );
  if (rows.length > 0) await db.insertInto('paperTopics').values(rows).execute();
  await sql`
    insert into taggings (paper_id, version) select unnest(${ids}::integer[]), ${version}
    on conflict (paper_id) do update set version = excluded.version`.execute(db);
}

/**
 * Tags one batch of new or changed papers. Those that are news become eligible for digests in the
 * same commit, which also holds whatever `alongside` stores of them. Returns the batch's size: 0 when none is left.
 */
export async function tagPapers(
  database: Database,
  stored: StoredTagger,
  clock: Clock,
  alongside: (db: Database, papers: Paper[]) => Promise<void>,
): Promise<number> {
  const papers = await untaggedPapers(database).selectAll().limit(BATCH_SIZE).execute();
  if (papers.length === 0) return 0;
  const tags = await tagEach(papers, stored);
  await indexedTransaction(database, async (db) => {
    const current = await stillCurrent(db, papers);
    await replaceTags(db, current, tags, stored.version);
    await alongside(db, current);
    await markTagged(
      db,
      current.map((paper) => paper.id),
      clock.now(),
    );
  });
  return papers.length;
}

/**
 * Tags again one batch of papers that an earlier tagger saw, newest first, below the id `before`.
 * Only the topics that have changed since are scored. Returns the papers' ids: none when there are no more.
 */
export async function retagPapers(
  database: Database,
  stored: StoredTagger,
  before = 2 ** 31 - 1,
): Promise<number[]> {
  const papers = await database
    .selectFrom('taggings')
    .innerJoin('papers', 'papers.id', 'taggings.paperId')
    .selectAll('papers')
    .select('taggings.version as taggedWith')
    .where('version', '<>', stored.version)
    .where('paperId', '<', before)
    .where('needsTags', '=', false)
    .orderBy('paperId', 'desc')
    .limit(BATCH_SIZE)
    .execute();
  for (const [version, group] of groupBy(papers, (paper) => paper.taggedWith)) {
    const slugs = await topicsChangedSince(database, version, stored);
    const tags = await tagEach(group, stored, slugs);
    await indexedTransaction(database, async (db) => {
      const current = await stillTaggedWith(db, version, await stillCurrent(db, group));
      await replaceTags(db, current, tags, stored.version, slugs);
    });
  }
  if (papers.length === 0) await pruneTaggerVersions(database, stored);
  return papers.map((paper) => paper.id);
}
