import { DAY, HOUR, UserError } from '@offprint/config';
import type { Database } from '@offprint/database';
import { type NewMail, queueMail } from '@offprint/delivery';
import {
  type Confirmation,
  confirmSignup,
  createSignup,
  parseAddress,
  type Subscriber,
  subscriberByAddress,
  suppressionOf,
  withinRate,
} from '@offprint/subscribers';
import { checkSlugs, listTopics } from '@offprint/topics';
import { HttpError } from '../http/errors.ts';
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
  /** No mail will come of it, so it must not use up the allowance of a mailbox. */
  isIdle?: boolean;
}

const PER_ADDRESS = [
  { most: 3, window: HOUR },
  { most: 6, window: DAY },
];

async function mailOnRequest(
  site: Site,
  { client, email, isIdle = false }: MailRequest,
  choose: (
    db: Database,
    known: Subscriber | undefined,
  ) => Promise<Omit<NewMail, 'recipient'> | undefined>,
): Promise<void> {
  const { db, clock, tokens, settings } = site;
  const allows = (key: string, most: number, window: number): Promise<boolean> =>
    withinRate(db, { key: tokens.seal(`${key} ${window}`), most, window }, clock.now());
  const { perClient, perHour } = settings.signup;
  // In this order, so that one client cannot use up everyone's allowance.
  if (
    !(await allows(`client ${client}`, perClient, HOUR)) ||
    !(await allows('everyone', perHour, HOUR))
  )
    throw new HttpError(
      429,
      'There have been too many requests for mail. Please try again in an hour',
    );
  // An idle request is counted apart and not skipped, so that its answer comes no sooner.
  // A subscriber has an allowance of their own, which a stranger cannot spend on look-alikes.
  const reader = await subscriberByAddress(db, email);
  const mailbox = reader
    ? `reader ${reader.id}`
    : `${isIdle ? 'idle' : 'address'} ${mailboxOf(email)}`;
  for (const { most, window } of PER_ADDRESS) if (!(await allows(mailbox, most, window))) return;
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

/** Dots and "+tags" usually reach one inbox, so they share one cap. */
function mailboxOf(email: string): string {
  return email.toLowerCase().replace(/\+[^@]*|\.(?=.*@)/g, '');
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

  await mailOnRequest(site, { client, email }, async (db, known) => {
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
    { client, email, isIdle: !(await subscriberByAddress(site.db, email)) },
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
  return mailOnRequest(site, { client, email }, async (db) => ({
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
  return confirmation;
}
