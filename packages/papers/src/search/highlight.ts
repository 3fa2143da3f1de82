import type { Database } from '@offprint/database';
import { findWords, plainWords } from '@offprint/words';
import { sql } from 'kysely';
import { authorKeys, soughtKeys } from '../matching/name-keys.ts';
import type { Paper } from '../paper.ts';
import type { SearchQuery } from './query.ts';
import { formsOfWord } from './tsquery.ts';

/** Where a search matched, as offsets into a text: from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** The spans of `text` that match a term. Each term is a run of words, each with the stems it may have. */
function findMatches(text: string, terms: string[][][], stemOf: (plain: string) => string): Span[] {
  const words = findWords(text);
  const stems = words.map((word) => stemOf(word.plain));
  const openings = new Set(terms.flatMap(([forms = []]) => forms));
  const spans: Span[] = [];
  for (const [at, { start }] of words.entries()) {
    if (!openings.has(stems[at] ?? '')) continue;
    const matching = terms.filter((term) =>
      term.every((forms, i) => forms.includes(stems[at + i] ?? '')),
    );
    const end = words[at + Math.max(0, ...matching.map((term) => term.length)) - 1]?.end;
    if (matching.length === 0 || end === undefined) continue;
    const last = spans.at(-1);
    if (last && start <= last.end + 1) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  return spans;
}

/** The authors of these papers whom a query names, each as a run of words. */
function namedAuthors({ wanted }: SearchQuery, papers: Paper[]): string[][][] {
  const keys = new Set(wanted.flat().flatMap(({ name }) => (name ? soughtKeys(name) : [])));
  if (keys.size === 0) return [];
  return [...new Set(papers.flatMap(({ authors }) => authors))]
    .filter((author) => authorKeys(author).some((key) => keys.has(key)))
    .map((author) => findWords(author).map(({ plain }) => [plain]));
}

/** The database does the stemming, so that what is highlighted is exactly what matched. */
export async function highlighter(
  db: Database,
  query: SearchQuery,
  papers: Paper[],
): Promise<(text: string) => Span[]> {
  const typed = query.wanted.flat().map(({ words }) => words.map(formsOfWord));
  if (typed.length === 0 || papers.length === 0) return () => [];
  const terms = [...typed, ...namedAuthors(query, papers)];
  const beginnings = new Set(terms.flat(2).map((word) => word.slice(0, 2)));
  const texts = papers.flatMap((paper) => [paper.title, paper.abstract ?? '', ...paper.authors]);
  const words = [...terms.flat(2), ...plainWords(texts.join(' ')).split(' ')];
  const likely = words.filter((word) => beginnings.has(word.slice(0, 2)) && /^[a-z]+$/.test(word));
  const { rows } = await sql<{ word: string; stem: string }>`
    select word, (ts_lexize('offprint_stems', word))[1] as stem
    from unnest(${[...new Set(likely)]}::text[]) as word`.execute(db);
  const stems = new Map(rows.map(({ word, stem }) => [word, stem]));
  const stemOf = (word: string): string => stems.get(word) ?? word;
  const stemmed = terms.map((term) => term.map((forms) => forms.map(stemOf)));
  return (text) => findMatches(text, stemmed, stemOf);
}
