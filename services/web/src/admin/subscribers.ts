import { bounceReportsOf, reviewDeliveries } from '@offprint/delivery';
import { found, UserError } from '@offprint/errors';
import {
  addReader,
  type Done,
  pastDigests,
  removeReader,
  withdrawInvitation,
} from '@offprint/flows';
import {
  consentHistory,
  countSubscribers,
  DIRECTORY_STATUSES,
  type ImportOutcome,
  type Subscriber,
  searchSubscribers,
  subscriberById,
  suppressionOf,
} from '@offprint/subscribers';
import { topicNames } from '@offprint/topics';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { emailField, idParams, optional, pageField } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import type { AdminViews, Refused } from './admin-views.ts';
import { act, adminPath, pageOf, requireSure, show, sureBody } from './respond.ts';

const PATH = '/admin/subscribers';
const RECENT_DIGESTS = 10;

const querystring = z.object({
  q: optional(z.string().max(254)),
  status: optional(z.enum(DIRECTORY_STATUSES)),
  page: pageField,
});
const invitation = z.object({ email: emailField, again: z.string().optional() });

const LEFT_EARLIER =
  'That address left earlier, or its invitation was withdrawn. Invite it only if its owner has asked, and tick the box';
const OBJECTIONS: Partial<Record<ImportOutcome, string>> = {
  'already-subscribed': 'That address is already subscribed',
  'already-invited': 'That address was invited already. If its owner asks again, tick the box',
  suppressed: 'That address is suppressed after a bounce or complaint. Lift the suppression first',
};

async function invite(site: Site, typed: z.infer<typeof invitation>): Promise<Done> {
  const { outcome, done } = await addReader(site, 'admin', typed.email, {
    again: typed.again === 'yes',
  });
  if (!done) throw new UserError(OBJECTIONS[outcome] ?? LEFT_EARLIER);
  return done;
}

async function showDirectory(
  site: Site,
  reply: FastifyReply,
  query: z.infer<typeof querystring>,
  form: Refused = {},
): Promise<FastifyReply> {
  return show(site, reply, 'subscribers', {
    ...(await pageOf(PATH, query, (paging) =>
      searchSubscribers(
        site.db,
        { search: query.q, status: query.status },
        paging,
        site.clock.now(),
      ),
    )),
    query,
    statuses: DIRECTORY_STATUSES,
    counts: await countSubscribers(site.db),
    ...form,
  });
}

async function historyOf(
  site: Site,
  reader: Subscriber,
  page: number,
): Promise<AdminViews['subscriber']> {
  const { db } = site;
  const names = await topicNames(db);
  return {
    ...(await pageOf(`${PATH}/${reader.id}`, { page }, (paging) =>
      reviewDeliveries(db, { subscriberId: reader.id }, paging),
    )),
    reader,
    topics: reader.topics.map((slug) => names.get(slug)?.toString() ?? slug),
    suppression: await suppressionOf(db, reader.email),
    consent: await consentHistory(db, reader.id),
    digests: (await pastDigests(site, reader)).slice(0, RECENT_DIGESTS),
    reports: await bounceReportsOf(db, reader.id),
  };
}

export function subscriberPages(app: App, site: Site): void {
  const readerWith = async (id: number): Promise<Subscriber> =>
    found(await subscriberById(site.db, id), 'subscriber');
  app.get(PATH, { schema: { querystring } }, ({ query }, reply) =>
    showDirectory(site, reply, query),
  );

  app.post(PATH, { schema: { body: invitation } }, ({ body: typed }, reply) => {
    const refused = (problem: string): Promise<FastifyReply> =>
      showDirectory(site, reply, { page: 1 }, { typed, problem });
    return act(site, reply, { back: PATH, refused }, () => invite(site, typed));
  });

  const withdrawal = { body: z.object({ email: emailField, back: adminPath(PATH) }) };
  app.post(`${PATH}/withdraw`, { schema: withdrawal }, ({ body }, reply) =>
    act(site, reply, body, () => withdrawInvitation(site, 'admin', body.email)),
  );

  const schema = { params: idParams, querystring: querystring.pick({ page: true }) };
  app.get(`${PATH}/:id`, { schema }, async ({ params, query }, reply) =>
    show(site, reply, 'subscriber', await historyOf(site, await readerWith(params.id), query.page)),
  );

  app.post(`${PATH}/:id/unsubscribe`, { schema }, async ({ params }, reply) => {
    const { id, email, status } = await readerWith(params.id);
    return act(site, reply, { back: `${PATH}/${id}` }, async () => {
      if (status !== 'active') throw new UserError(`Subscriber ${id} has already left`);
      return removeReader(site, 'admin', email);
    });
  });

  app.post(
    `${PATH}/:id/erase`,
    { schema: { ...schema, body: sureBody } },
    async ({ params, body }, reply) => {
      const reader = await readerWith(params.id);
      return act(site, reply, { back: `${PATH}/${reader.id}` }, async () => {
        requireSure(body);
        return {
          ...(await removeReader(site, 'admin', reader.email, { erasing: true })),
          to: PATH,
        };
      });
    },
  );
}
