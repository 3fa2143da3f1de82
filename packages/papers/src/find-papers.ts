import { among, type Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import { type Listing, parseArxivId } from '@offprint/sources';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Paper } from './paper.ts';

/** A condition on `listings` for text that names one paper: our id, an arXiv id, a DOI or a link. */
function listingNamedBy(reference: string): Expression<SqlBool> | undefined {
  const text = reference.trim();
  const arxivId = parseArxivId(text)?.id;
  if (arxivId) return sql`arxiv_id = ${arxivId}`;
  const id = text.match(/^(?:https?:\/\/[^/]+\/papers\/)?(\d{1,9})$/)?.[1];
  // Other sites number their papers too, so a listing's own link comes before our id.
  if (id)
    return sql`id = coalesce((select min(id) from listings where url = ${text}), ${Number(id)})`;
  const doi = text.match(/^(?:doi:\s*|https?:\/\/(?:dx\.)?doi\.org\/)?(10\.\d{4,9}\/\S+)$/i)?.[1];
  if (doi) return sql`doi is not null and lower(doi) = ${doi.toLowerCase()}`;
  return /^https?:\/\/\S+$/.test(text) ? sql`url = ${text}` : undefined;
}

export async function findPaper(db: Database, reference: string): Promise<Paper | undefined> {
  const condition = listingNamedBy(reference);
  if (!condition) return undefined;
  return db
    .selectFrom('papers')
    .selectAll()
    .where('id', 'in', db.selectFrom('listings').select('paperId').where(condition))
    .orderBy('id')
    .executeTakeFirst();
}

/** The ids of the papers that any of these name. */
export async function papersKnownAs(db: Database, references: string[]): Promise<number[]> {
  const queries = references
    .flatMap((reference) => listingNamedBy(reference) ?? [])
    .map(
      (condition) => sql`select paper_id from listings where paper_id is not null and ${condition}`,
    );
  if (queries.length === 0) return [];
  const query = sql<{ paperId: number }>`${sql.join(queries, sql` union `)} order by 1`;
  return [...new Set((await query.execute(db)).rows.map(({ paperId }) => paperId))];
}

export async function requirePaper(db: Database, reference: string): Promise<Paper> {
  const paper = await findPaper(db, reference);
  if (paper) return paper;
  throw new UserError(
    say('No stored paper is known as "{reference}". Give its id, arXiv id or DOI', { reference }),
  );
}

/** In the order of `ids`, leaving out any that are gone. */
export async function papersById(db: Database, ids: number[]): Promise<Paper[]> {
  const papers = await db.selectFrom('papers').selectAll().where(among('id', ids)).execute();
  const byId = new Map(papers.map((paper) => [paper.id, paper]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** The paper that each listing now belongs to. */
export async function papersOfListings(db: Database, ids: number[]): Promise<Map<number, Paper>> {
  const rows = await db
    .selectFrom('listings')
    .innerJoin('papers', 'papers.id', 'listings.paperId')
    .selectAll('papers')
    .select('listings.id as listingId')
    .where(among('listings.id', ids))
    .execute();
  return new Map(rows.map(({ listingId, ...paper }) => [listingId, paper]));
}

export function listingsOf(db: Database, paperId: number): Promise<Listing[]> {
  return db
    .selectFrom('listings')
    .selectAll()
    .where('paperId', '=', paperId)
    .orderBy('id')
    .execute();
}

export async function countPapers(db: Database): Promise<number> {
  const query = db.selectFrom('papers').select(sql<number>`count(*)`.as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

/** When each paper first came here, by id. */
export async function firstSeenTimes(db: Database, ids: number[]): Promise<Map<number, Date>> {
  const query = db.selectFrom('listings').select(['id', 'firstSeenAt']).where(among('id', ids));
  return new Map((await query.execute()).map(({ id, firstSeenAt }) => [id, firstSeenAt]));
}
