import { randomBytes } from 'node:crypto';
import type { Settings } from '@offprint/config';
import { UserError } from '@offprint/errors';
import { createTokens } from '@offprint/subscribers';
import type { Clock } from '@offprint/time';
import { escapeMarkup } from '@offprint/wording';
import { createAssembler, encodeParts } from './message/assemble.ts';
import { createSmtpTransport } from './transport/smtp.ts';

export interface DirectMail {
  to: string;
  subject: string;
  text: string;
  /** By default the text, preformatted. */
  html?: string;
}

/**
 * Submits one mail to an operator, past the queue and with no delivery row: a test, or an alert that
 * the queue itself is stuck. Returns the relay's answer, or throws a `UserError` that explains it.
 */
export async function submitDirectly(
  outside: { settings: Pick<Settings, 'mail' | 'newsletter'>; clock: Clock; fetch: typeof fetch },
  { to, subject, text, html }: DirectMail,
): Promise<string> {
  const { settings, clock } = outside;
  if (!settings.mail.relay)
    throw new UserError('SMTP_URL is not set, so there is no relay to send through');
  // A secret of its own gives the mail a Message-ID that is unique and matches no delivery.
  const assemble = createAssembler(
    settings,
    createTokens(randomBytes(16).toString('hex'), clock),
    clock,
  );
  const parts = encodeParts({
    text: [text],
    html: [html ?? `<p style="white-space:pre-wrap">${escapeMarkup(text)}</p>`],
  });
  const message = await assemble({ deliveryId: 0, to, subject, parts });
  const session = createSmtpTransport(settings.mail.relay, outside).open();
  const outcome = await session.submit(message, async () => true).finally(session.close);
  if (outcome.kind === 'submitted') return outcome.reply;
  const reply = 'reply' in outcome ? outcome.reply : outcome.kind;
  throw new UserError(
    `The relay ${outcome.kind === 'unknown' ? 'may not have taken' : 'did not take'} the mail: ${reply}`,
  );
}
