import { erase, exportOf, requestAddressChange, setStatus } from '@offprint/flows';
import { remember, say } from '@offprint/language';
import { endSessions, type Subscriber } from '@offprint/subscribers';
import { z } from 'zod';
import { refuse } from '../http/errors.ts';
import { emailField } from '../http/fields.ts';
import { COOKIES, requireReader, signedIn } from '../http/sessions.ts';
import { sendExport } from '../present/reader-export.ts';
import type { ReaderViews } from '../present/reader-views.ts';
import type { App, Site } from '../site.ts';

const addressForm = z.object({ email: emailField });
const statusForm = z.object({ status: z.enum(['active', 'unsubscribed']) });
const eraseForm = z.object({
  sure: z.literal('yes', remember(say('Tick the box to say that you are sure'))),
});

export function accountPages(app: App, site: Site): void {
  const { db, render, links } = site;
  const pageData = (reader: Subscriber): ReaderViews['account'] => ({
    reader,
    feedUrl: links.feed(reader),
  });
  app.get('/preferences/account', async (request, reply) =>
    render(reply, 'account', pageData(await requireReader(site, request))),
  );

  app.post('/preferences/address', { schema: { body: addressForm } }, async (request, reply) => {
    const by = await signedIn(site, request);
    const { email } = request.body;
    try {
      await requestAddressChange(site, by, email);
      return render(reply, 'check-mail', { email });
    } catch (error) {
      const problem = refuse(reply, error);
      return render(reply, 'account', { ...pageData(by.reader), email, problem });
    }
  });

  app.post('/preferences/status', { schema: { body: statusForm } }, async (request, reply) => {
    await setStatus(site, await signedIn(site, request), request.body.status);
    return reply.redirect('/preferences', 303);
  });

  app.post('/preferences/sign-out-everywhere', async (request, reply) => {
    await endSessions(db, (await requireReader(site, request)).id);
    return reply.clearCookie(COOKIES.session, { path: '/' }).redirect('/', 303);
  });

  app.get('/preferences/export', async (request, reply) => {
    const data = await exportOf(site, await requireReader(site, request));
    reply.header('content-disposition', 'attachment; filename="offprint-export.json"');
    return sendExport(reply, data);
  });

  app.post('/preferences/erase', { schema: { body: eraseForm } }, async (request, reply) => {
    await erase(site, await requireReader(site, request));
    return render(reply.clearCookie(COOKIES.session, { path: '/' }), 'erased', {});
  });
}
