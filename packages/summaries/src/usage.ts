import type { Database } from '@offprint/database';
import { sql } from 'kysely';
import type { Outcome } from './requests.ts';
import { textKey } from './stored.ts';

export interface Usage {
  outcome: Outcome;
  /** A `Refusal` or a `Fault`. */
  reason: string | null;
  requests: number;
  /** As far as the server reports them. */
  tokens: number;
}

export interface WrittenSummary {
  paperId: number;
  title: string;
  text: string;
  language: string;
  model: string;
}

/** The commonest first. */
export function usageSince(db: Database, since: Date): Promise<Usage[]> {
  return db
    .selectFrom('summaryRequests')
    .select(['outcome', 'reason'])
    .select([sql<number>`count(*)`.as('requests'), sql<number>`sum(tokens)`.as('tokens')])
    .where('at', '>=', since)
    .groupBy(['outcome', 'reason'])
    .orderBy('requests', 'desc')
    .orderBy('reason')
    .execute();
}

/** Of the last `most` that were written, those whose paper still has that text. */
export async function latestSummaries(db: Database, most: number): Promise<WrittenSummary[]> {
  const rows = await db
    .selectFrom('summaries')
    .innerJoin('listings', 'listings.id', 'summaries.listingId')
    .innerJoin('papers', 'papers.id', 'listings.paperId')
    .select(['papers.id as paperId', 'papers.title', 'papers.abstract'])
    .select(['textKey', 'text', 'language', 'model'])
    .where('text', 'is not', null)
    .$narrowType<{ text: string }>()
    .orderBy('askedAt', 'desc')
    .limit(most)
    .execute();
  return rows.filter((row) => row.textKey === textKey(row));
}
