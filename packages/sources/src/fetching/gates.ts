import type { Database } from '@offprint/database';
import { after, type Clock, MINUTE, SECOND } from '@offprint/time';
import { sql } from 'kysely';
import { FetchError } from './fetch-error.ts';

/** A server's limit, kept in the database so that it holds across processes. */
export interface Gate {
  name: string;
  /** The quiet time between requests, which then also go one at a time. Zero for no such rule. */
  gap: number;
}

/** A longer pause ends the poll instead, to be taken up by a later one. */
export const LONGEST_WAIT = 2 * MINUTE;
const POLL_INTERVAL = SECOND / 2;

type Needs = { db: Database; clock: Clock };

/** Waits out a refusal, or the quiet time after a request. */
async function waitOutside({ db, clock }: Needs, gate: Gate, signal?: AbortSignal): Promise<void> {
  const row = await db
    .selectFrom('requestGates')
    .select(['refusedUntil', 'openAt'])
    .where('name', '=', gate.name)
    .executeTakeFirst();
  const timeTo = (time?: Date | null): number => (time?.getTime() ?? 0) - clock.now().getTime();
  const retryAt = row?.refusedUntil ?? undefined;
  if (timeTo(retryAt) > LONGEST_WAIT) {
    const message = `${gate.name}: no requests are allowed until ${retryAt?.toISOString()}`;
    throw new FetchError('throttled', message, { retryAt });
  }
  // A gate that is shut for longer than its gap has a request in it, which may end at any time.
  const shut = timeTo(row?.openAt);
  const wait = Math.max(timeTo(retryAt), shut > gate.gap ? POLL_INTERVAL : shut);
  if (wait > 0) await clock.sleep(wait, signal);
}

/** Shuts the gate for as long as the request may last, which also covers a crash during it. */
async function enter({ db, clock }: Needs, gate: Gate, timeout: number): Promise<boolean> {
  const now = clock.now();
  const openAt = after(now, timeout + gate.gap);
  const entered = await db
    .insertInto('requestGates')
    .values({ name: gate.name, openAt })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({ openAt })
        .where(sql`greatest(request_gates.open_at, request_gates.refused_until)`, '<=', now),
    )
    .returning('name')
    .executeTakeFirst();
  return entered !== undefined;
}

/** Runs `request`, which must end within `timeout`, once the gate lets it. */
export async function passGate<T>(
  needs: Needs,
  gate: Gate,
  { timeout, signal }: { timeout: number; signal?: AbortSignal },
  request: () => Promise<T>,
): Promise<T> {
  do {
    await waitOutside(needs, gate, signal);
    if (gate.gap === 0) return request();
  } while (!(await enter(needs, gate, timeout)));
  try {
    return await request();
  } finally {
    const openAt = after(needs.clock.now(), gate.gap);
    await needs.db
      .updateTable('requestGates')
      .set({ openAt })
      .where('name', '=', gate.name)
      .execute();
  }
}

export async function closeGate({ db, clock }: Needs, gate: Gate, until: Date): Promise<void> {
  const refusedUntil = sql<Date>`greatest(request_gates.refused_until, ${until})`;
  await db
    .insertInto('requestGates')
    .values({ name: gate.name, openAt: clock.now(), refusedUntil: until })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ refusedUntil }))
    .execute();
}
