import type { Database, Tables } from '@offprint/database';
import { after } from '@offprint/time';
import { sql } from 'kysely';
import { type Delivery, type PostKind, TERMS } from '../deliveries.ts';
import type { Channel } from './channels.ts';

// A channel's ledger is its posts, less those that surely did not go. They name papers by listing,
// which outlasts merges and splits, and are pruned with their deliveries, long after the look-back.

export type StoredPost = Tables['posts'];
export type NewPost = Omit<StoredPost, 'deliveryId'> & { kind: PostKind };
export type PastPost = StoredPost & Pick<Delivery, 'kind' | 'state' | 'createdAt'>;

/** Oldest first. */
export function postsOf(db: Database, channelId: number): Promise<PastPost[]> {
  return db
    .selectFrom('deliveries')
    .innerJoin('posts', 'posts.deliveryId', 'deliveries.id')
    .selectAll('posts')
    .select(['kind', 'state', 'createdAt'])
    .where('channelId', '=', channelId)
    .orderBy('id')
    .execute();
}

/** Whether its papers count as sent, or are held for it. */
export function isInLedger({ state }: PastPost): boolean {
  return !['failed', 'expired', 'cancelled'].includes(state);
}

export function postOf(db: Database, deliveryId: number): Promise<StoredPost> {
  const query = db.selectFrom('posts').selectAll().where('deliveryId', '=', deliveryId);
  return query.executeTakeFirstOrThrow();
}

export interface ChannelTurn {
  /** The channel and its posts, as they were read before choosing. */
  channel: Channel;
  past: PastPost[];
  posts: NewPost[];
  /** The local date whose scheduled turn this takes, if it takes one. */
  scheduledOn: string | undefined;
}

function ledgerKey(past: PastPost[]): string {
  return past.map((post) => `${post.deliveryId} ${isInLedger(post)}`).join();
}

/**
 * One transaction writes the posts, their deliveries and the channel's turn. It writes nothing, and
 * returns false, if another process has taken the turn or changed the ledger meanwhile.
 */
export function queuePosts(database: Database, turn: ChannelTurn, now: Date): Promise<boolean> {
  const { channel, scheduledOn } = turn;
  return database.transaction().execute(async (db) => {
    const row = await db
      .selectFrom('channels')
      .select('lastScheduledOn')
      .where('id', '=', channel.id)
      .where('url', 'is not', null)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (row?.lastScheduledOn !== channel.lastScheduledOn) return false;
    if (ledgerKey(await postsOf(db, channel.id)) !== ledgerKey(turn.past)) return false;
    for (const { kind, ...post } of turn.posts) {
      const { priority, lifetime } = TERMS[kind];
      const times = { createdAt: now, nextAttemptAt: now, expiresAt: after(now, lifetime) };
      const { id } = await db
        .insertInto('deliveries')
        .values({ kind, priority, recipient: channel.name, channelId: channel.id, ...times })
        .returning('id')
        .executeTakeFirstOrThrow();
      await db
        .insertInto('posts')
        .values({ ...post, deliveryId: id })
        .execute();
    }
    if (scheduledOn)
      await db
        .updateTable('channels')
        .set({ lastScheduledAt: now, lastScheduledOn: scheduledOn })
        .where('id', '=', channel.id)
        .execute();
    return true;
  });
}

/** The id from which a list takes in every post that is unfinished now or queued later. */
export async function firstOpenPostId(db: Database): Promise<number> {
  const { rows } = await sql<{ id: number }>`
    select coalesce(min(id) filter (where state in ('queued', 'sending')), max(id) + 1, 0) as id
    from deliveries where channel_id is not null`.execute(db);
  return rows[0]?.id ?? 0;
}

/** Oldest first. */
export function postsFrom(db: Database, fromId: number): Promise<Delivery[]> {
  const query = db.selectFrom('deliveries').selectAll().where('channelId', 'is not', null);
  return query.where('id', '>=', fromId).orderBy('id').execute();
}
