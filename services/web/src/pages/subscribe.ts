import {
  findPapers,
  followable,
  lastDigestOf,
  nextDigestOf,
  previewForNewcomer,
  recentPicks,
  requestSubscription,
  topicGroups,
  type Wishes,
  wishesSchema,
} from '@offprint/flows';
import { remember, say } from '@offprint/language';
import { parseArxivId } from '@offprint/sources';
import { preferencesSchema, type Reading, type Subscriber } from '@offprint/subscribers';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { PREVIEWS } from '../http/costly.ts';
import { checkTyped, refuse } from '../http/errors.ts';
import { emailField, optional, several } from '../http/fields.ts';
import { readerOf, readingOf, visitorOf } from '../http/sessions.ts';
import { cardsOf } from '../present/cards.ts';
import type { ReaderViews, SignupForm } from '../present/reader-views.ts';
import { sendTimeChoices } from '../present/send-time.ts';
import type { App, Site } from '../site.ts';

const PAPERS_ON_HOME = 12;
const THREADS_ON_HOME = 8;
const MAX_ABOUT = 20_000;

const signupForm = z.object({
  email: emailField.default(''),
  about: z
    .string()
    .max(
      MAX_ABOUT,
      remember(say('Keep what you wrote under {most} characters', { most: MAX_ABOUT })),
    )
    .default(''),
  topics: several,
  sources: several,
  categories: several,
  hour: optional(z.coerce.number().pipe(preferencesSchema.shape.hour)),
  timeZone: optional(preferencesSchema.shape.timeZone),
  action: optional(z.enum(['subscribe', 'preview'])),
  /** Hidden from people. A robot that fills in every field gives itself away. */
  website: optional(z.string()),
});

/** One box takes both: a line that holds only ids or links names papers, and any other is an interest. */
function wishesIn({ about, topics, sources, categories }: z.output<typeof signupForm>): Wishes {
  const lines = about
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const partsOf = (line: string): string[] =>
    line
      .replace(/arxiv:\s+/gi, '')
      .split(/[\s,;，、；]+/)
      .filter(Boolean);
  const isPapers = (line: string): boolean =>
    partsOf(line).every((part) => /^https?:/.test(part) || parseArxivId(part));
  return checkTyped(wishesSchema, {
    topics,
    sources,
    categories,
    interests: lines.filter((line) => !isPapers(line)),
    seedPapers: lines.filter(isPapers).flatMap(partsOf),
  });
}

async function formData(
  site: Site,
  given: Partial<z.output<typeof signupForm>>,
): Promise<SignupForm> {
  const { defaults, policy, domains } = site.settings.signup;
  const { email = '', topics = [], hour = defaults.hour, timeZone = defaults.timeZone } = given;
  return {
    email,
    topics,
    about: given.about ?? '',
    sources: given.sources ?? [],
    categories: given.categories ?? [],
    followable: await followable(site),
    hour,
    timeZone,
    policy,
    domains,
    ...sendTimeChoices(timeZone),
    guessZone: given.timeZone === undefined,
    groups: await topicGroups(site),
  };
}

/** Someone who gets the digest already has no use for the sign-up form. */
async function activeReader(site: Site, reply: FastifyReply): Promise<Subscriber | undefined> {
  const reader = await readerOf(site, reply.request);
  if (reader?.status !== 'active') return undefined;
  reply.header('cache-control', 'no-store');
  return reader;
}

async function homePage(
  site: Site,
  reader: Subscriber | undefined,
  reading: Reading,
): Promise<ReaderViews['home']> {
  const { to: date } = await site.recent.lastWeek();
  const { papers, total } = await findPapers(site, { date, page: 1 }, PAPERS_ON_HOME);
  const latest = {
    date,
    total,
    cards: await cardsOf(site, reading, papers),
    threads: (await site.recent.threads()).slice(0, THREADS_ON_HOME),
  };
  if (!reader) return { ...latest, form: await formData(site, {}) };
  const last = await lastDigestOf(site, reader);
  const page = await recentPicks(site, reader, PAPERS_ON_HOME);
  const picks = { cards: await cardsOf(site, reader, page.papers, page), total: page.total };
  return { ...latest, picks, reader, last, next: await nextDigestOf(site, reader) };
}

export function subscribePages(app: App, site: Site): void {
  const { render } = site;
  app.get('/', async (request, reply) => {
    const page = await homePage(
      site,
      await activeReader(site, reply),
      await readingOf(site, request),
    );
    return render(reply, 'home', page);
  });

  const querystring = signupForm.pick({ topics: true });
  app.get('/subscribe', { schema: { querystring } }, async ({ query }, reply) => {
    if (query.topics.length > 0 && (await activeReader(site, reply))) {
      const search = new URLSearchParams(
        query.topics.map((slug): [string, string] => ['topics', slug]),
      );
      return reply.redirect(`/preferences?${search}`);
    }
    return render(reply, 'subscribe', { form: await formData(site, query) });
  });

  app.post(
    '/subscribe',
    { config: { costly: PREVIEWS }, schema: { body: signupForm } },
    async (request, reply) => {
      const { body } = request;
      const showForm = async (outcome: Omit<ReaderViews['subscribe'], 'form'>): Promise<unknown> =>
        render(reply, 'subscribe', { form: await formData(site, body), ...outcome });
      try {
        const [by, wishes] = [visitorOf(request), wishesIn(body)];
        if (body.action === 'preview')
          return showForm({ preview: await previewForNewcomer(site, by, wishes) });
        if (!body.website) await requestSubscription(site, by, { ...body, ...wishes });
        return render(reply, 'check-mail', { email: body.email });
      } catch (error) {
        return showForm({ problem: refuse(reply, error) });
      }
    },
  );
}
