import { groupBy } from '@offprint/collections';
import { among, type Database, type DigestsTable } from '@offprint/database';
import { type Selectable, sql } from 'kysely';
import { announcedListings, isRegular } from './announcements.ts';
import type { Ledger } from './choose.ts';
import { markFollowUpsTold } from './follow-ups.ts';
import type { Pool } from './pool.ts';
import { markRecommendedTold, passOnRecommended, pinnedOrRecommended } from './recommended.ts';

// The ledger of sent papers is the digests themselves. A paper is eligible once, for the look-back,
// and a merge keeps the earlier time. So any digest that held a paper now in the pool is younger than
// the look-back, and older digests can be pruned without a repeat. A conference's mail may show a
// paper long before it is eligible, so what it showed is kept apart, and for good. So may a note or a
// recommendation, which count for as long as their digest is kept.

export type Digest = Selectable<DigestsTable>;
export type NewDigest = Omit<Digest, 'id'>;

/** By subscriber id. `unsent` are digests that surely did not go, whose papers are still owed. */
export async function loadLedgers(
  db: Database,
  pool: Pool,
  subscriberIds: number[],
  unsent: number[],
): Promise<
  Map<number, { ledger: Ledger; usualPicks: number | undefined; lastAt: Date | undefined }>
> {
  // A digest made since the pool was read may name a paper by a listing that the pool never saw.
  const listingIds = sql<
    number[]
  >`case when created_at < ${pool.loadedAt} then listing_ids else array(
    select (select paper_id from listings where id = listing_id)
    from unnest(listing_ids) with ordinality as entry (listing_id, place) order by place) end`;
  const digests = await db
    .selectFrom('digests')
    .select([
      'subscriberId',
      'shown',
      'createdAt',
      sql<number[]>`to_json(${listingIds})`.as('listingIds'),
    ])
    .select(sql<number[]>`to_json(upvotes)`.as('upvotes'))
    .select(
      sql<
        number | null
      >`case when extras ? 'mood' then coalesce((extras->'picks')::integer, 0) end`.as('picks'),
    )
    .where(among('subscriberId', subscriberIds))
    .where('createdAt', '>=', pool.ledgerStart)
    .where(isRegular())
    .where(sql<boolean>`not ${among('id', unsent)}`)
    .orderBy('id')
    .execute();
  const ledgers = [...groupBy(digests, (digest) => digest.subscriberId)].map(([id, own]) => {
    const ledger: Ledger = new Map();
    for (const { listingIds, upvotes, shown } of own)
      for (const [place, listingId] of listingIds.entries()) {
        const paper = pool.byListing.get(listingId);
        if (paper && ledger.get(paper) !== 'sent')
          ledger.set(paper, place < shown ? 'sent' : (upvotes[place] ?? 0));
      }
    const counts = own.flatMap(({ picks }) => picks ?? []);
    const usualPicks =
      counts.length > 0 ? counts.reduce((a, b) => a + b) / counts.length : undefined;
    return [id, { ledger, usualPicks, lastAt: own.at(-1)?.createdAt }] as const;
  });
  const byReader = new Map(ledgers);
  for (const { subscriberId, listingId, paperId } of [
    ...(await announcedListings(db, subscriberIds, unsent)),
    ...(await pinnedOrRecommended(db, subscriberIds, unsent)),
  ]) {
    const paper = pool.byListing.get(listingId) ?? pool.byListing.get(paperId);
    if (!paper) continue;
    const had = byReader.get(subscriberId) ?? {
      ledger: new Map(),
      usualPicks: undefined,
      lastAt: undefined,
    };
    had.ledger.set(paper, 'sent');
    byReader.set(subscriberId, had);
  }
  return byReader;
}

/** Returns each saved digest's id by subscriber. A second scheduled one for a date is not saved. */
export async function saveDigests(
  db: Database,
  digests: NewDigest[],
): Promise<Map<number, number>> {
  if (digests.length === 0) return new Map();
  const { rows } = await sql<{ id: number; subscriberId: number }>`
    insert into digests
      (subscriber_id, local_date, scheduled, listing_ids, sections, upvotes, shown, extras, created_at)
    select * from json_to_recordset(${JSON.stringify(digests)}) as digest (
      "subscriberId" integer, "localDate" date, scheduled boolean, "listingIds" integer[],
      sections text[], upvotes integer[], shown integer, extras jsonb, "createdAt" timestamptz)
    on conflict do nothing
    returning id, subscriber_id`.execute(db);
  const saved = new Map(rows.map(({ id, subscriberId }) => [subscriberId, id]));
  const written = digests.filter(({ subscriberId }) => saved.has(subscriberId));
  await markFollowUpsTold(db, written);
  await markRecommendedTold(db, written, saved);
  return saved;
}

export async function digestsById(db: Database, ids: number[]): Promise<Map<number, Digest>> {
  const rows = await db.selectFrom('digests').selectAll().where(among('id', ids)).execute();
  return new Map(rows.map((digest) => [digest.id, digest]));
}

/** Newest first. */
export function digestsOf(db: Database, subscriberId: number): Promise<Digest[]> {
  const query = db.selectFrom('digests').selectAll().where('subscriberId', '=', subscriberId);
  return query.orderBy('id', 'desc').execute();
}

/** For a mail that had to be cut to fit: the papers beyond `shown` count as passed over. */
export async function recordShown(db: Database, digest: Digest, shown: number): Promise<void> {
  // First, so that a kill between the two loses no recommendation.
  await passOnRecommended(db, digest, digest.listingIds.slice(shown, digest.shown));
  await db.updateTable('digests').set({ shown }).where('id', '=', digest.id).execute();
}
