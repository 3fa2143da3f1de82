import type { Database } from '@offprint/database';
import { type Expression, type SqlBool, sql } from 'kysely';
import { otherWayRound, soughtKeys } from '../matching/name-keys.ts';
import { anyOf, matchedQueries, tsquery } from './tsquery.ts';

/** A condition on `papers`: those that a reader who follows this name would be sent. */
export async function byAuthor(db: Database, name: string): Promise<Expression<SqlBool>> {
  const queries = [name, otherWayRound(name) ?? name]
    .map(soughtKeys)
    .flatMap((keys) => (keys.length > 0 ? anyOf(keys) : []));
  const known = await matchedQueries(db, 'heading', queries);
  const query = queries.find((each) => known.has(each));
  if (!query) return sql`false`;
  return sql`papers.id in (select paper_id from paper_words where heading @@ ${tsquery(query)})`;
}
