import { groupBy } from '@offprint/collections';
import {
  among,
  type Database,
  type PaperTopicsTable,
  type TopicTranslations,
} from '@offprint/database';
import { type Expression, type SqlBool, sql } from 'kysely';

export interface PaperTag extends PaperTopicsTable {
  name: string;
  translations: TopicTranslations;
}

/** By paper id, each paper's surest topic first. */
export async function tagsOf(db: Database, paperIds: number[]): Promise<Map<number, PaperTag[]>> {
  const tags = await db
    .selectFrom('paperTopics')
    .innerJoin('topics', 'topics.slug', 'paperTopics.topic')
    .selectAll('paperTopics')
    .select(['topics.name', 'topics.translations'])
    .where(among('paperId', paperIds))
    .where('retired', '=', false)
    .orderBy('score', 'desc')
    .orderBy('topic')
    .execute();
  return groupBy(tags, (tag) => tag.paperId);
}

/** A condition on `papers`. */
export function inTopics(slugs: string[]): Expression<SqlBool> {
  return sql`papers.id in (select paper_id from paper_topics where topic = any(${slugs}))`;
}

/** How many papers each topic had between two days, both included. */
export async function topicVolumes(
  db: Database,
  from: string,
  to: string,
): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('paperTopics')
    .innerJoin('papers', 'papers.id', 'paperTopics.paperId')
    .select(['topic', sql<number>`count(*)`.as('count')])
    .where('listedOn', '>=', from)
    .where('listedOn', '<=', to)
    .groupBy('topic')
    .execute();
  return new Map(rows.map(({ topic, count }) => [topic, count]));
}

/** Changes whenever a new paper is tagged, so that what is worked out from the store can be cached. */
export async function newestTaggedId(db: Database): Promise<number> {
  const query = db.selectFrom('taggings').select(({ fn }) => fn.max('paperId').as('id'));
  return (await query.executeTakeFirst())?.id ?? 0;
}
