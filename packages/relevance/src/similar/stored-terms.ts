import { among, type Database, indexedTransaction } from '@offprint/database';
import type { Paper } from '@offprint/papers';
import type { TermWeights } from '@offprint/words';
import { sql } from 'kysely';
import { describePaper } from '../describe-paper.ts';
import { heaviest } from './describe-draft.ts';

// What is stored here goes stale if `describePaper` changes. A migration must then fill `papers_to_describe`.

/** With 64, the reading lists' papers are found hardly more often, and nearly three times as many rows are read. */
const KEY_TERMS = 24;
/** Weights are under 1, and are stored in a byte. */
const STEPS = 255;
const BYTES_PER_TERM = 5;
const BATCH_SIZE = 100;
/** For the heaviest term of a text. The nth reads an nth of this, which bounds the time in any archive. */
const MOST_ROWS = 12_000;

const stepsOf = (weight: number): number => Math.min(STEPS, Math.round(weight * STEPS));

function pack({ terms, weights }: TermWeights): Buffer {
  const bytes = Buffer.alloc(BYTES_PER_TERM * terms.length);
  terms.forEach((term, i) => {
    bytes.writeUInt8(stepsOf(weights[i] as number), bytes.writeInt32LE(term, BYTES_PER_TERM * i));
  });
  return bytes;
}

function unpack(bytes: Buffer): TermWeights {
  const length = bytes.length / BYTES_PER_TERM;
  const [terms, weights] = [new Int32Array(length), new Float32Array(length)];
  for (let i = 0; i < length; i++) {
    terms[i] = bytes.readInt32LE(BYTES_PER_TERM * i);
    weights[i] = (bytes[BYTES_PER_TERM * i + 4] as number) / STEPS;
  }
  return { terms, weights };
}

/** Call it in a transaction that has locked the papers, so that their text is still this. */
export async function storeTerms(
  db: Database,
  papers: Pick<Paper, 'id' | 'title' | 'abstract'>[],
): Promise<void> {
  if (papers.length === 0) return;
  const rows = papers.map(({ id, title, abstract }) => {
    // A draft has no categories, so they would only favour papers that have none either.
    const whole = describePaper({ title, abstract });
    const { terms, weights } = heaviest(whole, KEY_TERMS);
    const description = pack(whole).toString('base64');
    return { id, terms: [...terms], weights: Array.from(weights, stepsOf), description };
  });
  await sql`
    with given as (
      select * from json_to_recordset(${JSON.stringify(rows)})
        as paper (id integer, terms integer[], weights smallint[], description text)
    ), keyed as (
      insert into paper_key_terms (paper_id, terms, weights) select id, terms, weights from given
      on conflict (paper_id) do update set terms = excluded.terms, weights = excluded.weights
    )
    insert into paper_descriptions (paper_id, description) select id, decode(description, 'base64') from given
    on conflict (paper_id) do update set description = excluded.description`.execute(db);
}

export async function hasPapersToDescribe(db: Database): Promise<boolean> {
  const query = db.selectFrom('papersToDescribe').select('paperId').orderBy('paperId').limit(1);
  return (await query.executeTakeFirst()) !== undefined;
}

/** Stores the terms of one batch of an earlier release's papers. Returns its size: 0 when none is left. */
export function describeOlderPapers(database: Database): Promise<number> {
  return indexedTransaction(database, async (db) => {
    // To wait for a paper that is being merged could deadlock.
    const { rows } = await sql<Pick<Paper, 'id' | 'title' | 'abstract'>>`
      select id, title, abstract from papers where id = any(array(
        select paper_id from papers_to_describe order by paper_id desc limit ${BATCH_SIZE}))
      for no key update skip locked`.execute(db);
    await storeTerms(db, rows);
    const ids = rows.map(({ id }) => id);
    await db.deleteFrom('papersToDescribe').where(among('paperId', ids)).execute();
    return rows.length;
  });
}

/** The descriptions of the `count` papers whose key terms best match these, which come heaviest first. */
export async function papersWithTerms(
  database: Database,
  { terms, weights }: TermWeights,
  count: number,
): Promise<(TermWeights & { id: number })[]> {
  const { rows } = await indexedTransaction(database, async (db) => {
    // The planner overrates the cost, and compiling would take longer than the query.
    await sql`set local jit = off`.execute(db);
    return sql<{ id: number; description: Buffer }>`
      select paper_id as id, description from paper_descriptions where paper_id = any(array(
        select paper_id
        from unnest(${[...terms]}::integer[], ${[...weights]}::real[]) with ordinality as sought (term, weight, place),
          lateral (
            select paper_id, weights[array_position(terms, term)] as own from paper_key_terms
            where terms @> array[term] limit ${MOST_ROWS} / place
          ) as holders
        group by paper_id order by sum(weight * own) desc, paper_id desc limit ${count}))
      order by paper_id desc`.execute(db);
  });
  return rows.map(({ id, description }) => ({ id, ...unpack(description) }));
}
