import type { Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import { type Clause, type SearchQuery, type Term, wordsIn } from './query.ts';
import type { Scope } from './scope.ts';
import {
  allOf,
  anyOf,
  exactQuery,
  formsOfWord,
  indexQuery,
  phraseQuery,
  tsquery,
  type WordsColumn,
} from './tsquery.ts';
import { certainPairs } from './word-pairs.ts';

/** Beyond the newest, older papers count only for a match in the title or authors, up to this many. */
const MAX_HEADING_MATCHES = 150;

/** Two authors leave so few papers that reading them is quicker than looking up a third. */
const NAMES_ASKED = 2;

const FIRST_BAND = 1000;
/** A need for a wider one means that matches are rare, and then reading them all is quicker than naming papers. */
const WIDEST_BAND = 32_000;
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

function likelyPairs({ words }: Term): number[] {
  return certainPairs(words.map(formsOfWord));
}

/** What the indexes can say of a query: a condition that every match meets. */
function mayMatch(column: WordsColumn, wanted: Clause[]): RawBuilder<unknown> {
  const has = (query: string, pairs: number[] = []): RawBuilder<unknown> => {
    const words = sql`${sql.ref(column)} @@ ${tsquery(query)}`;
    return pairs.length > 0 ? sql`(${words} and pairs @> ${pairs}::smallint[])` : words;
  };
  const plain = wanted.filter((clause) => clause.every(({ name }) => !name));
  const words = allOf(plain.map((clause) => anyOf(clause.map(indexQuery))));
  const pairs = plain.flatMap(([term, other]) => (term && !other ? likelyPairs(term) : []));
  // Far more papers have both "Wei" and "Li" than have Wei Li, so a name's words need their pair.
  const named = wanted
    .filter((clause) => !plain.includes(clause))
    .slice(0, NAMES_ASKED)
    .map((clause) => {
      const asWords = clause.map((term) =>
        has(indexQuery({ ...term, name: undefined }), likelyPairs(term)),
      );
      const keys = anyOf(clause.filter(({ name }) => name).map(indexQuery));
      return sql`(${sql.join([has(keys), ...asWords], sql` or `)})`;
    });
  return sql.join([...(plain.length > 0 ? [has(words, pairs)] : []), ...named], sql` and `);
}

/** Conditions on `paper_words`. `is true` keeps the exact query from the index. */
function matching(
  column: WordsColumn,
  query: SearchQuery,
): Record<'isMatch' | 'indexed', RawBuilder<unknown>> {
  const columns = new Set([column, query.unwanted.length > 0 ? 'whole' : column]);
  const exact = [...columns].map(
    (each) => sql`(${sql.ref(each)} @@ ${tsquery(exactQuery(query))}) is true`,
  );
  const isMatch = sql.join(exact, sql` and `);
  return { isMatch, indexed: sql`${mayMatch(column, query.wanted)} and ${isMatch}` };
}

/**
 * Reads bands of papers from the newest date back, each as wide as the matches so far say that it must be.
 * Left to itself the planner guesses how common a phrase is, and a wrong guess reads the whole table.
 */
async function newestMatches(
  db: Database,
  { newest, allowed, isNarrow }: Scope,
  { isMatch, indexed }: ReturnType<typeof matching>,
  wanted: number,
): Promise<number[]> {
  const select = sql`select paper_id from paper_words`;
  const found: number[] = [];
  for (let [read, width] = [0, FIRST_BAND]; width <= WIDEST_BAND; ) {
    const band = await newest(read, width);
    const within = isNarrow
      ? sql`paper_id = any(${band}) and ${isMatch}`
      : sql`${inBand(band)} and ${indexed} and ${allowed}`;
    const { rows } = await sql<{ paperId: number }>`${select} where ${within}`.execute(db);
    const ids = new Set(rows.map(({ paperId }) => paperId));
    found.push(...band.filter((id) => ids.has(id)));
    if (found.length >= wanted || band.length < width) return found.slice(0, wanted);
    read += width;
    width = Math.ceil((1.2 * (wanted - found.length + 5) * read) / (found.length + 2));
  }
  const { rows } = await sql<{ paperId: number }>`${select} where ${indexed} and ${allowed}
    order by (select listed_on from papers where id = paper_id) desc nulls last, paper_id desc
    limit ${wanted}`.execute(db);
  return rows.map(({ paperId }) => paperId);
}

/** Some papers whose title and authors alone match. With `text`, those whose title holds that sign for sign. */
export async function headingMatches(
  db: Database,
  { allowed }: Pick<Scope, 'allowed'>,
  query: SearchQuery,
  text = '',
): Promise<number[]> {
  const { rows } = await sql<{ paperId: number }>`
    select paper_id from paper_words where ${matching('heading', query).indexed} and ${allowed}
      and (select strpos(lower(title), lower(${text})) > 0 from papers where id = paper_id)
    order by paper_id + 0 desc limit ${MAX_HEADING_MATCHES}`.execute(db);
  return rows.map(({ paperId }) => paperId);
}

/** A paper is cited by its first author. */
function isByFirstAuthor({ wanted }: SearchQuery): RawBuilder<unknown> {
  const words = wanted.flat().find(({ name, isAuthor }) => name || isAuthor)?.words;
  if (!words) return sql`false`;
  const parts = words.map(({ plain }) => (plain.length === 1 ? `${plain}:*` : plain));
  return sql`coalesce(to_tsvector('offprint', authors[1]) @@ ${tsquery(allOf(parts))}, false)`;
}

function rankOf(query: SearchQuery, typed: string): RawBuilder<unknown> {
  const exact = tsquery(exactQuery(query));
  // Words typed without quotes are most often a phrase all the same.
  const isSideBySide =
    query.wanted.length > 1 ? sql`whole @@ ${tsquery(phraseQuery(wordsIn(query.wanted)))}` : false;
  return sql`2 * (lower(title) = lower(${typed}))::integer + (${isSideBySide})::boolean::integer
    + 0.5 * (${isByFirstAuthor(query)})::integer + case
    when heading @@ ${exact} then 1 + ts_rank(heading, ${exact}, 1)
    else ts_rank(whole, ${exact}) end`;
}

/** The best first, and more than `scope.most` when there are more. A title that is `typed` leads. */
export async function rankedIds(
  db: Database,
  scope: Scope,
  query: SearchQuery,
  typed: string,
): Promise<number[]> {
  if (query.wanted.length === 0) return [];
  const ids = await newestMatches(db, scope, matching('whole', query), scope.most + 1);
  // Newer abstracts must not crowd out an older paper that has the words in its title or authors.
  if (ids.length > scope.most)
    ids.push(...(await newestMatches(db, scope, matching('heading', query), MAX_HEADING_MATCHES)));
  if (ids.length < 2) return ids;
  const { rows } = await sql<{ id: number }>`
    select id from papers join paper_words on paper_id = id
    where id = any(${ids}) and paper_id = any(${ids})
    order by ${rankOf(query, typed)} desc, listed_on desc nulls last, id desc`.execute(db);
  return rows.map(({ id }) => id);
}
