import { type Database, indexedTransaction } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import { filtered, type PaperFilter } from '../browse.ts';
import { type SearchQuery, tellingWords } from './query.ts';
import { wordPairs } from './words.ts';

/** Ranking reads every match, so a broad query is cut to its newest. That bounds its time. */
export const MAX_RESULTS = 500;
/** Beyond those, older papers count only for a match in the title or authors, up to this many. */
const MAX_HEADING_MATCHES = 150;

const FIRST_BAND = 1000;

interface Found {
  paperId: number;
  rank: number;
}

function asTsquery({ wanted, unwanted }: SearchQuery): RawBuilder<unknown> {
  const phrase = (words: string): RawBuilder<unknown> =>
    sql`phraseto_tsquery('offprint', ${words})`;
  const parts = [...wanted.map(phrase), ...unwanted.map((words) => sql`(!! ${phrase(words)})`)];
  return sql`(${sql.join(parts, sql` && `)})`;
}

/**
 * Reads bands of ids downwards from `upTo`, each as wide as the matches so far say that it must be. Left
 * to itself the planner guesses how common a phrase is, and a wrong guess reads the whole table.
 */
async function newestMatches(
  db: Database,
  { matches, rank }: Record<'matches' | 'rank', RawBuilder<unknown>>,
  { upTo, wanted }: { upTo: number; wanted: number },
): Promise<Found[]> {
  const found: Found[] = [];
  for (let [top, band] = [upTo, FIRST_BAND]; top > 0 && found.length < wanted; ) {
    const above = Math.max(0, top - band);
    const { rows } = await sql<Found>`
      select paper_id, ${rank} as rank from (
        select * from paper_words where paper_id > ${above} and paper_id <= ${top} and ${matches}
        order by paper_id + 0 desc limit ${wanted - found.length}
      ) as newest`.execute(db);
    found.push(...rows);
    top = above;
    const idsPerMatch = (upTo - top) / (found.length + 2);
    band = Math.ceil(1.2 * (wanted - found.length + 5) * idsPerMatch);
  }
  return found;
}

/** The best first, and one more than `MAX_RESULTS` when there are more. */
export function rankedIds(
  database: Database,
  query: SearchQuery,
  filter: PaperFilter,
): Promise<number[]> {
  const tsquery = asTsquery(query);
  const { conditions = [], ...fields } = filter;
  const isFiltered = conditions.length > 0 || Object.values(fields).some(Boolean);
  const allowed = isFiltered
    ? sql`paper_id in ${filtered(database, filter).select('id')}`
    : sql`true`;
  const pairs = query.wanted.flatMap(wordPairs);
  const likely = pairs.length > 0 ? sql`pairs @> ${pairs}::smallint[] and ${allowed}` : allowed;
  // The index is asked only for the telling words: `is true` keeps the exact query from it.
  const words = sql`plainto_tsquery('offprint', ${tellingWords(query)})`;
  // Where every term is a phrase, its pairs narrow it far better than its words.
  const hasWords = query.wanted.every((term) => term.includes(' '))
    ? sql`true`
    : sql`whole @@ ${words}`;
  const inWhole = sql`${hasWords} and ${likely} and (whole @@ ${tsquery}) is true`;
  const inHeading = sql`heading @@ ${words} and (heading @@ ${tsquery}) is true`;
  const headingRank = sql`1 + ts_rank(heading, ${tsquery}, 1)`;

  return indexedTransaction(database, async (db) => {
    await sql`set local max_parallel_workers_per_gather = 0`.execute(db);
    const newest = db.selectFrom('paperWords').select(({ fn }) => fn.max('paperId').as('id'));
    const newestId = (await newest.executeTakeFirst())?.id ?? 0;
    const rank = sql`case when ${inHeading} then ${headingRank} else ts_rank(whole, ${tsquery}) end`;
    const found = await newestMatches(
      db,
      { matches: inWhole, rank },
      { upTo: newestId, wanted: MAX_RESULTS + 1 },
    );
    // Newer abstracts must not crowd out an older paper that has the words in its title or authors.
    if (found.length > MAX_RESULTS) {
      const matches = sql`${inHeading} and ${query.unwanted.length > 0 ? inWhole : likely}`;
      const upTo = Math.min(...found.map(({ paperId }) => paperId)) - 1;
      const wanted = MAX_HEADING_MATCHES - found.filter((each) => each.rank >= 1).length;
      found.push(...(await newestMatches(db, { matches, rank: headingRank }, { upTo, wanted })));
    }
    found.sort((a, b) => b.rank - a.rank || b.paperId - a.paperId);
    return found.slice(0, MAX_RESULTS + 1).map(({ paperId }) => paperId);
  });
}
