import type { Database } from '@offprint/database';
import { plainWords } from '@offprint/words';
import { sql } from 'kysely';
import type { Paper } from '../paper.ts';
import { wordPairs } from './word-pairs.ts';

/** A tsvector holds at most 1 MB. This is ten arXiv abstracts, or over a thousand names. */
const MAX_CHARACTERS = 20_000;

export async function indexWords(db: Database, papers: Paper[]): Promise<void> {
  if (papers.length === 0) return;
  const plain = (text: string): string => plainWords(text.slice(0, MAX_CHARACTERS));
  const rows = papers.map(({ id, title, authors, abstract }) => {
    const texts = [plain(title), plain(authors.join(', ')), plain(abstract ?? '')];
    return { id, texts, pairs: wordPairs(texts.join(' ')) };
  });
  await sql`
    insert into paper_words (paper_id, heading, whole, pairs)
    select id, heading, heading || to_tsvector('offprint', texts[3]), pairs
    from json_to_recordset(${JSON.stringify(rows)}) as paper (id integer, texts text[], pairs smallint[]),
      lateral (
        select setweight(to_tsvector('offprint', texts[1]), 'A')
          || setweight(to_tsvector('offprint', texts[2]), 'B') as heading
      ) as parts
    on conflict (paper_id) do update
      set heading = excluded.heading, whole = excluded.whole, pairs = excluded.pairs
  `.execute(db);
}
