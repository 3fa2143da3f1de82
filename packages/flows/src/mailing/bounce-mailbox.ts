import { readBounceMailbox } from '@offprint/delivery';
import { describeError } from '@offprint/errors';
import { syncAlerts } from '@offprint/operations';
import type { Needs } from '../needs.ts';

/** Reads the bounce mailbox, if one is set. While that fails, dead addresses stay on the list: so it alerts. */
export async function checkBounceMailbox(
  needs: Needs<'db' | 'clock' | 'fetch' | 'settings' | 'tokens'>,
  signal?: AbortSignal,
): Promise<void> {
  const { db, clock, settings } = needs;
  const { mailbox } = settings.mail;
  try {
    if (mailbox) await readBounceMailbox(needs, mailbox, signal);
  } catch (error) {
    await syncAlerts(db, 'bounces', new Map([['mailbox', describeError(error)]]), clock.now());
    throw error;
  }
  if (!signal?.aborted) await syncAlerts(db, 'bounces', new Map(), clock.now());
}
