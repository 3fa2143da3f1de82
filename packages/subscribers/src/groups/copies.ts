import { among, type Database } from '@offprint/database';
import { sql } from 'kysely';

// A recommendation has a copy for each colleague, which one digest takes. The copy goes when the
// recommendation is withdrawn or either of them leaves, and with it the words in a stored digest.

export interface Copy {
  recommendationId: number;
  /** Whose copy it is. */
  subscriberId: number;
  paperId: number;
  /** The paper's lead listing. */
  listingId: number;
  groupName: string;
  /** The recommender's. */
  name: string;
  comment: string;
}

/** The readers' copies, oldest first: those that are still owed, or else those of some recommendations. */
export async function copiesOf(
  db: Database,
  subscriberIds: number[],
  which: { unsentDigests: number[] } | { ids: number[] },
): Promise<Copy[]> {
  const isMeant =
    'ids' in which
      ? among('recommendationId', which.ids)
      : sql`(digest_id is null or ${among('digestId', which.unsentDigests)})`;
  const { rows } = await sql<Copy>`
    select recommendation_id, reader.subscriber_id, paper_id, lead_listing_id as listing_id,
      groups.name as group_name, author.name, comment
    from group_members reader
      join recommendation_copies on member_id = reader.id
      join recommendations made on made.id = recommendation_id
      join group_members author
        on (author.group_id, author.subscriber_id) = (made.group_id, made.subscriber_id)
      join groups on groups.id = made.group_id
      join listings on listings.id = made.listing_id
      join papers on papers.id = paper_id
    where ${among('reader.subscriberId', subscriberIds)} and ${isMeant}
    order by recommendation_id`.execute(db);
  return rows;
}

/** From here on each copy is its digest's to deliver. With no digest, it is owed again. */
export async function handOverCopies(
  db: Database,
  taken: { subscriberId: number; recommendationId: number; digestId: number | null }[],
): Promise<void> {
  if (taken.length === 0) return;
  await sql`
    update recommendation_copies set digest_id = "digestId"
    from json_to_recordset(${JSON.stringify(taken)})
        as taken ("subscriberId" integer, "recommendationId" integer, "digestId" bigint)
      join group_members on subscriber_id = "subscriberId"
    where member_id = group_members.id and recommendation_id = "recommendationId"`.execute(db);
}
