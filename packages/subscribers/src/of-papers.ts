import { among } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';

/** A condition on votes, saved papers or recommendations. Each names its paper by a listing, which outlasts merges and splits. */
export function isOfPapers(paperIds: number[]): RawBuilder<boolean> {
  return sql`listing_id in (select id from listings where ${among('paperId', paperIds)})`;
}
