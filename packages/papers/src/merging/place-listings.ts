import type { Listing } from '@offprint/sources';
import { place, startGrouping } from '../matching/grouping.ts';
import { cleaned } from '../paper.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import type { Regrouping } from './save-groups.ts';

export interface Arrived {
  listing: Listing;
  /** The same listing with its text cleaned. */
  clean: Listing;
  keys: number[];
}

/** Decides the paper of each arrived listing, and returns the groups that it touched. */
export function placeListings(arrived: Arrived[], near: Neighbourhood): Regrouping[] {
  const stored = new Map([...near.listings].map(([id, listings]) => [id, listings.map(cleaned)]));
  const grouping = startGrouping(stored, near.index, near.separations);
  for (const { clean, keys } of arrived) place(grouping, clean, keys);

  const listings = [...near.listings.values(), arrived.map(({ listing }) => listing)].flat();
  const reasoned = new Map<number, Listing>();
  for (const listing of listings) {
    const matchReason = listing.matchReason ?? grouping.reasons.get(listing.id) ?? null;
    reasoned.set(listing.id, { ...listing, matchReason });
  }
  const touched = new Set(arrived.flatMap(({ listing }) => grouping.groups.get(listing.id) ?? []));
  return [...touched].map(({ id, memberIds }) => ({
    id,
    listings: memberIds.flatMap((memberId) => reasoned.get(memberId) ?? []),
  }));
}
