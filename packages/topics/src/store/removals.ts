import type { Database } from '@offprint/database';
import { sql } from 'kysely';

/** Notes each newly retired topic, whose readers are to be told at `tellAt`. Forgets any that came back. */
export async function noteRemovals(db: Database, tellAt: Date): Promise<void> {
  await sql`
    with returned as (
      delete from topic_removals where topic in (select slug from topics where not retired))
    insert into topic_removals (topic, tell_at) select slug, ${tellAt} from topics where retired
    on conflict do nothing`.execute(db);
}

/** Returns the slugs whose readers must be told in this transaction: those due, and `slug` at once. */
export async function claimRemovals(db: Database, now: Date, slug = ''): Promise<string[]> {
  const rows = await db
    .updateTable('topicRemovals')
    .set({ tellAt: null })
    .where(sql<boolean>`tell_at <= ${now} or (topic = ${slug} and tell_at is not null)`)
    .returning('topic')
    .execute();
  return rows.map(({ topic }) => topic);
}
