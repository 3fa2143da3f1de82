import { submitDirectly } from '@offprint/delivery';
import { markChecklistHidden, markRelayTested } from '@offprint/operations';
import { oneLine } from '@offprint/wording';
import { type Done, type Operator, recorded } from '../actors.ts';
import type { Needs } from '../needs.ts';

/** Needs no database, as it is also for an install that does not start yet. Says what the relay did. */
export async function sendTestMail(
  needs: Needs<'settings' | 'clock' | 'fetch'>,
  to: string,
): Promise<string> {
  const reply = await submitDirectly(needs, {
    to,
    subject: `A test from ${needs.settings.newsletter.name}`,
    text: 'This mail came through the relay in SMTP_URL, so digests can too.',
  });
  return `The relay took a mail for ${to}: ${oneLine(reply)}`;
}

/** It counts until the relay, its account or the sender changes. */
export async function recordPassedTest(
  needs: Needs<'db' | 'clock' | 'settings' | 'tokens'>,
  by: Operator,
): Promise<Done> {
  await markRelayTested(needs);
  return recorded(needs, by, 'Sent a test mail');
}

export async function hideChecklist(needs: Needs<'db' | 'clock'>, by: Operator): Promise<Done> {
  await markChecklistHidden(needs.db);
  return recorded(needs, by, 'Hid the set-up checklist', 'It is still under Settings');
}
