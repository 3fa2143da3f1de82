import { among, type Database } from '@offprint/database';
import { plainWords, transliterate } from '@offprint/words';
import { sql } from 'kysely';
import { authorKeys, familyKey } from '../matching/name-keys.ts';
import type { Paper } from '../paper.ts';
import { countWords } from './vocabulary.ts';
import { wordPairs } from './word-pairs.ts';

/** A tsvector holds at most 1 MB. This is ten arXiv abstracts, or over a thousand names. */
const MAX_CHARACTERS = 20_000;
const MAX_AUTHORS = 1500;

const plain = (text: string): string => plainWords(text.slice(0, MAX_CHARACTERS));

function allWords({ title, authors, abstract }: Paper): string {
  return [title, authors.join(', '), abstract ?? ''].map(plain).join(' ');
}

/** "Gödel" is found as "godel" where it stands, and as "goedel" after the text. */
function textWords(text: string): string {
  const accented = text.slice(0, MAX_CHARACTERS).match(/(?<!\p{L})\p{L}*[äöøüå]\p{L}*/giu) ?? [];
  return `${plain(text)} ${plain(transliterate(accented.join(' ')))}`;
}

/** Each name's keys stand before it, which also keeps a phrase from running from one name into the next. */
export function authorWords(authors: string[]): string {
  const names = authors.slice(0, MAX_AUTHORS).map((name) => {
    const words = textWords(name).trim().split(' ');
    const family = familyKey(words.at(-1) ?? '');
    return [...authorKeys(name), ...(words.includes(family) ? [] : [family]), ...words].join(' ');
  });
  return names.join(' ').slice(0, 4 * MAX_CHARACTERS);
}

/** `former` are the stored papers whose text these replace, and those that are about to be deleted. */
export async function indexWords(db: Database, papers: Paper[], former: Paper[]): Promise<void> {
  if (papers.length + former.length === 0) return;
  const ids = former.map(({ id }) => id);
  const waiting = db.deleteFrom('papersToIndex').where(among('paperId', ids)).returning('paperId');
  const uncounted = new Set((await waiting.execute()).map(({ paperId }) => paperId));
  const added = papers.map(allWords);
  await countWords(db, {
    added,
    removed: former.filter(({ id }) => !uncounted.has(id)).map(allWords),
  });
  const rows = papers.map(({ id, title, authors, abstract }, at) => ({
    id,
    texts: [textWords(title), authorWords(authors), textWords(abstract ?? '')],
    pairs: wordPairs(added[at] ?? ''),
  }));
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
