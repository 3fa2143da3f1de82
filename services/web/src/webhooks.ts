import {
  MAX_WEBHOOK_LENGTH,
  type Report,
  readPostmarkWebhook,
  readSesWebhook,
  WebhookError,
} from '@offprint/delivery';
import { found, UserError } from '@offprint/errors';
import { applyRelayReport, type RelayReportResult } from '@offprint/flows';
import { isSecret, passwordIn } from './http/passwords.ts';
import type { App, Site } from './site.ts';

const options = { config: { crossOrigin: true }, bodyLimit: MAX_WEBHOOK_LENGTH };

/** Bounces and complaints from hosted relays. A route exists only when its setting does. */
export function webhookRoutes(app: App, site: Site): void {
  const { sesTopicArn, postmarkPassword } = site.settings.mail;
  // SNS posts JSON as text/plain, so the type that is claimed counts for nothing.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));

  async function apply(reports: Report[]): Promise<{ results: RelayReportResult[] }> {
    const results: RelayReportResult[] = [];
    for (const report of reports) results.push(await applyRelayReport(site, report));
    return { results };
  }

  app.post('/webhooks/ses', options, async ({ body }) => {
    const asked = {
      topicArn: found(sesTopicArn, 'webhook'),
      fetch: site.fetch,
      now: site.clock.now(),
    };
    const reports = await readSesWebhook(String(body), asked).catch((error) => {
      // We could not reach Amazon for its certificate. SNS tries again only after a server error.
      throw error instanceof UserError && !(error instanceof WebhookError)
        ? new UserError(error.message, { code: 'upstream' })
        : error;
    });
    return apply(reports);
  });

  app.post('/webhooks/postmark', options, async (request, reply) => {
    if (isSecret(passwordIn(request), found(postmarkPassword, 'webhook')))
      return apply(readPostmarkWebhook(String(request.body)));
    reply.header('www-authenticate', 'Basic realm="webhook"');
    throw new UserError('The password is not POSTMARK_WEBHOOK_PASSWORD', { code: 'not-signed-in' });
  });
}
