import type { Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import { type SearchQuery, wordsIn } from './query.ts';
import type { Scope } from './scope.ts';
import { exactQuery, formsOfWord, indexQuery, phraseQuery, tsquery } from './tsquery.ts';
import { certainPairs } from './word-pairs.ts';

/** Ranking reads every match, so a broad query is cut to its newest. That bounds its time. */
export const MAX_RESULTS = 500;
/** Beyond those, older papers count only for a match in the title or authors, up to this many. */
const MAX_HEADING_MATCHES = 150;

const FIRST_BAND = 1000;
/** A need for more means that matches are rare, and then reading them all is quicker than naming papers. */
const MOST_BANDED = 24_000;
/** As in the index of `paper_words`. */
const IDS_PER_BLOCK = 1024;
const MOST_BLOCKS = 64;

/** The blocks say no more than the ids, in a form that the index of words can use. */
function inBand(ids: number[]): RawBuilder<unknown> {
  const blocks = [...new Set(ids.map((id) => Math.floor(id / IDS_PER_BLOCK)))];
  const listed = sql`paper_id = any(${ids})`;
  if (blocks.length > MOST_BLOCKS) return listed;
  return sql`${listed} and array[paper_id / ${sql.lit(IDS_PER_BLOCK)}] && ${blocks}::integer[]`;
}

/**
 * Reads bands of papers from the newest date back, each as wide as the matches so far say that it must be.
 * Left to itself the planner guesses how common a phrase is, and a wrong guess reads the whole table.
 */
async function newestMatches(
  db: Database,
  { newest, allowed }: Scope,
  matches: RawBuilder<unknown>,
  wanted: number,
): Promise<number[]> {
  const matching = sql`select paper_id from paper_words where ${matches} and ${allowed}`;
  const found: number[] = [];
  for (let [read, width] = [0, FIRST_BAND]; read + width <= MOST_BANDED; ) {
    const band = await newest(read, width);
    const { rows } = await sql<{ paperId: number }>`${matching} and ${inBand(band)}`.execute(db);
    const ids = new Set(rows.map(({ paperId }) => paperId));
    found.push(...band.filter((id) => ids.has(id)));
    if (found.length >= wanted || band.length < width) return found.slice(0, wanted);
    read += width;
    width = Math.ceil((1.2 * (wanted - found.length + 5) * read) / (found.length + 2));
  }
  const { rows } = await sql<{ paperId: number }>`${matching}
    order by (select listed_on from papers where id = paper_id) desc nulls last, paper_id desc
    limit ${wanted}`.execute(db);
  return rows.map(({ paperId }) => paperId);
}

/** Conditions on `paper_words`. */
function matching(query: SearchQuery): Record<'anywhere' | 'inHeading', RawBuilder<unknown>> {
  const pairs = query.wanted.flatMap(([term, other]) =>
    term && !other && !term.name ? certainPairs(term.words.map(formsOfWord)) : [],
  );
  const likely = pairs.length > 0 ? sql`pairs @> ${pairs}::smallint[]` : sql`true`;
  // `is true` keeps the exact query from the index.
  const [words, exact] = [tsquery(indexQuery(query.wanted)), tsquery(exactQuery(query))];
  const isInWhole = sql`(whole @@ ${exact}) is true`;
  const isNotExcluded = query.unwanted.length > 0 ? isInWhole : sql`true`;
  return {
    anywhere: sql`whole @@ ${words} and ${likely} and ${isInWhole}`,
    inHeading: sql`heading @@ ${words} and (heading @@ ${exact}) is true and ${likely} and ${isNotExcluded}`,
  };
}

function rankOf(query: SearchQuery, typed: string): RawBuilder<unknown> {
  const exact = tsquery(exactQuery(query));
  // Words typed without quotes are most often a phrase all the same.
  const isSideBySide =
    query.wanted.length > 1 ? sql`whole @@ ${tsquery(phraseQuery(wordsIn(query.wanted)))}` : false;
  return sql`2 * (lower(title) = lower(${typed}))::integer + (${isSideBySide})::boolean::integer + case
    when heading @@ ${exact} then 1 + ts_rank(heading, ${exact}, 1)
    else ts_rank(whole, ${exact}) end`;
}

/** The best first, and more than `MAX_RESULTS` when there are more. A title that is `typed` leads. */
export async function rankedIds(
  db: Database,
  scope: Scope,
  query: SearchQuery,
  typed: string,
): Promise<number[]> {
  if (query.wanted.length === 0) return [];
  const { anywhere, inHeading } = matching(query);
  const ids = await newestMatches(db, scope, anywhere, MAX_RESULTS + 1);
  // Newer abstracts must not crowd out an older paper that has the words in its title or authors.
  if (ids.length > MAX_RESULTS)
    ids.push(...(await newestMatches(db, scope, inHeading, MAX_HEADING_MATCHES)));
  if (ids.length < 2) return ids;
  const { rows } = await sql<{ id: number }>`
    select id from papers join paper_words on paper_id = id
    where id = any(${ids}) and paper_id = any(${ids})
    order by ${rankOf(query, typed)} desc, listed_on desc nulls last, id desc`.execute(db);
  return rows.map(({ id }) => id);
}
