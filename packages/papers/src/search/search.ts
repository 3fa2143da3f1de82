import type { Database } from '@offprint/database';
import { findWords, formsOf } from '@offprint/words';
import { sql } from 'kysely';
import type { Paging, PaperFilter, PaperPage } from '../browse.ts';
import { findPaper, papersById } from '../find-papers.ts';
import type { Paper } from '../paper.ts';
import { findMatches, type Span } from './highlight.ts';
import { parseQuery, type SearchQuery } from './query.ts';
import { MAX_RESULTS, rankedIds } from './ranked-ids.ts';

export interface SearchPage extends PaperPage {
  /** There are more matches than `total`. */
  isCut: boolean;
  /** Finds the query in the title, abstract or an author of a paper on this page. */
  matchesIn(text: string): Span[];
}

/** The database does the stemming, so that what is highlighted is exactly what matched. */
async function highlighter(
  db: Database,
  query: SearchQuery,
  papers: Paper[],
): Promise<SearchPage['matchesIn']> {
  const terms = query.wanted.map((term) => term.split(' ').map(formsOf));
  const beginnings = new Set(terms.flat(2).map((word) => word.slice(0, 2)));
  const texts = papers.flatMap((paper) => [paper.title, paper.abstract ?? '', ...paper.authors]);
  const words = [...terms.flat(2), ...findWords(texts.join(' ')).map((word) => word.plain)];
  const likely = words.filter((word) => beginnings.has(word.slice(0, 2)) && /^[a-z]+$/.test(word));
  const { rows } = await sql<{ word: string; stem: string }>`
    select word, (ts_lexize('offprint_stems', word))[1] as stem
    from unnest(${[...new Set(likely)]}::text[]) as word`.execute(db);
  const stems = new Map(rows.map(({ word, stem }) => [word, stem]));
  const stemOf = (word: string): string => stems.get(word) ?? word;
  const stemmed = terms.map((term) => term.map((forms) => forms.map(stemOf)));
  return (text) => findMatches(text, stemmed, stemOf);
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
