import { preferencesSchema } from '@offprint/subscribers';

import { z } from 'zod';
import { findPapers } from '../flows/catalogue.ts';
import { requestSubscription } from '../flows/sign-up.ts';
import { previewForNewcomer } from '../flows/web-digest.ts';
import { refuse } from '../http/errors.ts';
import { optional, several } from '../http/fields.ts';
import { clientOf } from '../http/guards.ts';
import { cardsOf } from '../present/cards.ts';
import { HOURS, timeZones, topicGroups } from '../present/topic-choices.ts';
import type { App, Site } from '../site.ts';

const PAPERS_ON_HOME = 12;
const THREADS_ON_HOME = 8;

const signupForm = z.object({
  email: z.string().max(1000).default(''),
  topics: several,
  hour: optional(z.coerce.number().pipe(preferencesSchema.shape.hour)),
  timeZone: optional(preferencesSchema.shape.timeZone),
  action: optional(z.enum(['subscribe', 'preview'])),
  /** Hidden from people. A robot that fills in every field gives itself away. */
  website: optional(z.string()),
});

async function formData(site: Site, given: Partial<z.output<typeof signupForm>>): Promise<object> {
  const { defaults, policy, domains } = site.settings.signup;
  const { email = '', topics = [], hour = defaults.hour, timeZone = defaults.timeZone } = given;
  return {
    ...{ email, topics, hour, timeZone, policy, domains, hours: HOURS, zones: timeZones(timeZone) },
    guessZone: given.timeZone === undefined,
    groups: await topicGroups(site),
  };
}

export function subscribePages(app: App, site: Site): void {
  const { render } = site;
  app.get('/', async (_request, reply) => {
    const { to: date } = await site.lastWeek();
    const { papers, total } = await findPapers(site, { date, page: 1 }, PAPERS_ON_HOME);
    const threads = (await site.threads()).slice(0, THREADS_ON_HOME);
    return render(reply, 'home', {
      date,
      total,
      threads,
      cards: await cardsOf(site.db, papers),
      form: await formData(site, {}),
    });
  });

  app.get(
    '/subscribe',
    { schema: { querystring: signupForm.pick({ topics: true }) } },
    async ({ query }, reply) => render(reply, 'subscribe', { form: await formData(site, query) }),
  );

  app.post('/subscribe', { schema: { body: signupForm } }, async (request, reply) => {
    const { body } = request;
    const showForm = async (outcome: object): Promise<unknown> =>
      render(reply, 'subscribe', { form: await formData(site, body), ...outcome });
    try {
      if (body.action === 'preview') {
        const preview = await previewForNewcomer(site, clientOf(request), body.topics);
        return showForm({ isPreview: true, preview });
      }
      if (!body.website) await requestSubscription(site, clientOf(request), body);
      return render(reply, 'check-mail', { email: body.email });
    } catch (error) {
      return showForm({ problem: refuse(reply, error) });
    }
  });
}
