import type { Database } from '@offprint/database';
import { after } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { sql } from 'kysely';
import type { Delivery } from '../deliveries.ts';
import { CLAIM_TIME, mayBeSent, mayDigestBeSent } from './claims.ts';

export type Claim = Pick<Delivery, 'id' | 'attempts'>;

/** How an attempt ended. `queued` gives the mail back, surely not sent. */
export interface Ending extends Claim {
  state: 'submitted' | 'unknown' | 'failed' | 'cancelled' | 'queued';
  /** Undefined keeps the last one. */
  reply?: string;
  relayMessageId?: string;
  retryAt?: Date;
  setbacks?: number;
}

/** A mailer whose claim has lapsed may hold a second on the same mail, so an id is not enough. */
function keyOf({ id, attempts }: Claim): string {
  return `${id} ${attempts}`;
}

/**
 * The commit that comes before the final dot, and the last check of consent. Returns the claims that
 * may go: the latest on mails that are still queued, to someone who still wants them.
 */
export async function beginSending(
  db: Database,
  claims: Delivery[],
  now: Date,
  claimTime: number = CLAIM_TIME,
  inOutbox = false,
): Promise<Set<Claim>> {
  const ids = claims.map((claim) => claim.id);
  const isWanted = claims.every(({ kind }) => kind === 'digest') ? mayDigestBeSent : mayBeSent;
  // The state is compared as an expression, so that the plan is always by id and never a walk along
  // the index of queued rows, which is long in a send and looks empty to stale statistics.
  const { rows } = await sql<Claim>`
    update deliveries set state = 'sending', sent_at = ${now}, in_outbox = ${inOutbox},
      claimed_until = ${after(now, claimTime)}
    where id = any(${ids}::bigint[])
      and id || ' ' || attempts = any(${claims.map(keyOf)}::text[])
      and state || '' = 'queued' and claimed_until is not null and ${isWanted}
    returning id, attempts`.execute(db);
  const begun = new Set(rows.map(keyOf));
  return new Set(claims.filter((claim) => begun.has(keyOf(claim))));
}

/**
 * A mailer that was taken for dead may still report, and it knows better than `unknown`. But by then
 * the reader may have a newer digest, so a mail that it would have given back is failed instead.
 */
export async function recordEndings(db: Database, endings: Ending[]): Promise<void> {
  const column = (value: (ending: Ending) => unknown): unknown[] =>
    endings.map((ending) => value(ending) ?? null);
  const ids = column((ending) => ending.id);
  await sql`
    update deliveries set
      state = case when deliveries.state = 'unknown' and ending.state = 'queued' then 'failed'
        else ending.state end,
      reply = coalesce(ending.reply, deliveries.reply),
      relay_message_id = ending.relay_message_id,
      next_attempt_at = coalesce(ending.retry_at, next_attempt_at),
      setbacks = coalesce(ending.setbacks, deliveries.setbacks),
      sent_at = case when ending.state in ('submitted', 'unknown') then sent_at end,
      in_outbox = in_outbox and ending.state in ('submitted', 'unknown'),
      claimed_until = null
    from unnest(
      ${ids}::bigint[], ${column((ending) => ending.attempts)}::integer[],
      ${column((ending) => ending.state)}::text[],
      ${column((ending) => ending.reply && oneLine(ending.reply))}::text[],
      ${column((ending) => ending.relayMessageId)}::text[],
      ${column((ending) => ending.retryAt)}::timestamptz[],
      ${column((ending) => ending.setbacks)}::integer[]
    ) as ending (id, attempts, state, reply, relay_message_id, retry_at, setbacks)
    where deliveries.id = any(${ids}::bigint[]) and deliveries.id = ending.id
      and deliveries.attempts = ending.attempts
      and deliveries.state in ('queued', 'sending', 'unknown')`.execute(db);
}
