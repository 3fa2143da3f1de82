import type { Database } from '@offprint/database';
import { type NewMail, queueMail } from '@offprint/delivery';
import { type Subscriber, subscriberByAddress, suppressionOf } from '@offprint/subscribers';
import { DAY, HOUR } from '@offprint/time';
import type { Needs } from '../needs.ts';
import { enforceRate, isWithinRate } from '../rates.ts';

// Every way in which a visitor can cause a mail ends in `mailOnRequest`, so none escapes the caps.
// Each answers alike whether or not the address is known, suppressed or over its own cap.

export type MailRequestNeeds = Needs<'db' | 'clock' | 'tokens' | 'settings' | 'queues'>;

interface MailRequest {
  client: string;
  email: string;
  /** A sign-in link goes only to a subscriber. A confirmation goes to any address. */
  purpose: 'sign-in' | 'confirmation';
}

const PER_ADDRESS = [
  { most: 3, window: HOUR },
  { most: 6, window: DAY },
];

/** Sign-in is counted apart and has no overall cap, so a flood of sign-ups locks no reader out. */
async function enforceCaps(
  needs: MailRequestNeeds,
  { client, purpose }: MailRequest,
): Promise<void> {
  const { perClient, perHour } = needs.settings.signup;
  const enforce = (key: string, most: number): Promise<void> =>
    enforceRate(needs, { key, most, window: HOUR }, 'requests for mail');
  // In this order, so that one client cannot use up everyone's allowance.
  await enforce(`${purpose} ${client}`, perClient);
  if (purpose === 'confirmation') await enforce('everyone', perHour);
}

/** Dots and "+tags" usually reach one inbox, so they share one cap. */
function mailboxOf(email: string): string {
  return email.toLowerCase().replace(/\+[^@]*|\.(?=.*@)/g, '');
}

async function mailboxHasRoom(
  needs: MailRequestNeeds,
  { email, purpose }: MailRequest,
): Promise<boolean> {
  const reader = await subscriberByAddress(needs.db, email);
  // A subscriber has an allowance of their own, which a stranger cannot spend on look-alikes.
  // A sign-in for anyone else mails nothing. It is still counted, so that its answer comes no sooner.
  const key = reader ? `reader ${reader.id}` : `${purpose} to ${mailboxOf(email)}`;
  for (const rate of PER_ADDRESS) if (!(await isWithinRate(needs, { key, ...rate }))) return false;
  return true;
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
  if (!(await mailboxHasRoom(needs, request))) return;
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
