import { among, type ConferenceListingsTable, type Database } from '@offprint/database';
import type { Listing } from '@offprint/sources';
import { readVenue } from './read-venue.ts';

/** For papers whose venue names no track. */
export const MAIN_TRACK = 'Main';

/** "ICLR 2025" gives `iclr-2025`, and so does `iclr-2025`. */
export function conferenceSlug(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}

/** A reference on arXiv is its authors' word, and each would make a conference of one paper. */
function isAuthorsWord({ source, url }: Listing): boolean {
  return source !== 'import:papers-file' && url?.startsWith('https://arxiv.org/') === true;
}

function filingOf(listing: Listing): ConferenceListingsTable | undefined {
  const { id, venue, url, source, standing, publishedIn, listedOn, publishedOn } = listing;
  if (!venue || standing === 'revision' || isAuthorsWord(listing)) return undefined;
  const read = readVenue(venue, url);
  const dates = [publishedIn, source, listedOn, publishedOn].join(' ');
  const year = read?.year ?? Number(/\b(19|20)\d\d\b/.exec(dates)?.[0]);
  if (!read?.conference || !year) return undefined;
  const name = `${read.conference} ${year}`;
  const track = read.track ?? MAIN_TRACK;
  return { listingId: id, conference: conferenceSlug(name), name, year, track };
}

/** Records which conference each of these new or changed listings belongs to, if any. */
export async function fileUnderConferences(db: Database, listings: Listing[]): Promise<void> {
  const ids = listings.map(({ id }) => id);
  await db.deleteFrom('conferenceListings').where(among('listingId', ids)).execute();
  const rows = listings.flatMap((listing) => filingOf(listing) ?? []);
  if (rows.length > 0) await db.insertInto('conferenceListings').values(rows).execute();
}
