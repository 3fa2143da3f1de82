import {
  countUnsent,
  DELIVERY_STATES,
  pausedDomains,
  RETRY_DAYS,
  relayState,
  reviewDeliveries,
} from '@offprint/delivery';
import {
  decideDelivery,
  pauseMail,
  resendDelivery,
  resendFailures,
  resumeMail,
  resumeMailTo,
  sendOutboxDigests,
  tryRelayNow,
} from '@offprint/flows';
import { z } from 'zod';
import { deliveryParams, optional, pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import { act, backTo, pageOf, show } from './respond.ts';

const PATH = '/admin/deliveries';
const body = backTo(PATH);

/** By path, what applies to all mail at once. */
const SENDING_ACTIONS = {
  '/admin/sending/pause': pauseMail,
  '/admin/sending/resume': resumeMail,
  '/admin/sending/retry': tryRelayNow,
  '/admin/sending/outbox': sendOutboxDigests,
  [`${PATH}/retry-failed`]: resendFailures,
};

export function deliveryPages(app: App, site: Site): void {
  const { db } = site;
  const querystring = z.object({ state: optional(z.enum(DELIVERY_STATES)), page: pageField });
  app.get(PATH, { schema: { querystring } }, async ({ query }, reply) => {
    const { state } = query;
    return show(site, reply, 'deliveries', {
      ...(await pageOf(PATH, query, (paging) =>
        reviewDeliveries(db, state ? { state } : {}, paging),
      )),
      ...(await relayState(db)),
      pausedDomains: await pausedDomains(db),
      state,
      states: DELIVERY_STATES,
      counts: await countUnsent(db),
      retryDays: RETRY_DAYS,
    });
  });

  for (const [path, flow] of Object.entries(SENDING_ACTIONS))
    app.post(path, { schema: { body } }, (request, reply) =>
      act(site, reply, request.body, () => flow(site, 'admin')),
    );

  const domainBody = z.object({ domain: z.string().max(255), lift: z.stringbool().default(false) });
  app.post('/admin/sending/resume-domain', { schema: { body: domainBody } }, ({ body }, reply) =>
    act(site, reply, { back: PATH }, () => resumeMailTo(site, 'admin', body)),
  );

  const schema = { params: deliveryParams, body };
  app.post(`${PATH}/:id/resend`, { schema }, ({ params, body }, reply) =>
    act(site, reply, body, () => resendDelivery(site, 'admin', params.id)),
  );
  for (const state of ['submitted', 'failed'] as const)
    app.post(`${PATH}/:id/${state}`, { schema }, ({ params, body }, reply) =>
      act(site, reply, body, () => decideDelivery(site, 'admin', params.id, state)),
    );
}
