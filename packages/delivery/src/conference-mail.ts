import { among, type Database } from '@offprint/database';
import { sql } from 'kysely';
import type { DeliveryState } from './deliveries.ts';
import { hasLostPapers } from './overtaken.ts';

/**
 * Those of the readers who have had a conference's mail, or may yet get it: one that failed can be
 * retried, until a later mail holds one of its papers. One that expired or was cancelled never goes,
 * nor does the outbox's once there is a relay.
 */
export async function readersToldOf(
  db: Database,
  conference: string,
  subscriberIds: number[],
  { hasRelay }: { hasRelay: boolean },
): Promise<Set<number>> {
  const rows = await db
    .selectFrom('announcedPapers')
    .select('subscriberId')
    .where(among('subscriberId', subscriberIds))
    .where('conference', '=', conference)
    .where(sql<boolean>`not exists (select from deliveries where digest_id = announced_papers.digest_id
      and (state in ('expired', 'cancelled') or (in_outbox and ${hasRelay}) or ${hasLostPapers}))`)
    .execute();
  return new Set(rows.map(({ subscriberId }) => subscriberId));
}

/** What came of a conference's mails, as far as their deliveries are kept. */
export function conferenceMailStates(
  db: Database,
  conference: string,
): Promise<{ state: DeliveryState; count: number }[]> {
  return db
    .selectFrom('announcedPapers')
    .innerJoin('deliveries', 'deliveries.digestId', 'announcedPapers.digestId')
    .select(['state', sql<number>`count(*)`.as('count')])
    .where('conference', '=', conference)
    .groupBy('state')
    .orderBy('count', 'desc')
    .execute();
}
