import { groupBy } from '@offprint/collections';
import { among, type Database } from '@offprint/database';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { ActiveThread } from './paper-threads.ts';
import type { DaySpan } from './stored-threads.ts';

/** A thread, with enough to tell what it is about and how it moves. */
export interface ThreadGlance extends ActiveThread {
  /** Papers by day. */
  counts: Map<string, number>;
  topPaper: { id: number; title: string; upvotes: number | null } | null;
}

/** Counts over `days`. The top paper is the most upvoted of `week`, or else one with the phrase in its title. */
export async function glanceAtThreads(
  db: Database,
  threads: ActiveThread[],
  { days, week }: Record<'days' | 'week', DaySpan>,
  condition: Expression<SqlBool> = sql`true`,
): Promise<ThreadGlance[]> {
  const members = db
    .selectFrom('threadPapers')
    .innerJoin('papers', 'papers.id', 'threadPapers.paperId')
    .select('threadId')
    .where(
      among(
        'threadId',
        threads.map(({ id }) => id),
      ),
    )
    .where(condition);
  const within = ({ from, to }: DaySpan): Expression<SqlBool> =>
    sql`listed_on between ${from} and ${to}`;
  const perDay = await members
    .select([sql<string>`listed_on`.as('day'), sql<number>`count(*)`.as('count')])
    .where(within(days))
    .groupBy(['threadId', 'listedOn'])
    .orderBy('listedOn')
    .execute();
  const top = await members
    .innerJoin('threads', 'threads.id', 'threadId')
    .distinctOn('threadId')
    .select(['papers.id', 'title', 'upvotes'])
    .where(within(week))
    .orderBy(sql`thread_id, upvotes desc nulls last,
      strpos(lower(title), lower(coalesce(phrase, name))) = 0, listed_on desc, papers.id`)
    .execute();
  const byThread = groupBy(perDay, ({ threadId }) => threadId);
  return threads.map((thread) => ({
    ...thread,
    counts: new Map(byThread.get(thread.id)?.map(({ day, count }) => [day, count])),
    topPaper: top.find(({ threadId }) => threadId === thread.id) ?? null,
  }));
}
