import { setTimeout } from 'node:timers/promises';
import {
  countDeliveries,
  type DeliveryState,
  firstOpenDigestId,
  hasHeldMail,
  hasMailWork,
  hurryDigests,
  retryRelay,
  settleStragglers,
} from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import { parseAddress, requireSubscriber, suppressionOf } from '@offprint/subscribers';
import type { Needs } from '../needs.ts';
import { type BuildOptions, buildDigests } from './build-digests.ts';
import { createMailer, type Mailer, type MailerNeeds } from './mailer.ts';

/** Long enough for the first retries after a dropped connection or a brief throttle. */
export const GRACE_MS = 3500;
export const POLL_MS = 100;

/** Returns the states of the mails that pass the filter, when each has an outcome or is deferred. */
export async function sendUntilSettled(
  { db, clock, settings }: MailerNeeds,
  mailer: Mailer,
  filter: Parameters<typeof countDeliveries>[1],
  signal?: AbortSignal,
): Promise<Record<DeliveryState, number>> {
  let fewestLeft = Number.POSITIVE_INFINITY;
  for (let patience = GRACE_MS; !signal?.aborted; patience -= POLL_MS) {
    if (await hasMailWork(db, settings.mail.limits.perDay, clock.now())) await mailer.send(signal);
    const { queued, sending } = await countDeliveries(db, filter);
    const left = queued + sending;
    if (left < fewestLeft) [fewestLeft, patience] = [left, GRACE_MS];
    if (left === 0 || (patience <= 0 && !(await hasHeldMail(db, clock.now())))) break;
    await setTimeout(POLL_MS);
  }
  return countDeliveries(db, filter);
}

/**
 * Builds a digest for everyone, or for one subscriber, and returns when each has an outcome or is
 * deferred. Running mailers may take part. Returns the digests' states.
 */
export async function sendNow(
  instance: MailerNeeds,
  { only, ...options }: BuildOptions & { only?: number } = {},
): Promise<Record<DeliveryState, number>> {
  const { db, clock } = instance;
  const mailer = await createMailer(instance);
  const fromId = await firstOpenDigestId(db);
  const filter = {
    kind: 'digest' as const,
    fromId,
    ...(only === undefined ? {} : { subscriberId: only }),
  };
  await settleStragglers(db, clock.now());
  await hurryDigests(db, clock.now(), only);
  await retryRelay(db, clock.now());
  await buildDigests(instance, { occasion: 'now', only }, options);
  return sendUntilSettled(instance, mailer, filter, options.signal);
}

/** Refuses an address that may not be mailed, and says why. */
export async function recipientId({ db }: Needs<'db'>, address: string): Promise<number> {
  const { id, email, status } = await requireSubscriber(db, parseAddress(address));
  if (status !== 'active') throw new UserError(`${email} has unsubscribed`);
  const suppression = await suppressionOf(db, email);
  if (suppression)
    throw new UserError(
      `${email} is suppressed after a ${suppression.reason}: ${suppression.evidence}`,
    );
  return id;
}
