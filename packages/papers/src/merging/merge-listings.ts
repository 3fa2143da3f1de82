import type { Database, Tables } from '@offprint/database';
import { markCurated } from '@offprint/sources';
import { type SelectQueryBuilder, sql } from 'kysely';
import { fileUnderConferences } from '../conferences/file-listings.ts';
import { candidateKeys } from '../matching/candidate-keys.ts';
import { arxivFirst } from '../matching/grouping.ts';
import { cleaned } from '../paper.ts';
import { loadNeighbourhood } from './neighbourhood.ts';
import { type Arrived, placeListings } from './place-listings.ts';
import { regrouping, saveGroups } from './save-groups.ts';

/** A batch holds the event loop, and the embedded database, for a few tenths of a second. */
const BATCH_SIZE = 100;

function pendingListings(db: Database): SelectQueryBuilder<Tables, 'listings', object> {
  return db
    .selectFrom('listings')
    .where(sql<boolean>`pending`)
    .orderBy('firstSeenAt')
    .orderBy('id');
}

export async function hasPendingListings(db: Database): Promise<boolean> {
  return (await pendingListings(db).select('id').limit(1).executeTakeFirst()) !== undefined;
}

async function storeKeys(db: Database, arrived: Arrived[]): Promise<void> {
  const listingIds = arrived.flatMap(({ listing, keys }) => keys.map(() => listing.id));
  await sql`
    insert into listing_keys (listing_id, key)
    select * from unnest(${listingIds}::integer[], ${arrived.flatMap(({ keys }) => keys)}::integer[])
    on conflict do nothing`.execute(db);
}

/** Turns one batch of new or changed listings into papers. Returns its size: 0 when none is left. */
export function mergeListings(database: Database): Promise<number> {
  return regrouping(database, async (db) => {
    const batch = await pendingListings(db)
      .selectAll()
      .limit(BATCH_SIZE)
      .forNoKeyUpdate()
      .skipLocked()
      .execute();
    if (batch.length === 0) return 0;
    const arrived = arxivFirst(batch).map((listing) => {
      const clean = cleaned(listing);
      return { listing, clean, keys: candidateKeys(clean) };
    });
    const keys = arrived.map((each) => each.keys);
    await saveGroups(db, placeListings(arrived, await loadNeighbourhood(db, batch, keys)));
    await storeKeys(db, arrived);
    await fileUnderConferences(db, batch);
    await markCurated(
      db,
      batch.map((listing) => listing.id),
    );
    return batch.length;
  });
}
