import type { Database, Tables } from '@offprint/database';
import {
  type Expression,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import { atVenue } from './conferences/conferences.ts';
import type { Paper } from './paper.ts';

export interface PaperFilter {
  /** Days, both included. With a source, they are the days on which that source listed the paper. */
  from?: string;
  to?: string;
  source?: string;
  /** A conference's name or slug, or any venue as its source wrote it. */
  venue?: string;
  /** Of the conference that `venue` names. */
  track?: string;
  /** Further conditions on `papers`, from packages that this one cannot import. */
  conditions?: Expression<SqlBool>[];
}

export interface Paging {
  offset: number;
  limit: number;
}

export interface PaperPage {
  papers: Paper[];
  total: number;
}

type PaperQuery = SelectQueryBuilder<Tables, 'papers', object>;

export function filtered(db: Database, filter: PaperFilter): PaperQuery {
  const { from = '0001-01-01', to = '9999-12-31', source, venue } = filter;
  const inRange = filter.from || filter.to ? sql`listed_on between ${from} and ${to}` : sql`true`;
  const listed = source
    ? sql<boolean>`papers.id in (
        select paper_id from listings
        where source = ${source} and standing <> 'revision' and ${inRange})`
    : sql<boolean>`${inRange}`;
  return db
    .selectFrom('papers')
    .where((where) => where.and([listed, ...(filter.conditions ?? [])]))
    .$if(venue !== undefined, (query) => query.where(atVenue(venue ?? '', filter.track)));
}

/** Within a span of days the most upvoted come first. With no span, the newest day does. */
export async function browsePapers(
  db: Database,
  filter: PaperFilter,
  { offset, limit }: Paging,
): Promise<PaperPage> {
  const query = filtered(db, filter);
  const byVotes = sql`upvotes desc nulls last`;
  const byDay = sql`listed_on desc nulls last`;
  const [first, second] = filter.from && filter.to ? [byVotes, byDay] : [byDay, byVotes];
  const ordered = query.selectAll().orderBy(first).orderBy(second).orderBy('id', 'desc');
  const [papers, { total }] = await Promise.all([
    ordered.offset(offset).limit(limit).execute(),
    query.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow(),
  ]);
  return { papers, total };
}

/** The nearest day with papers, from `day` itself onwards in one direction. */
export async function nearestDay(
  db: Database,
  day: string,
  direction: 'earlier' | 'later',
  filter: Omit<PaperFilter, 'from' | 'to'> = {},
): Promise<string | undefined> {
  const { source, ...rest } = filter;
  const [comparison, order] =
    direction === 'earlier'
      ? (['<=', 'desc nulls last'] as const)
      : (['>=', 'asc nulls first'] as const);
  const column = sql.ref<string>(source ? 'listings.listedOn' : 'papers.listedOn');
  const row = await filtered(db, rest)
    .$if(source !== undefined, (query) =>
      query
        .innerJoin('listings', 'listings.paperId', 'papers.id')
        .where('source', '=', source ?? '')
        .where('standing', '<>', 'revision'),
    )
    .select(column.as('day'))
    .where(column, comparison, day)
    .orderBy(sql`1 ${sql.raw(order)}`)
    .limit(1)
    .executeTakeFirst();
  return row?.day;
}

export async function papersPerDay(
  db: Database,
  filter: PaperFilter & { from: string; to: string },
): Promise<Map<string, number>> {
  const rows = await filtered(db, filter)
    .select([sql<string>`listed_on`.as('day'), sql<number>`count(*)`.as('count')])
    .groupBy('listedOn')
    .execute();
  return new Map(rows.map(({ day, count }) => [day, count]));
}

/** How many papers of some days each source listed, and each category holds. */
export async function countListed(
  db: Database,
  { from, to }: { from: string; to: string },
): Promise<Record<'sources' | 'categories', Map<string, number>>> {
  const count = async (names: RawBuilder<unknown>): Promise<Map<string, number>> => {
    const { rows } = await sql<{ name: string; papers: number }>`
      select name, count(*) as papers from papers, lateral (${names}) as named (name)
      where listed_on between ${from} and ${to} group by name`.execute(db);
    return new Map(rows.map(({ name, papers }) => [name, papers]));
  };
  return {
    sources: await count(sql`select distinct source from listings where paper_id = papers.id`),
    categories: await count(sql`select unnest(papers.categories)`),
  };
}

/** The ids of the newest papers that pass a filter. */
export async function newestIds(
  db: Database,
  filter: PaperFilter,
  limit: number,
  offset = 0,
): Promise<number[]> {
  const query = filtered(db, filter)
    .select('id')
    .orderBy(sql`listed_on desc nulls last`)
    .orderBy('id', 'desc');
  // One array is read several times quicker than thousands of rows.
  const { rows } = await sql<{ ids: number[] }>`
    select to_json(array${query.limit(limit).offset(offset)}) as ids`.execute(db);
  return rows[0]?.ids ?? [];
}
