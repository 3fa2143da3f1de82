import type { Database } from '@offprint/database';
import { type Expression, type SqlBool, sql } from 'kysely';
import { authorKeys, otherWayRound, soughtKeys } from '../matching/name-keys.ts';
import { anyOf, matchedQueries, tsquery } from './tsquery.ts';

const MOST_OFFERED = 12;
/** The sought names are the commonest among a search's many papers, and a few papers have no more. */
const MOST_COMPARED = 400;

/** Whether any paper of the archive has an author of this name, read as it is written. */
export async function isAuthor(db: Database, name: string): Promise<boolean> {
  const keys = soughtKeys(name);
  return keys.length > 0 && (await matchedQueries(db, 'heading', [anyOf(keys)])).size > 0;
}

/** A condition on `papers`: those that a reader who follows this name would be sent. */
export async function byAuthor(db: Database, name: string): Promise<Expression<SqlBool>> {
  const keys = soughtKeys((await isAuthor(db, name)) ? name : (otherWayRound(name) ?? name));
  if (keys.length === 0) return sql`false`;
  return sql`papers.id in (select paper_id from paper_words where heading @@ ${tsquery(anyOf(keys))})`;
}

/** The authors of these papers whom the names may mean, as the papers write them. Those with the most come first. */
export async function authorsCalled(
  db: Database,
  names: string[],
  paperIds: number[],
): Promise<string[]> {
  if (names.length === 0) return [];
  const { rows } = await sql<{ author: string }>`
    select author from papers, unnest(authors) as author where id = any(${paperIds})
    group by author order by count(*) desc, author limit ${MOST_COMPARED}`.execute(db);
  const keys = new Set(names.flatMap(soughtKeys));
  return rows
    .map(({ author }) => author)
    .filter((author) => authorKeys(author).some((key) => keys.has(key)))
    .slice(0, MOST_OFFERED);
}
