import type { Database } from '@offprint/database';
import { type NewMail, queueMail } from '@offprint/delivery';
import { type Message, say } from '@offprint/language';
import {
  type Rate,
  type Subscriber,
  subscriberByAddress,
  suppressionOf,
} from '@offprint/subscribers';
import { DAY, HOUR } from '@offprint/time';
import type { Needs } from '../needs.ts';
import { enforceRate, refundUse } from '../rates.ts';

// Every way in which a visitor can cause a mail ends in `mailOnRequest`, so none escapes the caps.
// Each answers alike whether or not the address is known or suppressed, so no cap may depend on either.

export type MailRequestNeeds = Needs<'db' | 'clock' | 'tokens' | 'settings' | 'queues'>;

interface MailRequest {
  client: string;
  email: string;
  /** A sign-in link goes only to a subscriber. A confirmation goes to any address. */
  purpose: 'sign-in' | 'confirmation';
}

/** On all mail that anyone but the operator can cause to a stranger. */
export function everyonesCap({ settings }: Needs<'settings'>): Rate {
  return { key: 'everyone', most: settings.signup.perHour, window: HOUR };
}

/** Sign-in is counted apart and has no overall cap, so a flood of sign-ups locks no reader out. */
async function enforceCaps(
  needs: MailRequestNeeds,
  { client, purpose }: MailRequest,
): Promise<void> {
  const enforce = (rate: Rate): Promise<void> => enforceRate(needs, rate, say('requests for mail'));
  // In this order, so that one client cannot use up everyone's allowance.
  await enforce({
    key: `${purpose} ${client}`,
    most: needs.settings.signup.perClient,
    window: HOUR,
  });
  if (purpose === 'confirmation') await enforce(everyonesCap(needs));
}

/** Dots and "+tags" usually reach one inbox, so they share one cap. */
export function mailboxOf(email: string): string {
  return email.toLowerCase().replace(/\+[^@]*|\.(?=.*@)/g, '');
}

/**
 * A stranger cannot lock a reader out. The hour's cap lasts no longer than the links that filled it,
 * which are in the reader's own inbox, and the day's is counted for each client apart.
 */
export function addressCaps({ client, email, purpose }: MailRequest): [hourly: Rate, daily: Rate] {
  const isSignIn = purpose === 'sign-in';
  const key = `${purpose} to ${isSignIn ? email.toLowerCase() : mailboxOf(email)}`;
  return [
    { key, most: 3, window: HOUR },
    { key: isSignIn ? `${key} for ${client}` : key, most: 6, window: DAY },
  ];
}

export async function mailOnRequest(
  needs: MailRequestNeeds,
  request: MailRequest,
  choose: (
    db: Database,
    known: Subscriber | undefined,
  ) => Promise<Omit<NewMail, 'recipient'> | undefined>,
): Promise<void> {
  const { db, clock } = needs;
  const { email } = request;
  await enforceCaps(needs, request);
  const advice = (time: Message): Message =>
    say('No mail was sent this time. Use the newest link in your inbox, or try again in {time}', {
      time,
    });
  const [hourly, daily] = addressCaps(request);
  // Only a request that will be mailed may count against the hour, or it could be filled with no link.
  await enforceRate(needs, daily, say('requests for this address'), advice);
  await enforceRate(needs, hourly, say('requests for this address'), advice).catch(
    async (error) => {
      await refundUse(needs, daily);
      throw error;
    },
  );
  if (await suppressionOf(db, email)) return;

  await db.transaction().execute(async (transaction) => {
    const known = await subscriberByAddress(transaction, email);
    const mail = await choose(transaction, known);
    const recipient = mail?.kind === 'sign-in' && known ? known.email : email;
    if (mail) await queueMail(transaction, [{ ...mail, recipient }], clock.now());
  });
  // Only a nudge: if it is lost, the mailer's next tick finds the row.
  needs.queues.add('send', 'urgent').catch(() => undefined);
}
