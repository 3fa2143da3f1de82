import type { Database } from '@offprint/database';
import { after, type Clock, growingWait, MINUTE, SECOND } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { sql } from 'kysely';
import { resumeChannels } from './chat/channel-pauses.ts';

export interface Pause {
  reason: string;
  /** When the relay is tried again. Null for an operator's pause, which lasts until it is lifted. */
  until: Date | null;
}

export interface RelayState {
  /** The relay refused or could not be reached, and no mail has gone since. It may be due a try. */
  refusal: Pause | undefined;
  /** Holds back bulk mail only, so that readers can still confirm and sign in. */
  operatorPause: Pause | undefined;
}

export async function relayState(db: Database): Promise<RelayState> {
  const row = await db.selectFrom('relayState').selectAll().executeTakeFirstOrThrow();
  return {
    refusal: row.refusal === null ? undefined : { reason: row.refusal, until: row.retryAt },
    operatorPause: row.pauseReason === null ? undefined : { reason: row.pauseReason, until: null },
  };
}

/**
 * Pauses all sending, for longer at each refusal in a row. A lasting one, such as a wrong password or
 * a spent quota, starts with a long wait, since hammering can get an account locked. Returns the end
 * of the pause, or undefined when another connection has already begun it.
 */
export async function pauseForRefusal(
  db: Database,
  { reply, lasting }: { reply: string; lasting: boolean },
  now: Date,
): Promise<Date | undefined> {
  const { refusals } = await db
    .selectFrom('relayState')
    .select('refusals')
    .executeTakeFirstOrThrow();
  const wait = growingWait(
    refusals + 1,
    lasting ? 5 * MINUTE : SECOND,
    (lasting ? 30 : 5) * MINUTE,
  );
  const paused = await db
    .updateTable('relayState')
    .set({ refusal: oneLine(reply), retryAt: after(now, wait), refusals: refusals + 1 })
    .where(sql<boolean>`coalesce(retry_at <= ${now}, true)`)
    .returning('retryAt')
    .executeTakeFirst();
  return paused?.retryAt ?? undefined;
}

/**
 * A mail went through. A pause that is still running stays, as that mail may have set out before it.
 * But the next one starts short again: a relay that takes some mail is only throttling.
 */
export async function forgetRefusals(db: Database, now: Date): Promise<void> {
  await sql`
    update relay_state set refusals = 0,
      refusal = case when retry_at > ${now} then refusal end,
      retry_at = case when retry_at > ${now} then retry_at end
    where refusal is not null`.execute(db);
}

/** Ends the wait after a refusal, for when its cause may have been fixed. */
export async function retryRelay(db: Database, now: Date): Promise<void> {
  await db
    .updateTable('relayState')
    .set({ retryAt: now, refusals: 0 })
    .where('retryAt', '>', now)
    .execute();
}

export async function pauseSending(db: Database, reason: string): Promise<void> {
  await db
    .updateTable('relayState')
    .set({ pauseReason: oneLine(reason) })
    .execute();
}

/** Ends every pause: the operator's, the relay's, and those of domains and channels. */
export async function resumeSending(db: Database, now: Date): Promise<void> {
  await db
    .updateTable('domainPauses')
    .set({ resumedAt: now })
    .where('resumedAt', 'is', null)
    .execute();
  await db.updateTable('relayState').set({ pauseReason: null }).execute();
  await retryRelay(db, now);
  await resumeChannels(db);
}

const LONGEST_LINE = 200;

/** Waits for the next free moment at which any process may finish a mail. */
export async function awaitSlot(db: Database, clock: Clock, perSecond: number): Promise<void> {
  const gap = sql`make_interval(secs => ${1 / perSecond})`;
  // No line of connections reaches this far. A slot beyond it was taken before the clock was set back.
  const horizon = after(clock.now(), MINUTE + (LONGEST_LINE * SECOND) / perSecond);
  const next = sql`case when last_slot_at < ${horizon} then last_slot_at + ${gap} end`;
  const { slot } = await db
    .updateTable('relayState')
    .set({ lastSlotAt: sql`greatest(${next}, ${clock.now()})` })
    .returning(sql<Date>`last_slot_at`.as('slot'))
    .executeTakeFirstOrThrow();
  const wait = slot.getTime() - clock.now().getTime();
  if (wait > 0) await clock.sleep(wait);
}
