import {
  decideUnknown,
  hurryDigests,
  pauseSending,
  RETRY_DAYS,
  readersLeftInOutbox,
  resend,
  resumeDomain,
  resumeSending,
  retryFailed,
  retryRelay,
} from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import { oweDigests } from '@offprint/subscribers';
import { count } from '@offprint/wording';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { pausedQueues, startOfToday } from './today.ts';

type DeliveryNeeds = Needs<'db' | 'clock'>;

export async function pauseMail(needs: DeliveryNeeds, by: Operator): Promise<Done> {
  await pauseSending(needs.db, 'Paused by an operator');
  return recorded(needs, by, 'Paused sending', 'Confirmations and sign-in links still go');
}

export async function resumeMail(needs: DeliveryNeeds, by: Operator): Promise<Done> {
  await resumeSending(needs.db, needs.clock.now());
  return recorded(needs, by, 'Resumed sending');
}

export async function resumeMailTo(
  needs: DeliveryNeeds,
  by: Operator,
  { domain, lift }: { domain: string; lift: boolean },
): Promise<Done> {
  const lifted = await resumeDomain(needs.db, domain, { lift }, needs.clock.now());
  const also = lift ? `, and lifted ${count(lifted, 'suppression')}` : '';
  return recorded(needs, by, `Resumed mail to ${domain}${also}`);
}

export async function tryRelayNow(needs: DeliveryNeeds, by: Operator): Promise<Done> {
  await hurryDigests(needs.db, needs.clock.now());
  await retryRelay(needs.db, needs.clock.now());
  return recorded(
    needs,
    by,
    'Asked for the relay to be tried now',
    'Reload in a few seconds to see how it went',
  );
}

export async function resendFailures(needs: DeliveryNeeds, by: Operator): Promise<Done> {
  const queued = await retryFailed(needs.db, needs.clock.now());
  if (queued === 0)
    throw new UserError(
      `Nothing was queued: each failure is older than ${RETRY_DAYS} days, was followed by a later digest, or is to an address that may not be mailed`,
    );
  return recorded(
    needs,
    by,
    `Queued ${count(queued, 'failed delivery', 'failed deliveries')} again`,
  );
}

/** Each gets a new digest, which holds the papers of the one in the outbox. */
export async function sendOutboxDigests(
  needs: Needs<'db' | 'clock' | 'settings'>,
  by: Operator,
): Promise<Done> {
  if (!needs.settings.mail.relay) throw new UserError('Set SMTP_URL and restart first');
  const readers = await readersLeftInOutbox(needs.db, startOfToday(needs));
  if (readers.length === 0) throw new UserError("None of today's digests is left in the outbox");
  await oweDigests(needs.db, readers);
  const whom = count(readers.length, 'reader');
  return recorded(needs, by, `Asked for digests now for ${whom} whose last went to the outbox`);
}

export async function resendDelivery(
  needs: DeliveryNeeds,
  by: Operator,
  id: number,
): Promise<Done> {
  await resend(needs.db, id, needs.clock.now());
  return recorded(needs, by, `Queued delivery ${id} again`);
}

export async function decideDelivery(
  needs: DeliveryNeeds,
  by: Operator,
  id: number,
  state: 'submitted' | 'failed',
): Promise<Done> {
  await decideUnknown(needs.db, id, state);
  return recorded(needs, by, `Decided that the unknown delivery ${id} is ${state}`);
}

export async function resumeQueues(
  needs: Needs<'db' | 'clock' | 'queues'>,
  by: Operator,
): Promise<Done> {
  const names = await pausedQueues(needs.queues);
  if (names.length === 0) throw new UserError('No queue that can be reached is paused');
  for (const name of names) await needs.queues.queue(name).resume();
  return recorded(needs, by, `Resumed the queues: ${names.join(', ')}`);
}
