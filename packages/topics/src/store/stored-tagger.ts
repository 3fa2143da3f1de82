import { createHash } from 'node:crypto';
import { among, type Database } from '@offprint/database';
import { type Paper, papersById } from '@offprint/papers';
import { sql } from 'kysely';
import type { TopicDefinition } from '../definitions/topic-file.ts';
import type { TopicLabel } from '../tagger/labels.ts';
import { createTagger, type Tagger } from '../tagger/tagger.ts';
import { listTopics } from './topics.ts';

export interface Correction {
  topic: string;
  paperId: number;
  applies: boolean;
}

/** The tagger that the stored topics, their examples and operators' corrections make. */
export interface StoredTagger {
  tagger: Tagger;
  corrections: Correction[];
  /** Changes whenever some paper's tags could. */
  version: string;
  /** By slug, the same for one topic's tags. */
  topicVersions: Map<string, string>;
}

function examplePapers(db: Database, topics: TopicDefinition[]): Promise<Paper[]> {
  const ids = topics.flatMap((topic) => topic.examples);
  return db.selectFrom('papers').selectAll().where(among('arxivId', ids)).orderBy('id').execute();
}

/** Example papers that are not stored, and so teach nothing yet. */
export async function missingExamples(db: Database, topics: TopicDefinition[]): Promise<string[]> {
  const stored = new Set((await examplePapers(db, topics)).map((paper) => paper.arxivId));
  return [...new Set(topics.flatMap((topic) => topic.examples))].filter((id) => !stored.has(id));
}

/** Not a join: with no statistics on so small a table, the planner would read every paper for it. */
async function correctedPapers(db: Database): Promise<(Correction & Paper)[]> {
  const rows = await db
    .selectFrom('topicCorrections')
    .select(['topic', 'applies'])
    .select(sql<number>`(select paper_id from listings where id = listing_id)`.as('paperId'))
    .orderBy('listingId')
    .orderBy('topic')
    .execute();
  const papers = await papersById(
    db,
    rows.map((row) => row.paperId),
  );
  const byId = new Map(papers.map((paper) => [paper.id, paper]));
  return rows.flatMap((row) => {
    const paper = byId.get(row.paperId);
    return paper ? { ...paper, ...row } : [];
  });
}

export async function loadLabels(
  db: Database,
  topics: TopicDefinition[],
): Promise<{ labels: Map<string, TopicLabel[]>; corrections: Correction[] }> {
  const examples = await examplePapers(db, topics);
  const corrected = await correctedPapers(db);
  const labelsOf = (topic: TopicDefinition): TopicLabel[] =>
    [
      ...examples
        .filter((paper) => topic.examples.includes(paper.arxivId ?? ''))
        .map((paper) => ({ ...paper, applies: true })),
      ...corrected.filter((correction) => correction.topic === topic.slug),
    ].map(({ title, abstract, applies }) => ({ paper: { title, abstract }, applies }));
  return {
    labels: new Map(topics.map((topic) => [topic.slug, labelsOf(topic)])),
    corrections: corrected
      .filter((correction) => topics.some(({ slug }) => slug === correction.topic))
      .map(({ topic, paperId, applies }) => ({ topic, paperId, applies })),
  };
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

/**
 * Returns a function that gives the current tagger, and builds one only when something changed. It
 * records what each tagger is made of, so that a later one can tell which topics differ.
 */
export function createTaggerLoader(db: Database): () => Promise<StoredTagger> {
  let last: { inputs: string; stored: StoredTagger } | undefined;
  return async () => {
    const topics = (await listTopics(db)).map(({ problem: _problem, ...topic }) => topic);
    const { labels, corrections } = await loadLabels(db, topics);
    const inputs = hash([topics, [...labels], corrections]);
    if (last?.inputs !== inputs) {
      const tagger = createTagger(topics, labels);
      const version = hash([[...tagger.versions].sort(), corrections]);
      const topicVersions = new Map(
        [...tagger.versions].map(([slug, own]) => [
          slug,
          hash([own, corrections.filter(({ topic }) => topic === slug)]),
        ]),
      );
      await db
        .insertInto('taggerVersions')
        .values({ version, topics: JSON.stringify([...topicVersions]) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      last = { inputs, stored: { tagger, corrections, version, topicVersions } };
    }
    return last.stored;
  };
}

/** The slugs that were changed, added or removed since a version. Undefined if that is not on record. */
export async function topicsChangedSince(
  db: Database,
  version: string,
  { topicVersions: now }: StoredTagger,
): Promise<string[] | undefined> {
  const query = db.selectFrom('taggerVersions').select('topics').where('version', '=', version);
  const row = await query.executeTakeFirst();
  if (!row) return undefined;
  const then = new Map(row.topics);
  return [...new Set([...then.keys(), ...now.keys()])].filter(
    (slug) => then.get(slug) !== now.get(slug),
  );
}

/** Forgets the earlier taggers that no paper's tags come from. */
export async function pruneTaggerVersions(db: Database, { version }: StoredTagger): Promise<void> {
  await sql`
    delete from tagger_versions as old
    where version <> ${version} and not exists (select from taggings where version = old.version)
  `.execute(db);
}

/** An operator's word on one paper. It overrules the tagger at once, and teaches it. */
export async function correctTag(
  database: Database,
  paper: Paper,
  topic: string,
  applies: boolean,
): Promise<void> {
  await database.transaction().execute(async (db) => {
    const listings = db.selectFrom('listings').select('id').where('paperId', '=', paper.id);
    await db
      .deleteFrom('topicCorrections')
      .where('topic', '=', topic)
      .where('listingId', 'in', listings)
      .execute();
    await db
      .insertInto('topicCorrections')
      .values({ topic, listingId: paper.leadListingId, applies })
      .execute();
    await db
      .deleteFrom('paperTopics')
      .where('paperId', '=', paper.id)
      .where('topic', '=', topic)
      .execute();
    const tag = { paperId: paper.id, topic, score: 1, phrases: [], isRetag: false };
    if (applies) await db.insertInto('paperTopics').values(tag).execute();
  });
}
