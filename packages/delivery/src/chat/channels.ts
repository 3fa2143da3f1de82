import { createHash } from 'node:crypto';
import type { ChannelsTable, Database } from '@offprint/database';
import { found, UserError } from '@offprint/errors';
import { type Selectable, sql } from 'kysely';
import { channelKind } from './kinds.ts';
import type { Destination } from './submit-post.ts';

const COLUMNS = [
  'id',
  'groupId',
  'kind',
  'connectedAt',
  'lastScheduledAt',
  'lastScheduledOn',
  'readyAt',
  'refusal',
  'retryAt',
] as const;

/** Without its address and secret, so it is safe to show. */
export interface Channel extends Pick<Selectable<ChannelsTable>, (typeof COLUMNS)[number]> {
  /** The group's slug. */
  group: string;
  /** Such as "Slack channel 3 of vision-lab". */
  name: string;
}

export interface NewChannel {
  kind: string;
  url: string;
  secret?: string;
}

export const MOST_CHANNELS = 20;
const LONGEST_URL = 2000;
const LONGEST_SECRET = 200;

// No error here quotes what was entered.

function parseUrl(text: string): string {
  const url = URL.canParse(text) && !/\s/.test(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new UserError(
      'A channel’s address must be a whole URL that begins with https:// or http://',
    );
  if (url.href.length > LONGEST_URL)
    throw new UserError(`A channel’s address may have ${LONGEST_URL} characters`);
  url.hash = '';
  return url.href;
}

/** Refuses what could never work. */
export function parseChannel({ kind: given, url, secret: entered }: NewChannel): NewChannel {
  const [kind, secret] = [given.toLowerCase(), entered?.trim() || undefined];
  const { name, secretFrom } = channelKind(kind);
  if (secret && !secretFrom)
    throw new UserError(`${name} takes no signing secret: its address is the secret`);
  if (secret && (secret.length > LONGEST_SECRET || /[\s\p{Cc}]/u.test(secret)))
    throw new UserError(`A signing secret is one word of up to ${LONGEST_SECRET} characters`);
  return { kind, url: parseUrl(url.trim()), secret };
}

/** In order of connection. Removed ones are left out. */
export async function listChannels(
  db: Database,
  filter: { id?: number; groupId?: number } = {},
): Promise<Channel[]> {
  const rows = await db
    .selectFrom('channels')
    .select(COLUMNS)
    .select(sql<string>`(select slug from groups where id = group_id)`.as('group'))
    .where('url', 'is not', null)
    .where((where) => where.and(filter))
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    name: `${channelKind(row.kind).name} channel ${row.id} of ${row.group}`,
  }));
}

export async function requireChannel(db: Database, groupId: number, id: number): Promise<Channel> {
  return found((await listChannels(db, { groupId, id }))[0], 'channel in that group');
}

/**
 * An address that the group has, or had, is that same channel again, with its ledger. It keeps its
 * secret unless another is given. `madeSecret` is one that the operator has yet to see.
 */
export function saveChannel(
  database: Database,
  groupId: number,
  { kind, url, secret: entered }: NewChannel,
  now: Date,
): Promise<{ id: number; isNew: boolean; madeSecret?: string }> {
  const urlHash = createHash('sha256').update(url).digest();
  return database.transaction().execute(async (db) => {
    await sql`select from groups where id = ${groupId} for no key update`.execute(db);
    const query = db.selectFrom('channels').selectAll().where('url', 'is not', null);
    const own = await query.where('groupId', '=', groupId).execute();
    const same = own.find((channel) => channel.url === url);
    if (!same && own.length >= MOST_CHANNELS)
      throw new UserError(`A group may have ${MOST_CHANNELS} channels`);
    const known = entered ?? (same?.kind === kind ? (same.secret ?? undefined) : undefined);
    const secret = channelKind(kind).secretFrom?.(known) ?? null;
    const values = { kind, url, secret, refusal: null, retryAt: null, refusals: 0 };
    const { id } = await db
      .insertInto('channels')
      .values({ ...values, groupId, urlHash, connectedAt: now, readyAt: now })
      .onConflict((conflict) => conflict.columns(['groupId', 'urlHash']).doUpdateSet(values))
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, isNew: !same, madeSecret: known ? undefined : (secret ?? undefined) };
  });
}

/** Forgets the address and the secret. The row stays with its deliveries, until they are pruned. */
export function removeChannel(database: Database, id: number): Promise<void> {
  return database.transaction().execute(async (db) => {
    const blank = { url: null, secret: null, refusal: null, retryAt: null };
    await db.updateTable('channels').set(blank).where('id', '=', id).execute();
    await db
      .updateTable('deliveries')
      .set({ state: 'cancelled', reply: 'The channel was removed first', claimedUntil: null })
      .where('channelId', '=', id)
      .where('state', '=', 'queued')
      .execute();
  });
}

/** Undefined once the channel has been removed. */
export async function destinationOf(db: Database, id: number): Promise<Destination | undefined> {
  const query = db.selectFrom('channels').select(['kind', 'url', 'secret']).where('id', '=', id);
  const row = await query.executeTakeFirst();
  return row?.url ? { ...row, url: row.url } : undefined;
}
