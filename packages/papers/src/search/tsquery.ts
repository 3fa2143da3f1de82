import type { Database } from '@offprint/database';
import { FILLER_WORDS, plainWords, spellingsOf, transliterate } from '@offprint/words';
import { type RawBuilder, sql } from 'kysely';
import { familyKey, soughtKeys } from '../matching/name-keys.ts';
import type { Clause, QueryWord, SearchQuery, Term } from './query.ts';

// Queries in PostgreSQL's syntax. Plain words hold only letters and digits, so they need no escaping.

/** The weight under which `paper_words` keeps authors. */
const AUTHORS = ':B';

/** All of a paper's words, or those of its title and authors. */
export type WordsColumn = 'whole' | 'heading';

export const anyOf = (parts: string[]): string => `(${parts.join(' | ')})`;
export const allOf = (parts: string[]): string => `(${parts.join(' & ')})`;

export function tsquery(text: string): RawBuilder<unknown> {
  return sql`to_tsquery('offprint', ${text})`;
}

/** As for a reader's keyword. The database's stems alone keep "LLM" from "LLMs". */
function textForms({ typed, plain }: QueryWord): string[] {
  return [...new Set([...spellingsOf(plain), plainWords(transliterate(typed)) || plain])];
}

/** Every plain word that a typed one finds. */
export function formsOfWord(word: QueryWord): string[] {
  return [...new Set([...textForms(word), familyKey(word.plain)])];
}

function wordQuery(word: QueryWord, weights = ''): string {
  const forms = textForms(word).map((form) => form + weights);
  // "Mueller" is also the author Muller, but "guest" is no gust.
  const family = familyKey(word.plain);
  return anyOf(family === word.plain ? forms : [...forms, family + AUTHORS]);
}

export function phraseQuery(words: QueryWord[], weights = ''): string {
  return `(${words.map((word) => wordQuery(word, weights)).join(' <-> ')})`;
}

function termQuery({ words, name, isAuthor }: Term): string {
  const phrase = phraseQuery(words, isAuthor ? AUTHORS : '');
  // That someone is called "K. Means" must not hide the papers about k-means.
  return name ? anyOf([...soughtKeys(name), phrase]) : phrase;
}

export function clauseQuery(clause: Clause): string {
  return anyOf(clause.map(termQuery));
}

export function exclusions(unwanted: Term[]): string[] {
  return unwanted.map((term) => `!${termQuery(term)}`);
}

export function exactQuery({ wanted, unwanted }: SearchQuery): string {
  return allOf([...wanted.map(clauseQuery), ...exclusions(unwanted)]);
}

/** What the index is asked: it knows no order, and looking up "of" reads an entry for every paper. */
export function indexQuery({ words, name }: Term): string {
  if (name) return anyOf(soughtKeys(name));
  const telling = words.filter(({ plain }) => !FILLER_WORDS.has(plain));
  return allOf((telling.length > 0 ? telling : words).map((word) => wordQuery(word)));
}

/** Those of the queries that some paper matches. Each must be one that few papers can match. */
export async function matchedQueries(
  db: Database,
  column: WordsColumn,
  queries: string[],
): Promise<Set<string>> {
  if (queries.length === 0) return new Set();
  const { rows } = await sql<{ query: string }>`
    select query from unnest(${[...new Set(queries)]}::text[]) as query
    where exists (select from paper_words where ${sql.ref(column)} @@ to_tsquery('offprint', query) offset 0)
  `.execute(db);
  return new Set(rows.map(({ query }) => query));
}
