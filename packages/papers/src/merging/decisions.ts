import { among, type Database } from '@offprint/database';
import { UserError } from '@offprint/errors';
import type { Listing } from '@offprint/sources';
import { listingsOf } from '../find-papers.ts';
import { type Regrouping, regrouping, saveGroups } from './save-groups.ts';

// The curator never splits, so an operator's merge lasts by itself. A split is stored as separations.

export interface Merge {
  listing: Listing;
  paperTitle: string;
}

/** Makes two papers one, and returns its id. */
export function mergePapers(database: Database, a: number, b: number): Promise<number> {
  if (a === b) throw new UserError('These are already one paper');
  return regrouping(database, async (db) => {
    const id = Math.min(a, b);
    const [kept, moved] = [await listingsOf(db, id), await listingsOf(db, Math.max(a, b))];
    if (kept.length === 0 || moved.length === 0) throw new UserError('That paper no longer exists');
    const reasoned = moved.map((listing) => ({ ...listing, matchReason: 'merged by an operator' }));
    const listings = [...kept, ...reasoned];
    const ids = listings.map((listing) => listing.id);
    await db
      .deleteFrom('separations')
      .where(among('listingId', ids))
      .where(among('otherListingId', ids))
      .execute();
    await saveGroups(db, [{ id, listings }]);
    return id;
  });
}

/** The listings that leave together: those of one arXiv paper, unless that is all there is. */
function partOf(listing: Listing, all: Listing[]): Listing[] {
  const twins = all.filter(({ arxivId }) => arxivId !== null && arxivId === listing.arxivId);
  return twins.length > 0 && twins.length < all.length ? twins : [listing];
}

/**
 * A work that was taken for an older one is news from its own arrival. No digest can have named it
 * before that, so the ledger still covers all that did. One that shares an id with the rest is no news.
 */
async function renewEligibility(db: Database, group: Regrouping, all: Listing[]): Promise<void> {
  const isOwn = ({ id }: Listing): boolean => group.listings.some((own) => own.id === id);
  const idsOf = (listings: Listing[]): string[] =>
    listings.flatMap(({ arxivId, doi }) => [arxivId ?? [], doi?.toLowerCase() ?? []].flat());
  const othersIds = idsOf(all.filter((listing) => !isOwn(listing)));
  if (idsOf(group.listings).some((id) => othersIds.includes(id))) return;
  const arrival = new Date(Math.min(...group.listings.map(({ firstSeenAt }) => +firstSeenAt)));
  await db
    .updateTable('papers')
    .set({ eligibleAt: arrival })
    .where('id', '=', group.id)
    .where('eligibleAt', '<', arrival)
    .execute();
}

/** Takes a listing out of its paper for good, and returns the id of the paper that it becomes. */
export function splitListing(database: Database, listingId: number): Promise<number> {
  return regrouping(database, async (db) => {
    const row = await db
      .selectFrom('listings')
      .select('paperId')
      .where('id', '=', listingId)
      .executeTakeFirst();
    const paperId = row?.paperId ?? 0;
    const all = await listingsOf(db, paperId);
    const listing = all.find(({ id }) => id === listingId);
    if (!listing) throw new UserError(`No paper has a listing ${listingId}`);
    if (all.length === 1) throw new UserError(`Listing ${listingId} is its paper's only one`);

    const part = partOf(listing, all);
    const rest = all.filter((other) => !part.includes(other));
    const idOf = (listings: Listing[]): number =>
      (listings.find(({ id }) => id === paperId) ?? listings[0] ?? listing).id;
    const groups = [part, rest].map((listings) => ({
      id: idOf(listings),
      listings: listings.map((each) =>
        each.id === idOf(listings) ? { ...each, matchReason: null } : each,
      ),
    }));
    await saveGroups(db, groups);
    for (const group of groups) await renewEligibility(db, group, all);
    const pairs = part.flatMap((one) =>
      rest.flatMap((other) => [
        { listingId: one.id, otherListingId: other.id },
        { listingId: other.id, otherListingId: one.id },
      ]),
    );
    await db
      .insertInto('separations')
      .values(pairs)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return idOf(part);
  });
}

/** The latest merges that rest on text and not on an identifier, for an operator to look over. */
export async function mergesToReview(db: Database, limit: number): Promise<Merge[]> {
  const rows = await db
    .selectFrom('listings')
    .innerJoin('listings as first', 'first.id', 'listings.paperId')
    .selectAll('listings')
    .select('first.title as paperTitle')
    .where('listings.matchReason', 'not in', ['same arXiv id', 'same DOI'])
    .orderBy('listings.id', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ paperTitle, ...listing }) => ({ listing, paperTitle }));
}
