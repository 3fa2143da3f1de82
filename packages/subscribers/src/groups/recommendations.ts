import { among, type Database } from '@offprint/database';
import type { Paper } from '@offprint/papers';
import { sql } from 'kysely';
import { isOfPapers } from '../of-papers.ts';
import type { Member } from './members.ts';

export interface Recommendation {
  id: number;
  paperId: number;
  subscriberId: number;
  /** Null once they have left the group. */
  name: string | null;
  comment: string;
  createdAt: Date;
}

/** Call it with the group locked. A second one changes the comment, and nobody is told again. */
export async function saveRecommendation(
  db: Database,
  { groupId, subscriberId }: Member,
  { paper, comment }: { paper: Paper; comment: string },
  now: Date,
): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('recommendations')
    .set({ comment })
    .where((where) => where.and({ groupId, subscriberId }))
    .where(isOfPapers([paper.id]))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return;
  // Erasure does not lock the group, so a colleague may be going at this moment.
  await sql`
    with made as (
      insert into recommendations (group_id, subscriber_id, listing_id, comment, created_at)
      values (${groupId}, ${subscriberId}, ${paper.leadListingId}, ${comment}, ${now}) returning id)
    insert into recommendation_copies (member_id, recommendation_id)
    select colleague.id, made.id
    from made, group_members colleague join subscribers on subscribers.id = subscriber_id
    where group_id = ${groupId} and subscriber_id <> ${subscriberId} and status = 'active'
    for key share of colleague
  `.execute(db);
}

/** One member's recommendation of a paper, or without `subscriberId` everyone's. */
export async function deleteRecommendations(
  db: Database,
  whose: { groupId: number; subscriberId?: number },
  paperId: number,
): Promise<void> {
  const query = db.deleteFrom('recommendations').where((where) => where.and(whose));
  await query.where(isOfPapers([paperId])).execute();
}

/** The ids of the papers recommended to a group, or by one person there, the last recommended first. */
export async function recommendedIds(
  db: Database,
  groupId: number,
  subscriberId?: number,
): Promise<number[]> {
  const { rows } = await sql<{ paperId: number }>`
    select paper_id from recommendations join listings on listings.id = listing_id
    where group_id = ${groupId} and paper_id is not null
      and subscriber_id = coalesce(${subscriberId ?? null}::integer, subscriber_id)
    group by paper_id order by max(recommendations.id) desc`.execute(db);
  return rows.map(({ paperId }) => paperId);
}

/** Oldest first. Where a merge has given someone two of one paper, the later stands. */
export async function recommendationsOf(
  db: Database,
  groupId: number,
  paperIds: number[],
): Promise<Recommendation[]> {
  const { rows } = await sql<Recommendation>`
    select distinct on (paper_id, subscriber_id)
      recommendations.id, paper_id, subscriber_id, name, comment, created_at
    from recommendations join listings on listings.id = listing_id
      left join group_members using (group_id, subscriber_id)
    where group_id = ${groupId} and ${among('paperId', paperIds)}
    order by paper_id, subscriber_id, recommendations.id desc`.execute(db);
  return rows.sort((a, b) => a.id - b.id);
}

/** In every group that they are or were in. */
export async function recommendationsBy(
  db: Database,
  subscriberId: number,
): Promise<{ group: string; title: string; url: string | null; comment: string; at: Date }[]> {
  return db
    .selectFrom('recommendations')
    .innerJoin('groups', 'groups.id', 'groupId')
    .innerJoin('listings', 'listings.id', 'listingId')
    .innerJoin('papers', 'papers.id', 'paperId')
    .select(['name as group', 'papers.title', 'papers.url', 'comment'])
    .select('recommendations.createdAt as at')
    .where('subscriberId', '=', subscriberId)
    .orderBy('recommendations.id')
    .execute();
}
