import { among, type Database } from '@offprint/database';
import { vectorsOf } from '@offprint/embeddings';
import { nearestDay, regrouping } from '@offprint/papers';
import { addDays, dayIn } from '@offprint/time';
import { sql } from 'kysely';
import {
  findThreads,
  MAX_THREAD_PAPERS,
  THREAD_WINDOW_DAYS,
  type Thread,
  type ThreadPaper,
} from '../threads/find-threads.ts';

export interface DaySpan {
  from: string;
  to: string;
}

const PAGE_SIZE = 500;

/** The weeks that threads are drawn from. They end with the last papers, not with the calendar. */
export async function recentDays(db: Database, now: Date): Promise<DaySpan | undefined> {
  const to = await nearestDay(db, addDays(dayIn('UTC', now), 1), 'earlier');
  return to ? { from: addDays(to, 1 - THREAD_WINDOW_DAYS), to } : undefined;
}

/** Differs whenever the window gains or loses a paper or a vector. */
async function basisOf(db: Database, { from, to }: DaySpan): Promise<string> {
  // A subquery and not a join, which the planner may answer by reading every stored vector.
  const vector = sql`(select 1 from paper_vectors where paper_id = papers.id)`;
  const { basis } = await db
    .selectFrom('papers')
    .select(sql<string>`concat_ws(' ', count(*), sum(id), count(${vector}))`.as('basis'))
    .where(sql<boolean>`listed_on between ${from} and ${to}`)
    .executeTakeFirstOrThrow();
  return `${to} ${basis}`;
}

/** The basis from which the stored threads were made. */
async function storedBasis(db: Database): Promise<string | null> {
  const state = await db
    .selectFrom('curatorState')
    .select('threadsBasis')
    .executeTakeFirstOrThrow();
  return state.threadsBasis;
}

export async function hasOutdatedThreads(db: Database, days: DaySpan): Promise<boolean> {
  return (await storedBasis(db)) !== (await basisOf(db, days));
}

async function readWindow(db: Database, { from, to }: DaySpan): Promise<ThreadPaper[]> {
  const papers: ThreadPaper[] = [];
  for (let [day, id] = [addDays(to, 1), 0]; papers.length < MAX_THREAD_PAPERS; ) {
    const rows = await db
      .selectFrom('papers')
      .leftJoin('threadPapers', 'threadPapers.paperId', 'papers.id')
      .select(['id', 'title', 'abstract', 'threadId', sql<string>`listed_on`.as('day')])
      .where(sql<boolean>`listed_on >= ${from} and (listed_on, id) < (${day}, ${id})`)
      .orderBy(sql`listed_on desc nulls last`)
      .orderBy('id', 'desc')
      .limit(PAGE_SIZE)
      .execute();
    const last = rows.at(-1);
    if (!last) break;
    ({ day, id } = last);
    const ids = rows.map((row) => row.id);
    const vectors = await vectorsOf(db, ids);
    for (const row of rows) {
      const [threadId, vector] = [row.threadId?.toString() ?? null, vectors.get(row.id) ?? null];
      papers.push({ ...row, id: String(row.id), threadId, vector });
    }
  }
  return papers;
}

async function addThread(db: Database, { name, phrase, rising, growth }: Thread): Promise<string> {
  const added = db.insertInto('threads').values({ name, phrase, rising, growth }).returning('id');
  return String((await added.executeTakeFirstOrThrow()).id);
}

async function updateThreads(db: Database, threads: Thread[]): Promise<void> {
  const rows = threads.map(({ paperIds: _papers, ...thread }) => thread);
  await db.updateTable('threads').set({ rising: false }).where('rising', '=', true).execute();
  await sql`
    update threads set name = fresh.name, phrase = fresh.phrase,
      rising = fresh.rising, growth = fresh.growth
    from json_populate_recordset(null::threads, ${JSON.stringify(rows)}::json) as fresh
    where threads.id = fresh.id`.execute(db);
}

/** Papers older than the window keep their thread, so a thread's page shows its whole history. */
async function saveThreads(db: Database, window: ThreadPaper[], threads: Thread[]): Promise<void> {
  await updateThreads(db, threads);
  const placed = new Map<string, string>();
  for (const thread of threads) {
    const id = thread.id ?? (await addThread(db, thread));
    for (const paperId of thread.paperIds) placed.set(paperId, id);
  }
  const moved = window.filter((paper) => paper.threadId !== (placed.get(paper.id) ?? null));
  const ids = moved.map((paper) => paper.id);
  await db.deleteFrom('threadPapers').where(among('paperId', ids)).execute();
  await sql`
    insert into thread_papers (paper_id, thread_id)
    select id, thread_id
    from unnest(${ids}::integer[], ${ids.map((id) => placed.get(id))}::integer[]) as move (id, thread_id)
    join papers using (id) where thread_id is not null`.execute(db);
}

export async function refreshThreads(database: Database, days: DaySpan): Promise<void> {
  const before = await storedBasis(database);
  const threadsBasis = await basisOf(database, days);
  if (threadsBasis === before) return;
  const papers = await readWindow(database, days);
  const known = await database.selectFrom('threads').select(['id', 'name', 'phrase']).execute();
  const previous = known.map((thread) => ({ ...thread, id: String(thread.id) }));
  const threads = await findThreads({ papers, previous, today: days.to });
  await regrouping(database, async (db) => {
    // Another curator got there first. Saving too would give its new threads a second id.
    if ((await storedBasis(db)) !== before) return;
    await saveThreads(db, papers, threads);
    await db.updateTable('curatorState').set({ threadsBasis }).execute();
  });
}
