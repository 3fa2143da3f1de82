import type { Database } from '@offprint/database';
import { sql } from 'kysely';
import type { Subscriber } from './subscribers.ts';
import { isUnsuppressed } from './suppressions.ts';
import { REVISION, type TurnTaker } from './turns.ts';

/** What decides the text under each title. */
export type Reading = Pick<Subscriber, 'fullAbstracts' | 'summaries' | 'language'>;

export function wantsSummaries({ summaries, fullAbstracts }: Reading): boolean {
  return summaries && !fullAbstracts;
}

/** Of the readers who are mailed and want summaries, the `most` of each language who are due soonest. */
export async function summaryReaders(db: Database, most: number): Promise<TurnTaker[]> {
  const wanting = db
    .selectFrom('subscribers')
    .where(sql<boolean>`status = 'active' and summaries and not full_abstracts`);
  const readers: TurnTaker[] = [];
  for (const { language } of await wanting
    .select('language')
    .distinct()
    .orderBy('language')
    .execute())
    readers.push(
      ...(await wanting
        .selectAll()
        .select(REVISION)
        .where('language', '=', language)
        .where(isUnsuppressed('subscribers.email'))
        .orderBy('nextDigestAt')
        .orderBy('id')
        .limit(most)
        .execute()),
    );
  return readers;
}
