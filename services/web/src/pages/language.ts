import { changePreferences } from '@offprint/flows';
import { preferencesSchema } from '@offprint/subscribers';
import { DAY } from '@offprint/time';
import { optional, ownPath } from '../http/fields.ts';
import { LANGUAGE_COOKIE } from '../http/language.ts';
import { cookieOptions, readerOf, signedIn } from '../http/sessions.ts';
import type { App, Site } from '../site.ts';

const KEPT_FOR = 365 * DAY;
const body = preferencesSchema.pick({ language: true }).extend({ back: optional(ownPath) });

/** The switch at the foot of every page. For a signed-in reader it changes their mails too. */
export function languagePages(app: App, site: Site): void {
  app.post('/language', { schema: { body } }, async (request, reply) => {
    const { language, back = '/' } = request.body;
    if (await readerOf(site, request))
      await changePreferences(site, await signedIn(site, request), { language });
    reply.setCookie(LANGUAGE_COOKIE, language, cookieOptions(site, KEPT_FOR));
    return reply.redirect(back, 303);
  });
}
