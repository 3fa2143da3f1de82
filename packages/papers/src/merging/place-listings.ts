import type { Listing } from '@offprint/sources';
import { bestMatch } from '../matching/best-match.ts';
import { addKeys, findCandidates } from '../matching/key-index.ts';
import type { Neighbourhood } from './neighbourhood.ts';
import type { Regrouping } from './save-groups.ts';

export interface Arrived {
  listing: Listing;
  keys: number[];
}

type Clean = (listing: Listing) => Listing;

function identifiers({ arxivId, doi }: Listing): string[] {
  return [arxivId, doi?.toLowerCase()].filter((identifier) => typeof identifier === 'string');
}

function arxivIds(group: Regrouping): string[] {
  return group.listings.flatMap((listing) => listing.arxivId ?? []);
}

function shareArxivId(a: Regrouping, b: Regrouping): boolean {
  return arxivIds(a).some((id) => arxivIds(b).includes(id));
}

function mayJoin(a: Regrouping, b: Regrouping, { separations }: Neighbourhood): boolean {
  const wereSplit = a.listings
    .flatMap((listing) => separations.get(listing.id) ?? [])
    .some((pair) => b.listings.some((listing) => listing.id === pair.otherListingId));
  const haveOtherIds = arxivIds(a).length > 0 && arxivIds(b).length > 0 && !shareArxivId(a, b);
  return a !== b && !wereSplit && !haveOtherIds;
}

function choose(
  listing: Listing,
  own: Regrouping,
  candidates: Regrouping[],
  clean: Clean,
): { group: Regrouping; reason: string } | undefined {
  // Asked first, as a paper that an operator merged can hold two ids, which `bestMatch` refuses.
  const twin = candidates.find((group) => shareArxivId(own, group));
  if (twin) return { group: twin, reason: 'same arXiv id' };
  const comparable = candidates.map((group) => ({ group, members: group.listings.map(clean) }));
  const match = bestMatch(clean(listing), comparable);
  return match ? { group: match.group.group, reason: match.reason } : undefined;
}

/**
 * Decides the paper of each arrived listing, and returns the groups that it touched. A listing that
 * matches two papers joins them. Nothing is ever split here.
 */
export function placeListings(arrived: Arrived[], near: Neighbourhood, clean: Clean): Regrouping[] {
  // By paper id. After a merge, both ids lead to the same group.
  const groups = new Map([...near.listings].map(([id, listings]) => [id, { id, listings }]));
  const holders = new Map<string, number[]>();
  const hold = (listing: Listing, id: number): void => {
    for (const each of identifiers(listing)) holders.set(each, [...(holders.get(each) ?? []), id]);
  };
  for (const [id, listings] of near.listings) for (const listing of listings) hold(listing, id);

  function join(a: Regrouping, b: Regrouping, reason: string): Regrouping {
    const seniority = (group: Regrouping): number => Number(near.listings.has(group.id));
    const [kept, gone] = (seniority(a) - seniority(b) || b.id - a.id) > 0 ? [a, b] : [b, a];
    for (const listing of gone.listings) {
      kept.listings.push({ ...listing, matchReason: listing.matchReason ?? reason });
      groups.set(listing.id, kept);
    }
    return kept;
  }

  const touched: number[] = [];
  for (const { listing, keys } of arrived) {
    let own = groups.get(listing.paperId ?? 0) ?? { id: listing.id, listings: [listing] };
    groups.set(own.id, own);
    const identified = identifiers(listing).flatMap((each) => holders.get(each) ?? []);
    const alike = [...identified, ...findCandidates(near.index, keys)];
    // A record with parts missing can resemble two different papers, so only its ids may join them.
    const isFull = listing.abstract !== null && listing.authors.length > 0;
    for (let ids = alike; ; ids = isFull ? alike : identified) {
      const candidates = [...new Set(ids.flatMap((id) => groups.get(id) ?? []))];
      const allowed = candidates.filter((group) => mayJoin(own, group, near));
      const match = choose(listing, own, allowed, clean);
      if (!match) break;
      own = join(own, match.group, match.reason);
    }
    hold(listing, own.id);
    addKeys(near.index, keys, own.id);
    touched.push(own.id);
  }
  return [...new Set(touched.flatMap((id) => groups.get(id) ?? []))];
}
