import type { Database } from '@offprint/database';
import { type NewMail, queueMail } from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import {
  type Confirmation,
  confirmSignup,
  createSignup,
  parseAddress,
  type Subscriber,
  subscriberByAddress,
  suppressionOf,
} from '@offprint/subscribers';
import { DAY, HOUR } from '@offprint/time';
import { checkSlugs, listTopics } from '@offprint/topics';
import { HttpError } from '../http/errors.ts';
import { enforceRate, isWithinRate } from '../http/rates.ts';
import type { Site } from '../site.ts';

// Every route by which a visitor can cause a mail ends in `mailOnRequest`, so none escapes the caps.
// Each answers alike whether or not the address is known, suppressed or over its own cap.

export interface Wishes {
  email: string;
  topics: string[];
  hour?: number;
  timeZone?: string;
}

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
async function enforceCaps(site: Site, { client, purpose }: MailRequest): Promise<void> {
  const { perClient, perHour } = site.settings.signup;
  const enforce = (key: string, most: number): Promise<void> =>
    enforceRate(site, { key, most, window: HOUR }, 'requests for mail');
  // In this order, so that one client cannot use up everyone's allowance.
  await enforce(`${purpose} ${client}`, perClient);
  if (purpose === 'confirmation') await enforce('everyone', perHour);
}

/** Dots and "+tags" usually reach one inbox, so they share one cap. */
function mailboxOf(email: string): string {
  return email.toLowerCase().replace(/\+[^@]*|\.(?=.*@)/g, '');
}

async function mailboxHasRoom(site: Site, { email, purpose }: MailRequest): Promise<boolean> {
  const reader = await subscriberByAddress(site.db, email);
  // A subscriber has an allowance of their own, which a stranger cannot spend on look-alikes.
  // A sign-in for anyone else mails nothing. It is still counted, so that its answer comes no sooner.
  const key = reader ? `reader ${reader.id}` : `${purpose} to ${mailboxOf(email)}`;
  for (const rate of PER_ADDRESS) if (!(await isWithinRate(site, { key, ...rate }))) return false;
  return true;
}

async function mailOnRequest(
  site: Site,
  request: MailRequest,
  choose: (
    db: Database,
    known: Subscriber | undefined,
  ) => Promise<Omit<NewMail, 'recipient'> | undefined>,
): Promise<void> {
  const { db, clock } = site;
  const { email } = request;
  await enforceCaps(site, request);
  if (!(await mailboxHasRoom(site, request))) return;
  if (await suppressionOf(db, email)) return;

  await db.transaction().execute(async (transaction) => {
    const known = await subscriberByAddress(transaction, email);
    const mail = await choose(transaction, known);
    const recipient = mail?.kind === 'sign-in' && known ? known.email : email;
    if (mail) await queueMail(transaction, [{ ...mail, recipient }], clock.now());
  });
  // Only a nudge: if it is lost, the mailer's next tick finds the row.
  site.queues.add('send', 'urgent').catch(() => undefined);
}

function checkDomain({ settings: { signup } }: Site, email: string): void {
  const domain = email.replace(/.*@/, '');
  if (
    signup.policy === 'domains' &&
    !signup.domains.some((each) => `.${domain}`.endsWith(`.${each}`))
  )
    throw new HttpError(403, `This digest is only for addresses at ${signup.domains.join(', ')}`);
}

export async function requestSubscription(
  site: Site,
  client: string,
  wishes: Wishes,
): Promise<void> {
  const { policy, defaults } = site.settings.signup;
  if (policy === 'invitation')
    throw new HttpError(403, 'This digest is by invitation. Ask the people who run it');
  const email = parseAddress(wishes.email);
  checkDomain(site, email);
  const topics = checkSlugs(await listTopics(site.db), wishes.topics);
  if (topics.length === 0) throw new UserError('Choose at least one topic');
  const { hour = defaults.hour, timeZone = defaults.timeZone } = wishes;

  await mailOnRequest(site, { client, email, purpose: 'confirmation' }, async (db, known) => {
    // Anyone can type an address, so a subscriber's own choices are not touched.
    if (known?.status === 'active') return { kind: 'sign-in', subscriberId: known.id };
    const signup = { email, topics, hour, timeZone, invited: false, createdAt: site.clock.now() };
    return { kind: 'confirmation', signupId: (await createSignup(db, signup)).id };
  });
}

export async function requestSignIn(site: Site, client: string, address: string): Promise<void> {
  const email = parseAddress(address);
  return mailOnRequest(
    site,
    { client, email, purpose: 'sign-in' },
    async (_db, known) => known && { kind: 'sign-in', subscriberId: known.id },
  );
}

/** The new address must confirm. Until it does, digests keep going to the old one. */
export function requestAddressChange(
  site: Site,
  client: string,
  reader: Subscriber,
  address: string,
): Promise<void> {
  const email = parseAddress(address);
  if (email === reader.email) throw new UserError('That is already your address');
  checkDomain(site, email);
  const { id: subscriberId, hour, timeZone } = reader;
  const signup = {
    email,
    subscriberId,
    hour,
    timeZone,
    topics: [],
    invited: false,
    createdAt: site.clock.now(),
  };
  return mailOnRequest(site, { client, email, purpose: 'confirmation' }, async (db) => ({
    kind: 'address-change',
    subscriberId,
    signupId: (await createSignup(db, signup)).id,
  }));
}

export const LAPSED_LINK = 'This link has expired or is not whole. Please ask for a new one';

/** Throws for a link that can no longer do anything. */
export async function confirm(site: Site, token: string): Promise<Confirmation> {
  const [id] = site.tokens.verify('confirm', token) ?? [];
  const confirmation =
    id === undefined ? undefined : await confirmSignup(site.db, id, site.clock.now());
  if (!confirmation || confirmation.outcome === 'expired') throw new HttpError(410, LAPSED_LINK);
  if (confirmation.outcome === 'taken')
    throw new HttpError(
      409,
      'This address has a subscription of its own. Sign in to it and erase it first',
    );
  // Whoever holds a stolen session can move the subscription, so its owner must hear of it.
  if (confirmation.outcome === 'moved' && confirmation.formerEmail) {
    const { formerEmail: recipient, subscriber } = confirmation;
    await queueMail(
      site.db,
      [{ kind: 'address-moved', recipient, subscriberId: subscriber.id }],
      site.clock.now(),
    );
  }
  return confirmation;
}
