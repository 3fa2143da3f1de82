import { UserError } from '@offprint/errors';
import {
  type Preferences,
  preferencesSchema,
  type Subscriber,
  savePreferences,
  suppressionOf,
} from '@offprint/subscribers';
import { z } from 'zod';
import { checkChoices, currentPreferences, pastDigests } from '../flows/account.ts';
import { previewOf } from '../flows/web-digest.ts';
import { describeIssue, refuse } from '../http/errors.ts';
import { several } from '../http/fields.ts';
import { clientOf } from '../http/guards.ts';
import { requireReader } from '../http/sessions.ts';
import { HOURS, timeZones, topicGroups } from '../present/topic-choices.ts';
import type { App, Site } from '../site.ts';
import { formFor, preferencesForm, preferencesFrom } from './preferences-form.ts';

async function pageData(site: Site, reader: Subscriber, values: Preferences): Promise<object> {
  const [last] = await pastDigests(site, reader);
  return {
    reader,
    last,
    suppression: await suppressionOf(site.db, reader.email),
    form: {
      ...formFor(values),
      hours: HOURS,
      zones: timeZones(reader.timeZone),
      groups: await topicGroups(site),
      templates: (await site.templates()).choices(),
    },
  };
}

function check(typed: Preferences): Preferences {
  const { data, error } = preferencesSchema.safeParse(typed);
  if (data) return data;
  const [issue] = error.issues;
  throw new UserError(describeIssue(String(issue?.path[0]), issue?.message ?? ''));
}

export function preferencePages(app: App, site: Site): void {
  const { db, clock, render } = site;
  // `topics` come from a topic's "Get it by mail". They are ticked, for the reader to save.
  const querystring = z.object({ saved: z.string().optional(), topics: several });
  app.get('/preferences', { schema: { querystring } }, async (request, reply) => {
    const reader = await requireReader(site, request);
    const stored = await currentPreferences(site, reader);
    const added = request.query.topics.filter((slug) => !stored.topics.includes(slug));
    return render(reply, 'preferences', {
      ...(await pageData(site, reader, { ...stored, topics: [...stored.topics, ...added] })),
      isSaved: request.query.saved !== undefined,
      hasUnsavedTopics: added.length > 0,
    });
  });

  app.post('/preferences', { schema: { body: preferencesForm } }, async (request, reply) => {
    const reader = await requireReader(site, request);
    const typed = preferencesFrom(request.body);
    try {
      const values = await checkChoices(site, reader, check(typed));
      if (request.body.action === 'preview') {
        const preview = await previewOf(site, clientOf(request), { ...values, id: reader.id });
        return render(reply, 'preferences', {
          ...(await pageData(site, reader, values)),
          isPreview: true,
          preview,
        });
      }
      await savePreferences(db, reader.id, values, clock.now());
      return reply.redirect('/preferences?saved', 303);
    } catch (error) {
      const problem = refuse(reply, error);
      return render(reply, 'preferences', { ...(await pageData(site, reader, typed)), problem });
    }
  });
}
