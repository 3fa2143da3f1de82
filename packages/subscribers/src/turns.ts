import { among, type Database } from '@offprint/database';
import { type RawBuilder, sql } from 'kysely';
import type { Subscriber } from './subscribers.ts';
import { isUnsuppressed } from './suppressions.ts';

// A subscriber's turn is the transaction in which their digest is saved. It is chosen beforehand, with
// no lock held, and saved only if their row is still as it was read. So two mailers, or a mailer and
// `send --now`, never both give one reader a digest.

/** Whose turn it is: readers whose hour came by `dueBy`, newly confirmed ones, or those named. */
export type Audience =
  | { occasion: 'scheduled'; dueBy: Date }
  | { occasion: 'first' }
  | { occasion: 'now'; only?: number };

export type TurnOutcome = Pick<
  Subscriber,
  'id' | 'nextDigestAt' | 'lastScheduledAt' | 'lastScheduledOn' | 'silentDays' | 'pausedAt'
>;

function belongs(audience: Audience): RawBuilder<boolean> {
  if (audience.occasion === 'scheduled') return sql`next_digest_at <= ${audience.dueBy}`;
  if (audience.occasion === 'first') return sql`awaits_first_digest`;
  return audience.only === undefined ? sql`true` : sql`id = ${audience.only}`;
}

/** In order of id, with those back from a pause together at the end. Only ids are held, so memory stays small however long the list. */
export async function audienceIds(
  db: Database,
  audience: Audience,
  limit?: number,
): Promise<number[]> {
  const rows = await db
    .selectFrom('subscribers')
    .select(['id', sql<number>`(paused_at is not null)::integer`.as('wasPaused')])
    .where(sql<boolean>`status = 'active'`)
    .where(belongs(audience))
    .where(isUnsuppressed('subscribers.email'))
    .$if(limit !== undefined, (query) => query.limit(limit ?? 0))
    .execute();
  return rows.sort((a, b) => a.wasPaused - b.wasPaused || a.id - b.id).map(({ id }) => id);
}

/** `revision` changes with any write to the row. */
export type TurnTaker = Subscriber & { revision: string };

export const REVISION = sql<string>`xmin::text`.as('revision');

/** Those of `ids` who still belong. */
export function readAudience(
  db: Database,
  audience: Audience,
  ids: number[],
): Promise<TurnTaker[]> {
  return (
    db
      .selectFrom('subscribers')
      .selectAll()
      .select(REVISION)
      .where(among('id', ids))
      // Hidden from the planner, which would walk every due reader for each batch if it took them to be few.
      .where(sql<boolean>`coalesce(status = 'active' and ${belongs(audience)}, false)`)
      .orderBy('id')
      .execute()
  );
}

/** Locks the readers' rows, and returns those that nothing has written since they were read. */
export async function lockUnchanged(db: Database, readers: TurnTaker[]): Promise<TurnTaker[]> {
  const query = db
    .selectFrom('subscribers')
    .select(['id', REVISION])
    .where(
      among(
        'id',
        readers.map(({ id }) => id),
      ),
    );
  const rows = await query.orderBy('id').forNoKeyUpdate().execute();
  const revisions = new Map(rows.map(({ id, revision }) => [id, revision]));
  return readers.filter(({ id, revision }) => revisions.get(id) === revision);
}

/** After a mail outside their turn, so that a digest which is being chosen meanwhile is chosen again. */
export async function markChanged(db: Database, ids: number[]): Promise<void> {
  await db
    .updateTable('subscribers')
    .set({ status: sql`status` })
    .where(among('id', ids))
    .execute();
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
      last_scheduled_on = turn.last_on, silent_days = turn.silent_days, paused_at = turn.paused_at,
      awaits_first_digest = false
    from unnest(
      ${column('id')}::integer[], ${column('nextDigestAt')}::timestamptz[],
      ${column('lastScheduledAt')}::timestamptz[], ${column('lastScheduledOn')}::date[],
      ${column('silentDays')}::integer[], ${column('pausedAt')}::timestamptz[]
    ) as turn (id, next_at, last_at, last_on, silent_days, paused_at)
    where subscribers.id = turn.id and subscribers.id = any(${column('id')})`.execute(db);
}
