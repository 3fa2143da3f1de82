import { among, type Database, fromExcluded, type PapersTable } from '@offprint/database';
import { sql } from 'kysely';
import type { Embedder } from './embedder.ts';
import { MINILM } from './model-release.ts';
import { packVector, unpackVector } from './vectors.ts';

type Paper = Pick<PapersTable, 'id' | 'title' | 'abstract' | 'textHash'>;

const BATCH_SIZE = 32;

export interface ModelState {
  /** The model in use. Null when the curator works on words alone, or has not tried yet. */
  model: string | null;
  modelProblem: string | null;
}

export function modelState(db: Database): Promise<ModelState> {
  return db.selectFrom('curatorState').select(['model', 'modelProblem']).executeTakeFirstOrThrow();
}

export async function recordModelState(db: Database, state: ModelState): Promise<void> {
  await db.updateTable('curatorState').set(state).execute();
}

/** A batch of papers, listed since the given day, that have no vector of their present text. */
export function papersLackingVectors(db: Database, since: string): Promise<Paper[]> {
  const embedded = sql`(
    select text_hash from paper_vectors where paper_id = papers.id and model = ${MINILM.name})`;
  return db
    .selectFrom('papers')
    .select(['id', 'title', 'abstract', 'textHash'])
    .where('listedOn', '>=', since)
    .where(embedded, 'is distinct from', sql.ref('papers.textHash'))
    .orderBy('listedOn', (order) => order.desc().nullsLast())
    .limit(BATCH_SIZE)
    .execute();
}

export async function embedPapers(
  db: Database,
  embedder: Embedder,
  papers: Paper[],
): Promise<void> {
  const vectors = await embedder.embed(papers);
  await db.transaction().execute(async (transaction) => {
    // A paper may have been merged away while the model ran. To wait for one could deadlock.
    const ids = papers.map((paper) => paper.id);
    const query = transaction.selectFrom('papers').select('id').where(among('id', ids));
    const left = new Set((await query.forKeyShare().skipLocked().execute()).map(({ id }) => id));
    const rows = papers.flatMap(({ id, textHash }, index) => {
      const vector = left.has(id) && vectors[index];
      return vector
        ? { paperId: id, model: embedder.model, textHash, vector: packVector(vector) }
        : [];
    });
    if (rows.length === 0) return;
    await transaction
      .insertInto('paperVectors')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('paperId').doUpdateSet(fromExcluded(['model', 'textHash', 'vector'])),
      )
      .execute();
  });
}

export async function vectorsOf(db: Database, ids: number[]): Promise<Map<number, Float32Array>> {
  const rows = await db
    .selectFrom('paperVectors')
    .select(['paperId', 'vector'])
    .where(among('paperId', ids))
    .where('model', '=', MINILM.name)
    .execute();
  return new Map(rows.map(({ paperId, vector }) => [paperId, unpackVector(vector)]));
}
