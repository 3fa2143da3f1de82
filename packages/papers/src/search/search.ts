import type { Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import { filtered, type Paging, type PaperFilter, type PaperPage } from '../browse.ts';
import { findPaper, papersById } from '../find-papers.ts';
import type { Paper } from '../paper.ts';
import { findMatches, type Span } from './highlight.ts';
import { parseQuery, type SearchQuery } from './query.ts';
import { findWords } from './words.ts';

/** Ranking reads every match, so a broad query is cut to its newest. That bounds its time. */
export const MAX_RESULTS = 1000;

export interface SearchPage extends PaperPage {
  /** There are more matches than `total`. */
  isCut: boolean;
  /** Finds the query in the title, abstract or an author of a paper on this page. */
  matchesIn(text: string): Span[];
}

function asTsquery({ wanted, unwanted }: SearchQuery): RawBuilder<unknown> {
  const phrase = (words: string): RawBuilder<unknown> =>
    sql`phraseto_tsquery('offprint', ${words})`;
  const parts = [...wanted.map(phrase), ...unwanted.map((words) => sql`(!! ${phrase(words)})`)];
  return sql`(${sql.join(parts, sql` && `)})`;
}

/** The database does the stemming, so that what is highlighted is exactly what matched. */
async function highlighter(
  db: Database,
  query: SearchQuery,
  papers: Paper[],
): Promise<SearchPage['matchesIn']> {
  const terms = query.wanted.map((term) => term.split(' '));
  const beginnings = new Set(terms.flat().map((word) => word.slice(0, 2)));
  const texts = papers.flatMap((paper) => [paper.title, paper.abstract ?? '', ...paper.authors]);
  const words = [...terms.flat(), ...findWords(texts.join(' ')).map((word) => word.plain)];
  const likely = words.filter((word) => beginnings.has(word.slice(0, 2)) && /^[a-z]+$/.test(word));
  const { rows } = await sql<{ word: string; stem: string }>`
    select word, (ts_lexize('offprint_stems', word))[1] as stem
    from unnest(${[...new Set(likely)]}::text[]) as word`.execute(db);
  const stems = new Map(rows.map(({ word, stem }) => [word, stem]));
  const stemOf = (word: string): string => stems.get(word) ?? word;
  const stemmed = terms.map((term) => term.map(stemOf));
  return (text) => findMatches(text, stemmed, stemOf);
}

async function rankedIds(db: Database, query: SearchQuery, filter: PaperFilter): Promise<number[]> {
  const tsquery = asTsquery(query);
  const { conditions = [], ...fields } = filter;
  const isFiltered = conditions.length > 0 || Object.values(fields).some(Boolean);
  const allowed = isFiltered ? sql`paper_id in ${filtered(db, filter).select('id')}` : sql`true`;
  const newest = (matches: RawBuilder<unknown>, rank: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`select paper_id, ${rank} as rank from paper_words where ${matches} and ${allowed}
      order by paper_id desc limit ${MAX_RESULTS + 1}`;
  // Titles and authors are searched apart, or newer abstracts could crowd out the very paper sought.
  const inHeading = newest(
    query.unwanted.length > 0
      ? sql`heading @@ ${tsquery} and whole @@ ${tsquery}`
      : sql`heading @@ ${tsquery}`,
    sql`1 + ts_rank(heading, ${tsquery}, 1)`,
  );
  const anywhere = newest(sql`whole @@ ${tsquery}`, sql`ts_rank(whole, ${tsquery})`);
  const { rows } = await sql<{ paperId: number }>`
    select paper_id from ((${inHeading}) union all (${anywhere})) as found
    group by paper_id order by max(rank) desc, paper_id desc limit ${MAX_RESULTS + 1}`.execute(db);
  return rows.map((row) => row.paperId);
}

/** Text that is a paper's arXiv id, DOI or link finds that paper alone. */
export async function searchPapers(
  db: Database,
  text: string,
  filter: PaperFilter,
  { offset, limit }: Paging,
): Promise<SearchPage> {
  const query = parseQuery(text);
  const named = /^\s*\d+\s*$/.test(text) ? undefined : await findPaper(db, text);
  if (named || query.wanted.length === 0) {
    const found = named ? [named] : [];
    return { papers: found.slice(offset), total: found.length, isCut: false, matchesIn: () => [] };
  }
  const ids = await rankedIds(db, query, filter);
  const papers = await papersById(db, ids.slice(0, MAX_RESULTS).slice(offset, offset + limit));
  return {
    papers,
    total: Math.min(ids.length, MAX_RESULTS),
    isCut: ids.length > MAX_RESULTS,
    matchesIn: await highlighter(db, query, papers),
  };
}
