import {
  countUnsent,
  DELIVERY_STATES,
  decideUnknown,
  hurryDigests,
  pauseSending,
  RETRY_DAYS,
  relayState,
  resend,
  resumeSending,
  retryFailed,
  retryRelay,
  reviewDeliveries,
} from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import { count } from '@offprint/wording';
import { z } from 'zod';
import { deliveryParams, optional, pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { act, backTo, type Done, pageOf, show } from './respond.ts';

const PATH = '/admin/deliveries';
const body = backTo(PATH);
/** Deliveries outnumber everything else, and their ids can pass 2^31. */

/** By path, what applies to all mail at once. */
function sendingActions({ db, clock }: Site): Record<string, () => Promise<Done>> {
  return {
    async '/admin/sending/pause'(): Promise<Done> {
      await pauseSending(db, 'Paused by an operator');
      return { action: 'Paused sending', note: 'Confirmations and sign-in links still go' };
    },
    async '/admin/sending/resume'(): Promise<Done> {
      await resumeSending(db, clock.now());
      return { action: 'Resumed sending' };
    },
    async '/admin/sending/retry'(): Promise<Done> {
      await hurryDigests(db, clock.now());
      await retryRelay(db, clock.now());
      return {
        action: 'Asked for the relay to be tried now',
        note: 'Reload in a few seconds to see how it went',
      };
    },
    async [`${PATH}/retry-failed`](): Promise<Done> {
      const queued = await retryFailed(db, clock.now());
      if (queued === 0)
        throw new UserError(
          `Nothing was queued: each failure is older than ${RETRY_DAYS} days, was followed by a later digest, or is to an address that may not be mailed`,
        );
      return { action: `Queued ${count(queued, 'failed delivery', 'failed deliveries')} again` };
    },
  };
}

export function deliveryPages(app: App, site: Site): void {
  const { db, clock } = site;
  const querystring = z.object({ state: optional(z.enum(DELIVERY_STATES)), page: pageField });
  app.get(PATH, { schema: { querystring } }, async ({ query }, reply) => {
    const { state } = query;
    return show(site, reply, 'deliveries', {
      ...(await pageOf(PATH, query, (paging) =>
        reviewDeliveries(db, state ? { state } : {}, paging),
      )),
      ...(await relayState(db)),
      state,
      states: DELIVERY_STATES,
      counts: await countUnsent(db),
      retryDays: RETRY_DAYS,
    });
  });

  for (const [path, work] of Object.entries(sendingActions(site)))
    app.post(path, { schema: { body } }, (request, reply) => act(site, reply, request.body, work));

  app.post(
    `${PATH}/:id/resend`,
    { schema: { params: deliveryParams, body } },
    ({ params: { id }, body }, reply) =>
      act(site, reply, body, async () => {
        const [delivery] = await reviewDeliveries(db, { id }, { limit: 1 });
        if (delivery && !delivery.mayBeSent)
          throw new UserError(`Delivery ${id} is no longer wanted, or its address is suppressed`);
        await resend(db, id, clock.now());
        return { action: `Queued delivery ${id} again` };
      }),
  );

  for (const state of ['submitted', 'failed'] as const)
    app.post(
      `${PATH}/:id/${state}`,
      { schema: { params: deliveryParams, body } },
      ({ params: { id }, body }, reply) =>
        act(site, reply, body, async () => {
          await decideUnknown(db, id, state);
          return { action: `Decided that the unknown delivery ${id} is ${state}` };
        }),
    );
}
