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

/** Locks those of `ids` who still belong. A mailer passes over readers that another one has. */
export function lockAudience(
  db: Database,
  audience: Audience,
  ids: number[],
): Promise<Subscriber[]> {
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

/** They have had a digest that says who added them. It is recorded, as deliveries are pruned. */
export async function markWelcomed(db: Database, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await db.updateTable('subscribers').set({ wasWelcomed: true }).where(among('id', ids)).execute();
}

/** Gives them a turn at once, outside their schedule, as a new reader has. */
export async function oweDigests(db: Database, ids: number[]): Promise<void> {
  await db
    .updateTable('subscribers')
    .set({ awaitsFirstDigest: true })
    .where(among('id', ids))
    .where('status', '=', 'active')
    .execute();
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
