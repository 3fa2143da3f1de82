import type { Database, TopicTranslations } from '@offprint/database';
import { type Expression, type SqlBool, sql } from 'kysely';

export interface TopicCount {
  slug: string;
  name: string;
  translations: TopicTranslations;
  paperCount: number;
}

/** The topics of the papers that meet a condition, the largest first. */
export function countByTopic(db: Database, condition: Expression<SqlBool>): Promise<TopicCount[]> {
  return db
    .selectFrom('papers')
    .innerJoin('paperTopics', 'paperTopics.paperId', 'papers.id')
    .innerJoin('topics', 'topics.slug', 'paperTopics.topic')
    .select(['slug', 'name', 'translations', sql<number>`count(*)`.as('paperCount')])
    .where(condition)
    .where('retired', '=', false)
    .groupBy('slug')
    .orderBy('paperCount', 'desc')
    .orderBy('name')
    .execute();
}
