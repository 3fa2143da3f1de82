import { groupBy } from '@offprint/collections';
import { among, type Database, type DigestsTable } from '@offprint/database';
import { stopAwaiting } from '@offprint/subscribers';
import { sql } from 'kysely';
import { isRegular } from './announcements.ts';

/** What a liked paper has gained. */
export type FollowUp = NonNullable<DigestsTable['extras']['followUps']>[number];

type Owed = FollowUp & { subscriberId: number };
type Carrier = Pick<DigestsTable, 'subscriberId' | 'extras'>;

const MOST_PER_DIGEST = 5;

function newsIn({ subscriberId, extras }: Carrier): Owed[] {
  return (extras.followUps ?? []).map((followUp) => ({ ...followUp, subscriberId }));
}

function untoldNews(db: Database, subscriberIds: number[]): Promise<Owed[]> {
  const code = sql<boolean>`awaits_code and papers.code_url is not null`;
  const venue = sql<boolean>`awaits_venue and papers.venue is not null`;
  return db
    .selectFrom('tasteItems')
    .innerJoin('listings', 'listings.id', 'tasteItems.listingId')
    .innerJoin('papers', 'papers.id', 'listings.paperId')
    .select(['subscriberId', 'listings.id as listingId', code.as('code'), venue.as('venue')])
    .where(among('subscriberId', subscriberIds))
    .where(sql<boolean>`(${code} or ${venue})`)
    .orderBy('tasteItems.id')
    .execute();
}

/** A digest takes over the news of those before it that never went, so one that went settles them. */
async function unsentNews(
  db: Database,
  subscriberIds: number[],
  unsent: number[],
): Promise<Owed[]> {
  if (unsent.length === 0) return [];
  const digests = await db
    .selectFrom('digests')
    .select(['subscriberId', 'extras'])
    .where(among('id', unsent))
    .where(among('subscriberId', subscriberIds))
    .where(sql<boolean>`not exists (
      select from digests later
      where later.subscriber_id = digests.subscriber_id and later.id > digests.id
        and ${isRegular('later')} and not ${among('later.id', unsent)})`)
    .execute();
  return digests.flatMap(newsIn);
}

function onePerPaper(news: Owed[]): FollowUp[] {
  return [...groupBy(news, ({ listingId }) => listingId)].map(([listingId, gains]) => ({
    listingId,
    code: gains.some(({ code }) => code),
    venue: gains.some(({ venue }) => venue),
  }));
}

/** Liked papers that have gained code or a venue, by subscriber id. `unsent` are digests' ids. */
export async function loadFollowUps(
  db: Database,
  subscriberIds: number[],
  unsent: number[],
): Promise<Map<number, FollowUp[]>> {
  if (subscriberIds.length === 0) return new Map();
  const owed = [
    ...(await unsentNews(db, subscriberIds, unsent)),
    ...(await untoldNews(db, subscriberIds)),
  ];
  const byReader = [...groupBy(owed, ({ subscriberId }) => subscriberId)];
  return new Map(byReader.map(([id, own]) => [id, onePerPaper(own).slice(0, MOST_PER_DIGEST)]));
}

/** From here on the news is the digest's to deliver. */
export function markFollowUpsTold(db: Database, digests: Carrier[]): Promise<void> {
  return stopAwaiting(db, digests.flatMap(newsIn));
}
