import { mistakeIn, previewDraft, removeTopic, saveTopic, storedText } from '@offprint/flows';
import { countFollowers } from '@offprint/subscribers';
import { listTopics, topicFiles } from '@offprint/topics';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { optional } from '../http/fields.ts';
import type { App, Site } from '../site.ts';
import type { AdminViews } from './admin-views.ts';
import { act, requireSure, show, sureBody } from './respond.ts';

const PATH = '/admin/topics';
const SLUG = /^[a-z\d][a-z\d_-]{0,63}$/;

const params = z.object({ slug: z.string().regex(SLUG) });
/** Browsers send a text area with CRLF. */
const text = z.string().transform((typed) => typed.replace(/\r\n?/g, '\n'));
const draft = z.object({ text, basis: z.string(), action: z.enum(['preview', 'save']) });

async function topicRows(site: Site): Promise<AdminViews['topics']['topics']> {
  const topics = await listTopics(site.db);
  const perWeek = await site.recent.papersPerWeek();
  const files = await topicFiles(site.settings.topicsDir);
  // A file that has never been good has no row, and is the one that most needs opening.
  const unread = [...files.keys()]
    .filter((slug) => SLUG.test(slug) && !topics.some((topic) => topic.slug === slug))
    .map((slug) => ({
      slug,
      name: slug,
      problem: 'Not in force yet. Open it and preview to see why',
    }));
  return [...unread, ...topics].map((topic) => ({
    ...topic,
    origin: files.get(topic.slug)?.origin,
    perWeek: perWeek.get(topic.slug) ?? 0,
  }));
}

async function showEditor(
  site: Site,
  reply: FastifyReply,
  slug: string,
  state: Partial<AdminViews['topic']> = {},
): Promise<FastifyReply> {
  const topic = (await listTopics(site.db)).find((each) => each.slug === slug);
  return show(site, reply, 'topic', {
    slug,
    topic,
    following: await countFollowers(site.db, slug),
    folder: site.settings.topicsDir,
    ...(await storedText(site, slug)),
    ...state,
  });
}

function editor(app: App, site: Site): void {
  app.get(`${PATH}/:slug`, { schema: { params } }, (request, reply) =>
    showEditor(site, reply, request.params.slug),
  );

  app.post(
    `${PATH}/:slug`,
    { schema: { params, body: draft } },
    async ({ params: { slug }, body }, reply) => {
      if (body.action === 'preview')
        return showEditor(site, reply, slug, {
          ...body,
          ...(await previewDraft(site, slug, body.text)),
        });
      function refused(problem: string): Promise<FastifyReply> {
        const mistake = mistakeIn(body.text, problem);
        if (!mistake) return showEditor(site, reply, slug, { text: body.text, problem });
        return showEditor(site, reply, slug, {
          text: body.text,
          basis: body.basis,
          mistake,
          problem: 'Nothing was saved, as the draft has a mistake',
        });
      }
      return act(site, reply, { back: `${PATH}/${slug}`, refused }, () =>
        saveTopic(site, 'admin', slug, body),
      );
    },
  );

  app.post(
    `${PATH}/:slug/preview`,
    { schema: { params, body: z.object({ text }) } },
    async (request, reply) =>
      site.render(
        reply,
        'admin/partials/trial',
        await previewDraft(site, request.params.slug, request.body.text),
      ),
  );

  app.post(
    `${PATH}/:slug/remove`,
    { schema: { params, body: sureBody } },
    ({ params: { slug }, body }, reply) =>
      act(site, reply, { back: `${PATH}/${slug}` }, async () => {
        requireSure(body);
        const done = await removeTopic(site, 'admin', slug);
        return { ...done, to: done.remains ? undefined : PATH };
      }),
  );
}

export function topicEditorPages(app: App, site: Site): void {
  const querystring = z.object({ slug: optional(z.string().max(200)) });
  app.get(PATH, { schema: { querystring } }, async ({ query: typed }, reply) => {
    if (typed.slug === undefined)
      return show(site, reply, 'topics', { topics: await topicRows(site) });
    const slug = typed.slug.trim().toLowerCase().replace(/\s+/g, '-');
    if (SLUG.test(slug)) return reply.redirect(`${PATH}/${slug}`);
    const problem = 'A slug may have up to 64 letters (a to z), digits and hyphens';
    return show(site, reply.status(400), 'topics', {
      topics: await topicRows(site),
      typed,
      problem,
    });
  });
  editor(app, site);
}
