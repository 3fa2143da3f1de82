import type { Database } from '@offprint/database';
import { sql } from 'kysely';
import type { Paper } from '../paper.ts';
import { plainWords } from './words.ts';

/** A tsvector holds at most 1 MB. This is ten arXiv abstracts, or over a thousand names. */
const MAX_CHARACTERS = 20_000;

export async function indexWords(db: Database, papers: Paper[]): Promise<void> {
  if (papers.length === 0) return;
  const column = (text: (paper: Paper) => string): string[] =>
    papers.map((paper) => plainWords(text(paper).slice(0, MAX_CHARACTERS)));
  await sql`
    insert into paper_words (paper_id, heading, whole)
    select id, heading, heading || to_tsvector('offprint', abstract)
    from unnest(
        ${papers.map((paper) => paper.id)}::integer[],
        ${column((paper) => paper.title)}::text[],
        ${column((paper) => paper.authors.join(', '))}::text[],
        ${column((paper) => paper.abstract ?? '')}::text[]
      ) as paper (id, title, authors, abstract),
      lateral (
        select setweight(to_tsvector('offprint', title), 'A')
          || setweight(to_tsvector('offprint', authors), 'B') as heading
      ) as parts
    on conflict (paper_id) do update set heading = excluded.heading, whole = excluded.whole
  `.execute(db);
}
