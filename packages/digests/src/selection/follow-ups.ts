import { groupBy } from '@offprint/config';
import { among, type Database } from '@offprint/database';
import { sql } from 'kysely';

export interface FollowUp {
  tasteItemId: number;
  subscriberId: number;
  listingId: number;
  code: boolean;
  venue: boolean;
}

const MOST_PER_DIGEST = 5;

/** Liked papers that have gained code or a venue, by subscriber id. */
export async function loadFollowUps(db: Database, ids: number[]): Promise<Map<number, FollowUp[]>> {
  const code = sql<boolean>`awaits_code and papers.code_url is not null`;
  const venue = sql<boolean>`awaits_venue and papers.venue is not null`;
  const rows = await db
    .selectFrom('tasteItems')
    .innerJoin('listings', 'listings.id', 'tasteItems.listingId')
    .innerJoin('papers', 'papers.id', 'listings.paperId')
    .select(['tasteItems.id as tasteItemId', 'subscriberId', 'listings.id as listingId'])
    .select([code.as('code'), venue.as('venue')])
    .where(among('subscriberId', ids))
    .where(sql<boolean>`(${code} or ${venue})`)
    .orderBy('tasteItems.id')
    .execute();
  const groups = [...groupBy(rows, (row) => row.subscriberId)];
  return new Map(groups.map(([id, own]) => [id, own.slice(0, MOST_PER_DIGEST)]));
}

export async function markFollowUpsTold(db: Database, told: FollowUp[]): Promise<void> {
  if (told.length === 0) return;
  const idsWith = (news: 'code' | 'venue'): number[] =>
    told.filter((followUp) => followUp[news]).map((followUp) => followUp.tasteItemId);
  await db
    .updateTable('tasteItems')
    .set({
      awaitsCode: sql`awaits_code and not ${among('id', idsWith('code'))}`,
      awaitsVenue: sql`awaits_venue and not ${among('id', idsWith('venue'))}`,
    })
    .where(among('id', [...idsWith('code'), ...idsWith('venue')]))
    .execute();
}
