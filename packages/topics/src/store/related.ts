import type { Database } from '@offprint/database';
import { vectorsOf } from '@offprint/embeddings';
import { type Paper, papersById } from '@offprint/papers';
import { type RawBuilder, sql } from 'kysely';
import { type ComparablePaper, relatedPapers } from '../threads/related-papers.ts';

const SHORTLIST_PART = 60;

/** Papers near it in time that share its thread or a topic, or else simply its neighbours. */
async function shortlist(db: Database, paper: Paper): Promise<number[]> {
  const around = (table: string, condition: RawBuilder<unknown>): RawBuilder<unknown> => sql`
    (select paper_id from ${sql.table(table)} where ${condition} and paper_id < ${paper.id}
      order by paper_id desc limit ${SHORTLIST_PART})
    union
    (select paper_id from ${sql.table(table)} where ${condition} and paper_id > ${paper.id}
      order by paper_id limit ${SHORTLIST_PART / 2})`;
  const thread = sql`thread_id = (select thread_id from thread_papers where paper_id = ${paper.id})`;
  const topic = sql`topic = (
    select topic from paper_topics where paper_id = ${paper.id} order by score desc limit 1)`;
  const { rows } = await sql<{ paperId: number }>`
    ${around('thread_papers', thread)} union ${around('paper_topics', topic)}
    union ${around('taggings', sql`true`)}`.execute(db);
  return rows.map((row) => row.paperId);
}

/** The stored papers closest to `paper`, closest first. */
export async function findRelated(db: Database, paper: Paper, count: number): Promise<Paper[]> {
  const ids = await shortlist(db, paper);
  const vectors = await vectorsOf(db, [paper.id, ...ids]);
  const comparable = (each: Paper): ComparablePaper & { paper: Paper } => ({
    id: String(each.id),
    title: each.title,
    abstract: each.abstract,
    vector: vectors.get(each.id) ?? null,
    paper: each,
  });
  const pool = (await papersById(db, ids)).map(comparable);
  return (await relatedPapers(comparable(paper), pool, count)).map((found) => found.paper);
}
