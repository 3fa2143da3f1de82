import { groupBy } from '@offprint/collections';
import { among, type Database, type Tables } from '@offprint/database';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { conferenceSlug, MAIN_TRACK } from './file-listings.ts';

export interface Conference {
  slug: string;
  /** Such as "ICLR 2025". */
  name: string;
  year: number;
  paperCount: number;
  /** The largest first. */
  tracks: Track[];
}

export interface Track {
  name: string;
  paperCount: number;
}

/** A paper's place in a conference. */
export interface Appearance {
  slug: string;
  name: string;
  track: string;
}

const PAPER_COUNT = sql<number>`count(distinct paper_id)`.as('paperCount');

function filed(
  db: Database,
): SelectQueryBuilder<Tables, 'conferenceListings' | 'listings', object> {
  return db.selectFrom('conferenceListings').innerJoin('listings', 'listings.id', 'listingId');
}

/** A condition on `papers`. `venue` is a conference's name or slug, or a venue as a source wrote it. */
export function atVenue(venue: string, track?: string): Expression<SqlBool> {
  const listed = sql`select paper_id from conference_listings join listings on listings.id = listing_id
    where conference = ${conferenceSlug(venue)}`;
  return track
    ? sql`papers.id in (${listed} and lower(track) = lower(${track}))`
    : sql`papers.id in (${listed} union all select id from papers where venue = ${venue})`;
}

/** The latest year first, and in each the largest. With `name`, which may be a slug, only that one. */
export async function listConferences(db: Database, name?: string): Promise<Conference[]> {
  const rows = await filed(db)
    .select(['conference as slug', 'year', PAPER_COUNT, sql<string>`min(name)`.as('name')])
    .select(sql<string | null>`track`.as('track'))
    .$if(name !== undefined, (query) => query.where('conference', '=', conferenceSlug(name ?? '')))
    // The row with no track counts the whole, in which a paper of two tracks is one.
    .groupBy(sql`conference, year, rollup (track)`)
    .orderBy(sql`year desc, 3 desc, conference, track`)
    .execute();
  const bySlug = groupBy(rows, ({ slug }) => slug);
  return rows.flatMap(({ track, ...whole }) => {
    if (track !== null) return [];
    const own = bySlug.get(whole.slug) ?? [];
    const tracks = own.flatMap(({ track, paperCount }) =>
      track ? { name: track, paperCount } : [],
    );
    return { ...whole, tracks };
  });
}

export async function hasConferences(db: Database): Promise<boolean> {
  const query = db.selectFrom('conferenceListings').select('listingId').limit(1);
  return (await query.executeTakeFirst()) !== undefined;
}

/** By paper id, each conference once. */
export async function appearancesOf(
  db: Database,
  ids: number[],
): Promise<Map<number, Appearance[]>> {
  const rows = await filed(db)
    .distinctOn(['paperId', 'conference'])
    .select([sql<number>`paper_id`.as('paperId'), 'conference as slug', 'name', 'track'])
    .where(among('paperId', ids))
    .orderBy(sql`paper_id, conference, listing_id`)
    .execute();
  return groupBy(rows, ({ paperId }) => paperId);
}

/** Such as "ICLR 2025 Oral". */
export function spellAppearance({ name, track }: Appearance): string {
  return track === MAIN_TRACK ? name : `${name} ${track}`;
}

/** Whether the curator has yet to file or tag papers that are, or may be, the conference's. */
export async function isBeingCurated(db: Database, slug: string): Promise<boolean> {
  const { rows } = await sql<{ found: boolean }>`
    select exists (select from listings where pending and venue is not null)
      or exists (select from papers where needs_tags and ${atVenue(slug)}) as found`.execute(db);
  return rows[0]?.found === true;
}

/** Every conference by its name, and then the commonest other venues, such as journals. */
export async function listVenues(db: Database): Promise<string[]> {
  const conferences = await listConferences(db);
  const others = await db
    .selectFrom('papers')
    .select(sql<string>`venue`.as('venue'))
    .where('venue', 'is not', null)
    .where(sql<boolean>`not exists (select from conference_listings
      join listings on listings.id = listing_id where paper_id = papers.id)`)
    .groupBy('venue')
    .orderBy(sql`count(*) desc`)
    .limit(100)
    .execute();
  const slugs = new Set(conferences.map(({ slug }) => slug));
  const rest = others.flatMap(({ venue }) => (slugs.has(conferenceSlug(venue)) ? [] : venue));
  return [...conferences.map(({ name }) => name), ...rest.sort()];
}
