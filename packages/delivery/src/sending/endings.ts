import type { Database } from '@offprint/database';
import { describeError } from '@offprint/errors';
import { after, type Clock, growingWait, HOUR, MINUTE, SECOND } from '@offprint/time';
import type { Logger } from 'pino';
import type { Delivery } from '../deliveries.ts';
import type { Outcome } from '../transport/transport.ts';
import { type Ending, recordEndings } from './transitions.ts';

/** The state that an outcome leads to, and when a mail that was surely not sent is tried again. */
export function endingOf(outcome: Outcome, delivery: Delivery, now: Date): Ending {
  const claim = { id: delivery.id, attempts: delivery.attempts };
  const setbacks = delivery.setbacks + 1;
  const retryIn = (wait: number): Ending => ({
    ...claim,
    state: 'queued',
    retryAt: after(now, wait),
    setbacks,
  });
  if (outcome.kind === 'withheld')
    return {
      ...claim,
      state: 'cancelled',
      reply: 'No longer wanted, or the address is suppressed',
    };
  const { reply } = outcome;
  switch (outcome.kind) {
    case 'submitted':
      return { ...claim, state: 'submitted', reply, relayMessageId: outcome.relayMessageId };
    case 'unknown':
      return { ...claim, state: 'unknown', reply };
    case 'rejected':
      return { ...claim, state: 'failed', reply };
    case 'deferred':
      return { ...retryIn(growingWait(setbacks, MINUTE, HOUR)), reply };
    case 'interrupted':
      return { ...retryIn(growingWait(setbacks, SECOND, 15 * MINUTE)), reply };
    case 'refused':
      if (outcome.stage !== 'mail') return { ...claim, state: 'queued', reply };
      // It may be this one mail that the relay dislikes, so its wait outgrows the relay's pause.
      return { ...retryIn(growingWait(2 * setbacks - 1, SECOND, HOUR)), reply };
  }
}

/** A lost record turns a sent mail into an unknown one, so a database that is away is waited for. */
export async function recordPatiently(
  sender: { db: Database; clock: Clock; log: Logger },
  endings: Ending[],
  signal?: AbortSignal,
): Promise<void> {
  for (let failures = 1; ; failures++) {
    try {
      return await recordEndings(sender.db, endings);
    } catch (error) {
      if (failures >= (signal?.aborted ? 6 : 300)) throw error;
      if (failures === 1)
        sender.log.warn(`Cannot record mail, and will keep trying: ${describeError(error)}`);
      await sender.clock.sleep(growingWait(failures, SECOND / 10, 2 * SECOND));
    }
  }
}
