import { among, type Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import type { Subscriber } from './subscribers.ts';
import { isUnsuppressed } from './suppressions.ts';

// A subscriber's turn is the transaction in which their digest is chosen. Their row is locked for it,
// so two mailers, or a mailer and `send --now`, never choose for one reader at once.

/** Whose turn it is: readers whose hour came by `dueBy`, newly confirmed ones, or those named. */
export type Audience =
  | { occasion: 'scheduled'; dueBy: Date }
  | { occasion: 'first' }
  | { occasion: 'now'; only?: number };

export type TurnOutcome = Pick<
  Subscriber,
  'id' | 'nextDigestAt' | 'lastScheduledAt' | 'lastScheduledOn' | 'silentDays'
>;

function belongs(audience: Audience): RawBuilder<boolean> {
  if (audience.occasion === 'scheduled') return sql`next_digest_at <= ${audience.dueBy}`;
  if (audience.occasion === 'first') return sql`awaits_first_digest`;
  return audience.only === undefined ? sql`true` : sql`id = ${audience.only}`;
}

/** In order of id. Only ids are held, so memory stays small however long the list. */
export async function audienceIds(
  db: Database,
  audience: Audience,
  limit?: number,
): Promise<number[]> {
  const rows = await db
    .selectFrom('subscribers')
    .select('id')
    .where(sql<boolean>`status = 'active'`)
    .where(belongs(audience))
    .where(isUnsuppressed('subscribers.email'))
    .$if(limit !== undefined, (query) => query.limit(limit ?? 0))
    .execute();
  return rows.map(({ id }) => id).sort((a, b) => a - b);
}

/** A mailer passes over readers that another one has. */
function lockReaders(db: Database, audience: Audience, ids: number[]): Promise<Subscriber[]> {
  return (
    db
      .selectFrom('subscribers')
      .selectAll()
      .where(among('id', ids))
      // Hidden from the planner, which would walk every due reader for each batch if it took them to be few.
      .where(sql<boolean>`coalesce(status = 'active' and ${belongs(audience)}, false)`)
      .orderBy('id')
      .forNoKeyUpdate()
      .$if(audience.occasion !== 'now', (query) => query.skipLocked())
      .execute()
  );
}

/** Records who has been sent a digest, as deliveries are pruned. Returns their ids. */
async function markWelcomed(db: Database, ids: number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  // A subquery of one value, so that it is an index probe however stale the planner's figures.
  const rows = await db
    .updateTable('subscribers')
    .set({ wasWelcomed: true })
    .where(among('id', ids))
    .where(sql<boolean>`(select true from deliveries where subscriber_id = subscribers.id
      and kind = 'digest' and state in ('submitted', 'unknown') limit 1)`)
    .returning('id')
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** Locks those of `ids` who still belong. `addedBy` is given only until a digest has said it. */
export async function takeTurns(
  db: Database,
  audience: Audience,
  ids: number[],
): Promise<Subscriber[]> {
  const readers = await lockReaders(db, audience, ids);
  const newcomers = readers.filter(({ addedBy, wasWelcomed }) => addedBy && !wasWelcomed);
  const welcomed = await markWelcomed(
    db,
    newcomers.map(({ id }) => id),
  );
  return readers.map((reader) =>
    reader.wasWelcomed || welcomed.has(reader.id) ? { ...reader, addedBy: null } : reader,
  );
}

export async function finishTurns(db: Database, outcomes: TurnOutcome[]): Promise<void> {
  if (outcomes.length === 0) return;
  const column = (name: keyof TurnOutcome): unknown[] => outcomes.map((outcome) => outcome[name]);
  await sql`
    update subscribers set
      next_digest_at = turn.next_at, last_scheduled_at = turn.last_at,
      last_scheduled_on = turn.last_on, silent_days = turn.silent_days, awaits_first_digest = false
    from unnest(
      ${column('id')}::integer[], ${column('nextDigestAt')}::timestamptz[],
      ${column('lastScheduledAt')}::timestamptz[], ${column('lastScheduledOn')}::date[],
      ${column('silentDays')}::integer[]
    ) as turn (id, next_at, last_at, last_on, silent_days)
    where subscribers.id = turn.id and subscribers.id = any(${column('id')})`.execute(db);
}
