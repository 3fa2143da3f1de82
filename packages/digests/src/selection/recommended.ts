import { groupBy } from '@offprint/collections';
import { among, type Database, type DigestsTable } from '@offprint/database';
import { copiesOf, handOverCopies } from '@offprint/subscribers';
import { sql } from 'kysely';
import { mailedListings } from './pinned.ts';

type Stored = Pick<DigestsTable, 'listingIds' | 'sections' | 'upvotes' | 'shown' | 'extras'>;
export type Recommended = NonNullable<Stored['extras']['recommended']>[number];

/** The section of papers that colleagues have recommended. No slug can look like it. */
export const RECOMMENDED_SECTION = '_recommended';

/** Any more wait for the digest after. */
const MOST_PER_DIGEST = 20;

/** Each pair, as "reader listing", whose paper was in a mail that the reader may have had. */
async function sentBefore(
  db: Database,
  pairs: { subscriberId: number; listingId: number }[],
  unsent: number[],
): Promise<Set<string>> {
  if (pairs.length === 0) return new Set();
  const { rows } = await sql<{ pair: string }>`
    select reader || ' ' || listing as pair
    from unnest(${pairs.map((pair) => pair.subscriberId)}::integer[],
      ${pairs.map((pair) => pair.listingId)}::integer[]) as pair (reader, listing)
    where (select true from digests where subscriber_id = reader and not ${among('digests.id', unsent)}
      and ${mailedListings} && array(
        select id from listings where paper_id = (select paper_id from listings where id = listing))
      limit 1)`.execute(db);
  return new Set(rows.map(({ pair }) => pair));
}

/** The papers that each reader's next digest owes them from colleagues. `unsent` are digests' ids. */
export async function loadRecommended(
  db: Database,
  subscriberIds: number[],
  unsent: number[],
): Promise<Map<number, Recommended[]>> {
  const owed = await copiesOf(db, subscriberIds, { unsentDigests: unsent });
  const seen = await sentBefore(db, owed, unsent);
  return new Map(
    [...groupBy(owed, ({ subscriberId }) => subscriberId)].map(([reader, own]) => [
      reader,
      [...groupBy(own.slice(0, MOST_PER_DIGEST), ({ listingId }) => listingId)].map(
        ([listingId, copies]) => ({
          listingId,
          ids: copies.map(({ recommendationId }) => recommendationId),
          isSeen: seen.has(`${reader} ${listingId}`),
        }),
      ),
    ]),
  );
}

/** Puts them straight after the picks, over and above the reader's length. */
export function withRecommended(contents: Stored, recommended: Recommended[] = []): Stored {
  if (recommended.length === 0) return contents;
  const insert = <T>(list: T[], value: (each: Recommended) => T): T[] =>
    list.toSpliced(contents.extras.picks ?? 0, 0, ...recommended.map(value));
  return {
    listingIds: insert(contents.listingIds, ({ listingId }) => listingId),
    sections: insert(contents.sections, () => RECOMMENDED_SECTION),
    upvotes: insert(contents.upvotes, () => 0),
    shown: contents.shown + recommended.length,
    extras: { ...contents.extras, recommended },
  };
}

export function recommendationIdsIn({ extras }: Pick<Stored, 'extras'>): number[] {
  return extras.recommended?.flatMap(({ ids }) => ids) ?? [];
}

/** `saved` gives each digest's id by subscriber. */
export function markRecommendedTold(
  db: Database,
  digests: Pick<DigestsTable, 'subscriberId' | 'extras'>[],
  saved: Map<number, number>,
): Promise<void> {
  const taken = digests.flatMap((digest) =>
    recommendationIdsIn(digest).map((recommendationId) => ({
      recommendationId,
      subscriberId: digest.subscriberId,
      digestId: saved.get(digest.subscriberId) ?? 0,
    })),
  );
  return handOverCopies(db, taken);
}

/** Leaves the recommendations among these listings, which its mail had no room for, to the next digest. */
export function passOnRecommended(
  db: Database,
  { subscriberId, extras }: Pick<DigestsTable, 'subscriberId' | 'extras'>,
  listingIds: number[],
): Promise<void> {
  const cut = (extras.recommended ?? []).filter(({ listingId }) => listingIds.includes(listingId));
  const ids = cut.flatMap((each) => each.ids);
  return handOverCopies(
    db,
    ids.map((recommendationId) => ({ recommendationId, subscriberId, digestId: null })),
  );
}

/** Every paper that a note or a colleague has brought these readers, by its listing and by its own id. */
export async function pinnedOrRecommended(
  db: Database,
  subscriberIds: number[],
  unsent: number[],
): Promise<{ subscriberId: number; listingId: number; paperId: number }[]> {
  const went = sql`${among('subscriberId', subscriberIds)} and not ${among('id', unsent)}`;
  // Each test of `extras` lets a partial index serve, which is empty where neither is used.
  const { rows } = await sql<{ subscriberId: number; listingId: number; paperId: number }>`
    select subscriber_id, listing_id, (select paper_id from listings where id = listing_id) from (
      select subscriber_id, jsonb_path_query(extras, '$.editorsNotes[*].listingId')::integer as listing_id
      from digests where extras ? 'editorsNotes' and ${went}
      union all
      select subscriber_id, listing_id
      from digests, unnest(listing_ids[1:shown], sections) as entry (listing_id, section)
      where extras ? 'recommended' and ${went} and section = ${RECOMMENDED_SECTION} and listing_id is not null
    ) as brought`.execute(db);
  return rows;
}
