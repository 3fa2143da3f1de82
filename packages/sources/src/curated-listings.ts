import { among, type Database } from '@offprint/database';
import { sql } from 'kysely';
import type { Listing } from './listings.ts';

/** Records which paper each listing now belongs to, and why. */
export async function moveListings(
  db: Database,
  moves: Pick<Listing, 'id' | 'paperId' | 'matchReason'>[],
): Promise<void> {
  await sql`
    update listings set paper_id = move.paper_id, match_reason = move.reason
    from unnest(
      ${moves.map(({ id }) => id)}::integer[],
      ${moves.map(({ paperId }) => paperId)}::integer[],
      ${moves.map(({ matchReason }) => matchReason)}::text[]
    ) as move (id, paper_id, reason)
    where listings.id = move.id`.execute(db);
}

export async function markCurated(db: Database, ids: number[]): Promise<void> {
  await db.updateTable('listings').set({ pending: false }).where(among('id', ids)).execute();
}
