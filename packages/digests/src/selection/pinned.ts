import type { DigestsTable } from '@offprint/database';
import { sql } from 'kysely';
import type { Candidate } from './choose.ts';

/** An editor's note as a digest holds it. */
export type HeldNote = NonNullable<DigestsTable['extras']['editorsNotes']>[number];

/** An expression on `digests`: the listings of every paper in the mail, the pinned ones included. */
export const mailedListings = sql<number[]>`(listing_ids[1:shown] ||
  array(select jsonb_path_query(extras, '$.editorsNotes[*].listingId')::integer))`;

export function pinnedIn(notes: HeldNote[] | null | undefined): number[] {
  return notes?.flatMap(({ listingId }) => listingId ?? []) ?? [];
}

/** A paper comes with its note and not again below, unless there would be no digest without it. */
export function withoutPinned(candidates: Candidate[], notes: HeldNote[] | undefined): Candidate[] {
  if (!notes) return candidates;
  const pinned = pinnedIn(notes);
  const others = candidates.filter(({ match }) => !pinned.includes(match.paper.leadListingId));
  return others.some(({ match }) => match.claim !== 'spoken-against') ? others : candidates;
}
