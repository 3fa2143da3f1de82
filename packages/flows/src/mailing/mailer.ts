import { deadLinkWarning } from '@offprint/config';
import { createOutbox, createSmtpTransport, sendDue } from '@offprint/delivery';
import { openTemplates } from '@offprint/digests';
import type { Instance } from '@offprint/instance';
import { syncAlerts } from '@offprint/operations';
import { createComposer } from './compose.ts';

export type MailerNeeds = Pick<
  Instance,
  'db' | 'clock' | 'log' | 'fetch' | 'settings' | 'tokens' | 'links'
>;

export interface Mailer {
  /** Picks up edited templates, and raises or clears the alerts about broken ones. */
  refreshTemplates(): Promise<void>;
  /** Submits what is due, and returns how many mails that was. */
  send(signal?: AbortSignal): Promise<number>;
}

/** Compiles the templates and checks the keys, so that a wrong setting stops the start and not a send. */
export async function createMailer(instance: MailerNeeds): Promise<Mailer> {
  const { db, clock, log, settings } = instance;
  const { relay } = settings.mail;
  const templates = await openTemplates(settings);
  const transport = relay ? createSmtpTransport(relay, instance) : createOutbox(db);
  const prepare = createComposer(instance, templates);
  const warning = deadLinkWarning(settings);
  if (warning) log.warn(warning);

  async function refreshTemplates(): Promise<void> {
    await templates.refresh();
    for (const message of await syncAlerts(db, 'template', templates.problems, clock.now()))
      log.warn(message);
  }
  return {
    refreshTemplates,
    async send(signal): Promise<number> {
      await refreshTemplates();
      const submitted = await sendDue(
        { db, clock, log, transport, prepare, settings: settings.mail },
        signal,
      );
      if (templates.problems.size > 0) await refreshTemplates();
      return submitted;
    },
  };
}
