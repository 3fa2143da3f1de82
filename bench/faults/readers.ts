import type { Database } from '@offprint/database';
import { trainTastes } from '@offprint/flows';
import type { Instance } from '@offprint/instance';
import { sql } from 'kysely';

export interface Variety {
  withInterest: number;
  withVotes: number;
  /** Digests that show a different list of papers. */
  different: number;
  /** Digests with papers that a taste chose. */
  withPicks: number;
}

/**
 * Readers ask for 8 to 16 papers. A fifth have an interest, and half of those up to 30 votes too:
 * likes in their first topic, and dislikes in the others.
 */
export async function makePersonal(instance: Instance): Promise<void> {
  const { db } = instance;
  await sql`update subscribers set length = 8 + id % 9, taste_version = (id % 25 < 5)::integer`.execute(
    db,
  );
  await sql`analyze`.execute(db);
  await sql`
    insert into taste_items (subscriber_id, kind, listing_id, arxiv_id, title, abstract, text_hash, created_at)
    select reader.id, kind, lead_listing_id, arxiv_id, title, abstract, text_hash, now()
    from subscribers reader, (values ('like', 0), ('dislike', 1)) as votes (kind, half), lateral (
      select paper_id from paper_topics
      where topic = any(case kind when 'like' then reader.topics[:1] else reader.topics[2:] end)
        and (paper_id + reader.id) % 2 = half
      group by paper_id order by hashint4(paper_id * 7919 + reader.id) limit 3 + reader.id % 13
    ) chosen join papers on papers.id = paper_id
    where reader.id % 50 < 5`.execute(db);
  await sql`
    insert into taste_items (subscriber_id, kind, title, text_hash, created_at)
    select reader.id, 'interest', title, text_hash, now() from subscribers reader, lateral (
      select paper_id from paper_topics where topic = reader.topics[1]
      order by hashint4(paper_id * 104729 + reader.id) limit 1
    ) chosen join papers on papers.id = paper_id
    where taste_version > 0`.execute(db);
  await sql`analyze`.execute(db);
  await trainTastes(instance);
}

export async function measureVariety(db: Database): Promise<Variety> {
  const { rows } = await sql<Variety>`
    select count(distinct subscriber_id) filter (where kind = 'interest') as with_interest,
      count(distinct subscriber_id) filter (where kind <> 'interest') as with_votes,
      (select count(distinct listing_ids[:shown]) from digests) as different,
      (select count(*) from digests where extras ? 'picks') as with_picks
    from taste_items`.execute(db);
  return rows[0] as Variety;
}
