import {
  changePreferences,
  currentPreferences,
  emptinessWarning,
  followable,
  lastDigestOf,
  nextDigestOf,
  previewPreferences,
  topicGroups,
  weeklyReach,
} from '@offprint/flows';
import {
  isPaused,
  MAX_INTERESTS,
  type Preferences,
  preferencesSchema,
  type Subscriber,
} from '@offprint/subscribers';
import { z } from 'zod';
import { checkTyped, refuse } from '../http/errors.ts';
import { several } from '../http/fields.ts';
import { requireReader, signedIn } from '../http/sessions.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import { sendTimeChoices } from '../present/send-time.ts';
import type { App, Site } from '../site.ts';
import { formFor, preferencesForm, preferencesFrom } from './preferences-form.ts';

async function pageData(
  site: Site,
  reader: Subscriber,
  values: Preferences,
): Promise<ReaderViews['preferences']> {
  const last = await lastDigestOf(site, reader);
  return {
    reader,
    last,
    reach: await weeklyReach(site, values.interests.slice(0, MAX_INTERESTS)),
    next: await nextDigestOf(site, reader),
    form: {
      ...formFor(values),
      ...sendTimeChoices(reader.timeZone),
      followable: await followable(site, values),
      groups: await topicGroups(site),
      templates: (await site.templates()).choices(),
    },
  };
}

export function preferencePages(app: App, site: Site): void {
  const { render } = site;
  // `topics` come from a topic's "Get it by mail". They are ticked, for the reader to save.
  const querystring = z.object({ saved: z.string().optional(), topics: several });
  app.get('/preferences', { schema: { querystring } }, async (request, reply) => {
    const reader = await requireReader(site, request);
    const stored = await currentPreferences(site, reader);
    const pausedUntil = isPaused(reader, site.clock.now()) ? reader.pausedUntil : null;
    const isSaved = request.query.saved !== undefined;
    const added = request.query.topics.filter((slug) => !stored.topics.includes(slug));
    return render(reply, 'preferences', {
      ...(await pageData(site, reader, {
        ...stored,
        pausedUntil,
        topics: [...stored.topics, ...added],
      })),
      isSaved,
      warning: isSaved ? await emptinessWarning(site, reader) : undefined,
      hasUnsavedTopics: added.length > 0,
    });
  });

  app.post('/preferences', { schema: { body: preferencesForm } }, async (request, reply) => {
    const by = await signedIn(site, request);
    const { reader } = by;
    const typed = preferencesFrom(request.body, reader);
    try {
      const values = checkTyped(preferencesSchema, typed);
      if (request.body.action === 'preview') {
        const preview = await previewPreferences(site, by, values);
        return render(reply, 'preferences', {
          ...(await pageData(site, reader, values)),
          preview,
        });
      }
      await changePreferences(site, by, values);
      return reply.redirect('/preferences?saved', 303);
    } catch (error) {
      const problem = refuse(reply, error);
      return render(reply, 'preferences', { ...(await pageData(site, reader, typed)), problem });
    }
  });
}
