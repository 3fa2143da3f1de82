import { connectDatabase, type Database } from '@offprint/database';
import { createCurator } from '@offprint/flows';
import { onPostgres, silentLog, testInstance, until } from '@offprint/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { arrive, arxivIdOf, work } from './works.ts';

const STORED = 5000;

async function storeFinishedPapers(db: Database): Promise<void> {
  for (const table of ['listings', 'papers', 'paper_topics'])
    await sql`alter table ${sql.id(table)} set (autovacuum_enabled = false)`.execute(db);
  await sql`
    insert into listings (source, external_id, standing, title, authors, categories, first_seen_at)
    select 'corpus', n, 'news', n, '{}', '{}', now() from generate_series(1, ${STORED}::integer) as n
  `.execute(db);
  await sql`
    insert into papers (id, lead_listing_id, title, authors, categories, is_news, needs_tags, text_hash)
    select id, id, title, '{}', '{}', true, true, '' from listings`.execute(db);
  await sql`insert into paper_topics select id, 'rlvr', 1, '{}', false from papers`.execute(db);
  // As in the middle of an import: statistics from when all was still to do, and some with none.
  await sql`analyze listings (pending), papers (needs_tags)`.execute(db);
  await sql`update listings set pending = false, paper_id = id`.execute(db);
  await sql`update papers set needs_tags = false`.execute(db);
}

test('curating a batch reads no table whole, however poor its statistics', async (context) => {
  const instance = await testInstance(await onPostgres(context));
  /** A connection reports what it has read by the time that it has ended. */
  async function rowsReadAfter(task: (db: Database) => Promise<unknown>): Promise<number> {
    const connectionString = `${instance.connection.connectionString}?application_name=counted`;
    const db = await connectDatabase({ connectionString }, silentLog);
    await task(db).finally(() => db.destroy());
    const open = sql`select from pg_stat_activity where application_name = 'counted'`;
    await until('the connections to end', async () => !(await open.execute(instance.db)).rows[0]);
    const { rows } = await sql<{ read: number }>`
      select sum(seq_tup_read + idx_tup_fetch)::integer as read from pg_stat_user_tables
      where relname in ('listings', 'papers', 'paper_topics')`.execute(instance.db);
    return rows[0]?.read ?? 0;
  }
  const before = await rowsReadAfter(storeFinishedPapers);
  const entries = Array.from({ length: 100 }, (_, n) => ({ ...work(n), arxivId: arxivIdOf(n) }));
  const after = await rowsReadAfter(async (db) => {
    await arrive({ ...instance, db }, 'corpus', entries);
    expect(await createCurator({ ...instance, db }).curate()).toBe(100);
  });
  expect(after - before).toBeGreaterThan(100);
  expect(after - before).toBeLessThan(STORED);
});
