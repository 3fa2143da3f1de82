import { type Database, indexedTransaction } from '@offprint/database';
import { formsOf } from '@offprint/words';
import { type RawBuilder, sql } from 'kysely';
import { filtered, type PaperFilter } from '../browse.ts';
import { type SearchQuery, tellingWords } from './query.ts';
import { certainPairs } from './word-pairs.ts';

/** Ranking reads every match, so a broad query is cut to its newest. That bounds its time. */
export const MAX_RESULTS = 500;
/** Beyond those, older papers count only for a match in the title or authors, up to this many. */
const MAX_HEADING_MATCHES = 150;

const FIRST_BAND = 1000;
/** As in the index of `paper_words`. */
const IDS_PER_BLOCK = 1024;
/** A wider band means that matches are rare, and then reading them all is quicker than naming blocks. */
const MOST_BLOCKS = 64;

interface Found {
  paperId: number;
  rank: number;
  isInHeading: boolean;
}

/**
 * Each word in the singular or the plural, as a reader's keyword is. The database's stems alone keep
 * "LLM" from "LLMs". Plain words hold only letters and digits, so they need no escaping.
 */
function joined(words: string, operator: '&' | '<->'): RawBuilder<unknown> {
  const choices = words.split(' ').map((word) => `(${formsOf(word).join('|')})`);
  return sql`to_tsquery('offprint', ${choices.join(` ${operator} `)})`;
}

function asTsquery({ wanted, unwanted }: SearchQuery): RawBuilder<unknown> {
  const phrase = (words: string): RawBuilder<unknown> => joined(words, '<->');
  const parts = [...wanted.map(phrase), ...unwanted.map((words) => sql`(!! ${phrase(words)})`)];
  return sql`(${sql.join(parts, sql` && `)})`;
}

/** The blocks say the same as the range, in a form that the index of words can use. */
function idsBetween(above: number, top: number): RawBuilder<unknown> {
  const range = sql`paper_id > ${above} and paper_id <= ${top}`;
  const first = Math.floor(above / IDS_PER_BLOCK);
  const length = Math.floor(top / IDS_PER_BLOCK) - first + 1;
  if (length > MOST_BLOCKS) return range;
  const blocks = Array.from({ length }, (_, place) => first + place);
  return sql`${range} and array[paper_id / ${sql.lit(IDS_PER_BLOCK)}] && ${blocks}::integer[]`;
}

/**
 * Reads bands of ids downwards from `upTo`, each as wide as the matches so far say that it must be. Left
 * to itself the planner guesses how common a phrase is, and a wrong guess reads the whole table.
 */
async function newestMatches(
  db: Database,
  { matches, columns }: Record<'matches' | 'columns', RawBuilder<unknown>>,
  { upTo, wanted }: { upTo: number; wanted: number },
): Promise<Found[]> {
  const found: Found[] = [];
  for (let [top, band] = [upTo, FIRST_BAND]; top > 0 && found.length < wanted; ) {
    const above = Math.max(0, top - band);
    const { rows } = await sql<Found>`
      select paper_id, ${columns} from (
        select * from paper_words where ${idsBetween(above, top)} and ${matches}
        order by paper_id + 0 desc limit ${wanted - found.length}
      ) as newest`.execute(db);
    found.push(...rows);
    top = above;
    const idsPerMatch = (upTo - top) / (found.length + 2);
    band = Math.ceil(1.2 * (wanted - found.length + 5) * idsPerMatch);
  }
  return found;
}

/** Conditions on `paper_words`, and the columns of `Found`. */
function matching(
  query: SearchQuery,
  allowed: RawBuilder<unknown>,
): Record<'anywhere' | 'inHeading' | 'columns', RawBuilder<unknown>> {
  const tsquery = asTsquery(query);
  const pairs = query.wanted.flatMap(certainPairs);
  const likely = pairs.length > 0 ? sql`pairs @> ${pairs}::smallint[] and ${allowed}` : allowed;
  // The index is asked only for the telling words: `is true` keeps the exact query from it.
  const words = joined(tellingWords(query), '&');
  const isInWhole = sql`(whole @@ ${tsquery}) is true`;
  const isInHeading = sql`(heading @@ ${tsquery}) is true`;
  // Words typed without quotes are most often a phrase all the same.
  const isSideBySide =
    query.wanted.length > 1 ? sql`whole @@ ${joined(query.wanted.join(' '), '<->')}` : sql`false`;
  const isNotExcluded = query.unwanted.length > 0 ? isInWhole : sql`true`;
  return {
    anywhere: sql`whole @@ ${words} and ${likely} and ${isInWhole}`,
    inHeading: sql`heading @@ ${words} and ${isInHeading} and ${likely} and ${isNotExcluded}`,
    columns: sql`${isInHeading} as is_in_heading, (${isSideBySide})::integer + case
      when ${isInHeading} then 1 + ts_rank(heading, ${tsquery}, 1)
      else ts_rank(whole, ${tsquery}) end as rank`,
  };
}

/** The best first, and one more than `MAX_RESULTS` when there are more. */
export function rankedIds(
  database: Database,
  query: SearchQuery,
  filter: PaperFilter,
): Promise<number[]> {
  const { conditions = [], ...fields } = filter;
  const isFiltered = conditions.length > 0 || Object.values(fields).some(Boolean);
  const allowed = isFiltered
    ? sql`paper_id in ${filtered(database, filter).select('id')}`
    : sql`true`;
  const { anywhere, inHeading, columns } = matching(query, allowed);

  return indexedTransaction(database, async (db) => {
    await sql`set local max_parallel_workers_per_gather = 0`.execute(db);
    const newest = db.selectFrom('paperWords').select(({ fn }) => fn.max('paperId').as('id'));
    const newestId = (await newest.executeTakeFirst())?.id ?? 0;
    const found = await newestMatches(
      db,
      { matches: anywhere, columns },
      { upTo: newestId, wanted: MAX_RESULTS + 1 },
    );
    // Newer abstracts must not crowd out an older paper that has the words in its title or authors.
    if (found.length > MAX_RESULTS) {
      const upTo = Math.min(...found.map(({ paperId }) => paperId)) - 1;
      const wanted = MAX_HEADING_MATCHES - found.filter(({ isInHeading }) => isInHeading).length;
      found.push(...(await newestMatches(db, { matches: inHeading, columns }, { upTo, wanted })));
    }
    found.sort((a, b) => b.rank - a.rank || b.paperId - a.paperId);
    return found.slice(0, MAX_RESULTS + 1).map(({ paperId }) => paperId);
  });
}
