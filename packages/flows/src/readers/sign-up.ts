import { inTransaction } from '@offprint/database';
import { eraseMailTo, queueMail } from '@offprint/delivery';
import { UserError } from '@offprint/errors';
import { type Message, say } from '@offprint/language';
import { sourceLabel } from '@offprint/sources';
import {
  type Confirmation,
  choicesAfter,
  confirmSignup,
  createSignup,
  findSignup,
  parseAddress,
  type Signup,
  type Subscriber,
  subscriberByAddress,
} from '@offprint/subscribers';
import { topicNames } from '@offprint/topics';
import type { SignedIn, Visitor } from '../actors.ts';
import type { Needs } from '../needs.ts';
import { type MailRequestNeeds, mailOnRequest } from './mail-requests.ts';
import { checkWishes, type Wishes } from './wishes.ts';

export interface SignupRequest extends Wishes {
  email: string;
  hour?: number;
  timeZone?: string;
  language?: string;
}

export function checkDomain({ settings: { signup } }: Needs<'settings'>, email: string): void {
  const domain = email.replace(/.*@/, '');
  if (
    signup.policy === 'domains' &&
    !signup.domains.some((each) => `.${domain}`.endsWith(`.${each}`))
  )
    throw new UserError(
      say('This digest is only for addresses at {domains}', { domains: signup.domains.join(', ') }),
      {
        code: 'forbidden',
      },
    );
}

export async function requestSubscription(
  needs: MailRequestNeeds,
  { client, language: spoken }: Visitor,
  request: SignupRequest,
): Promise<void> {
  const { policy, defaults } = needs.settings.signup;
  if (policy === 'invitation')
    throw new UserError(say('This digest is by invitation. Ask the people who run it'), {
      code: 'forbidden',
    });
  const email = parseAddress(request.email);
  checkDomain(needs, email);
  const { topics, ...wishes } = await checkWishes(needs, request);
  const { hour = defaults.hour, timeZone = defaults.timeZone, language = spoken } = request;

  await mailOnRequest(needs, { client, email, purpose: 'confirmation' }, async (db, known) => {
    // Anyone can type an address, so a subscriber's own choices wait for them to confirm.
    const isNew =
      Object.values(wishes).flat().length > 0 ||
      topics.some((slug) => !known?.topics.includes(slug));
    if (known?.status === 'active' && !isNew) return { kind: 'sign-in', subscriberId: known.id };
    const signup = {
      email,
      topics,
      wishes,
      hour,
      timeZone,
      language,
      invited: false,
      createdAt: needs.clock.now(),
    };
    return { kind: 'confirmation', signupId: (await createSignup(db, signup)).id };
  });
}

/** The new address must confirm. Until it does, digests keep going to the old one. */
export function requestAddressChange(
  needs: MailRequestNeeds,
  { client, reader }: SignedIn,
  address: string,
): Promise<void> {
  const email = parseAddress(address);
  if (email === reader.email) throw new UserError(say('That is already your address'));
  checkDomain(needs, email);
  const { id: subscriberId, hour, timeZone, language } = reader;
  const signup = {
    email,
    subscriberId,
    hour,
    timeZone,
    language,
    topics: [],
    invited: false,
    createdAt: needs.clock.now(),
  };
  return mailOnRequest(needs, { client, email, purpose: 'confirmation' }, async (db) => ({
    kind: 'address-change',
    subscriberId,
    signupId: (await createSignup(db, signup)).id,
  }));
}

export const LAPSED_LINK = say(
  'This link has been used, has expired or is not whole. Please ask for a new one',
);

function lapsed(): UserError {
  return new UserError(LAPSED_LINK, { code: 'gone' });
}

export interface PendingSignup {
  signup: Signup;
  /** The names of all that the reader will then have. */
  topics: (Message | string)[];
  /** Their subscription, if they have or had one. */
  known: Subscriber | undefined;
}

/** What a confirmation link would confirm. Reading it changes nothing. */
export async function pendingSignup(
  { db, clock, tokens }: Needs<'db' | 'clock' | 'tokens'>,
  token: string,
): Promise<PendingSignup> {
  const [id = 0] = tokens.verify('confirm', token) ?? [];
  const signup = await findSignup(db, id, clock.now());
  if (!signup) throw lapsed();
  const names = await topicNames(db);
  // A used link is no longer the key to what is known of its reader.
  const known = signup.usedAt ? undefined : await subscriberByAddress(db, signup.email);
  const { topics, sources, categories } = choicesAfter(signup, known);
  return {
    signup,
    known,
    topics: [
      ...topics.map((slug) => names.get(slug) ?? slug),
      ...sources.map(sourceLabel),
      ...categories,
    ],
  };
}

/** Throws for a link that can no longer do anything. `language` is that of the page, if there was one. */
export async function confirm(
  { db: database, clock, tokens }: Needs<'db' | 'clock' | 'tokens'>,
  token: string,
  language?: string,
): Promise<Confirmation> {
  const [id = 0] = tokens.verify('confirm', token) ?? [];
  const confirmation = await inTransaction(database, async (db) => {
    const result = await confirmSignup(db, id, clock.now(), language);
    if (result.outcome !== 'moved' || !result.formerEmail) return result;
    const { formerEmail: recipient, subscriber } = result;
    // Erasure finds mail by a reader's id or present address, so none may be left under the old one.
    await eraseMailTo(db, recipient);
    // Whoever holds a stolen session can move the subscription, so its owner must hear of it.
    await queueMail(
      db,
      [{ kind: 'address-moved', recipient, subscriberId: subscriber.id }],
      clock.now(),
    );
    return result;
  });
  if (confirmation.outcome === 'expired') throw lapsed();
  if (confirmation.outcome === 'taken')
    throw new UserError(
      say('This address has a subscription of its own. Sign in to it and erase it first'),
      { code: 'conflict' },
    );
  return confirmation;
}
