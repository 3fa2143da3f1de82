import { groupBy } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import type { Listing } from '@offprint/sources';
import { sql } from 'kysely';
import { CROWDED_KEY } from '../matching/candidate-keys.ts';
import { addKeys, findCandidates, type KeyIndex } from '../matching/key-index.ts';

/** The stored papers that a batch of listings could belong to, found through indexes alone. */
export interface Neighbourhood {
  /** By paper id. */
  listings: Map<number, Listing[]>;
  /** Paper ids by candidate key. */
  index: KeyIndex<number>;
  /** For a listing, those that an operator split it from. */
  separations: Map<number, number[]>;
}

/** A paper has several listings, so this many are read to learn whether a key is crowded. */
const HOLDERS_READ = 3 * CROWDED_KEY;

async function holdersOf(db: Database, keys: number[]): Promise<KeyIndex<number>> {
  const { rows } = await sql<{ key: number; paperId: number }>`
    select wanted.key, (select paper_id from listings where id = holder.listing_id) as paper_id
    from unnest(${[...new Set(keys)]}::integer[]) as wanted (key),
      lateral (
        select listing_id from listing_keys where key = wanted.key limit ${HOLDERS_READ}
      ) as holder`.execute(db);
  const index: KeyIndex<number> = new Map();
  for (const { key, paperId } of rows) addKeys(index, [key], paperId);
  return index;
}

async function papersSharingIds(db: Database, batch: Listing[]): Promise<number[]> {
  const arxivIds = batch.flatMap((listing) => listing.arxivId ?? []);
  const dois = batch.flatMap((listing) => listing.doi?.toLowerCase() ?? []);
  const { rows } = await sql<{ paperId: number | null }>`
    select paper_id from listings where arxiv_id = any(${arxivIds})
    union
    select paper_id from listings where doi is not null and lower(doi) = any(${dois})`.execute(db);
  return rows.flatMap((row) => row.paperId ?? []);
}

async function separationsOf(db: Database, listingIds: number[]): Promise<Map<number, number[]>> {
  const rows = await db
    .selectFrom('separations')
    .select(['listingId', sql<number[]>`array_agg(other_listing_id)`.as('others')])
    .where(among('listingId', listingIds))
    .groupBy('listingId')
    .execute();
  return new Map(rows.map(({ listingId, others }) => [listingId, others]));
}

export async function loadNeighbourhood(
  db: Database,
  batch: Listing[],
  keys: number[][],
): Promise<Neighbourhood> {
  const index = await holdersOf(db, keys.flat());
  const paperIds = new Set([
    ...batch.flatMap((listing) => listing.paperId ?? []),
    ...(await papersSharingIds(db, batch)),
    ...keys.flatMap((own) => findCandidates(index, own)),
  ]);
  const listings = await db
    .selectFrom('listings')
    .selectAll()
    .where(among('paperId', [...paperIds]))
    .orderBy('id')
    .execute();
  const listingIds = listings.map((listing) => listing.id);
  return {
    index,
    listings: groupBy(listings, (listing) => listing.paperId ?? 0),
    separations: await separationsOf(db, listingIds),
  };
}
