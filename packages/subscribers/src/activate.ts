import type { Database, SignupsTable } from '@offprint/database';
import { UserError } from '@offprint/errors';
import { say } from '@offprint/language';
import type { Selectable } from 'kysely';
import { recordConsent } from './consent-record.ts';
import type { Follows } from './follows.ts';
import { MAX_INTERESTS } from './preferences.ts';
import { EVERY_DAY, nextDigestTime } from './schedule.ts';
import { type Subscriber, subscriberByAddress, subscriberById } from './subscribers.ts';
import { addSeedPapers, interestsOf, markTasteChanged, replaceInterests } from './taste-items.ts';
import { resolveSeedPapers } from './taste-upkeep.ts';

/** What confirming comes to. Someone known keeps their own choices, and gains those that are new. */
export function choicesAfter(
  signup: Selectable<SignupsTable>,
  known: Subscriber | undefined,
): Follows & Pick<Subscriber, 'hour' | 'timeZone'> {
  const { topics, hour, timeZone } = known ?? signup;
  // An invitation's topics are the operator's guess, which a reader's own outrank.
  const added = signup.invited && topics.length > 0 ? [] : signup.topics;
  const both = (own: string[] = [], more: string[] = []): string[] => [
    ...new Set([...own, ...more]),
  ];
  return {
    topics: both(topics, added),
    sources: both(known?.sources, signup.wishes.sources),
    categories: both(known?.categories, signup.wishes.categories),
    hour,
    timeZone,
  };
}

export async function activate(
  db: Database,
  signup: Selectable<SignupsTable>,
  now: Date,
): Promise<Subscriber> {
  const known = await subscriberByAddress(db, signup.email);
  const choices = choicesAfter(signup, known);
  const existing = db
    .updateTable('subscribers')
    .where('id', '=', known?.id ?? 0)
    .returningAll();
  if (known?.status === 'active') return existing.set(choices).executeTakeFirstOrThrow();
  const past = known ?? { weekdays: EVERY_DAY, lastScheduledAt: null, lastScheduledOn: null };
  const values = {
    ...choices,
    email: signup.email,
    language: signup.language,
    nextDigestAt: nextDigestTime({ ...past, ...choices, pausedUntil: null }, now),
    pausedUntil: null,
    addedBy: null,
    status: 'active' as const,
    awaitsFirstDigest: true,
    silentDays: 0,
  };
  const saving = known
    ? existing.set(values)
    : db
        .insertInto('subscribers')
        .values({ ...values, createdAt: now })
        .returningAll();
  const subscriber = await saving.executeTakeFirstOrThrow();
  const means = signup.invited ? 'accepted an invitation' : 'confirmed a sign-up by mail';
  await recordConsent(db, { subscriberId: subscriber.id, action: 'subscribed', means, at: now });
  return subscriber;
}

/** In the same commit as the subscription, so that the first digest is already chosen by them. */
export async function addWishes(
  db: Database,
  reader: Subscriber,
  { wishes }: Selectable<SignupsTable>,
  now: Date,
): Promise<Subscriber> {
  const { id } = reader;
  const interests = new Set([...(await interestsOf(db, id)), ...(wishes.interests ?? [])]);
  const seeds = (wishes.seedPapers ?? []).map((arxivId) => ({
    arxivId,
    title: null,
    abstract: null,
  }));
  if (interests.size > MAX_INTERESTS)
    throw new UserError(
      say('That would make more than {most} interests. Sign in and remove some first', {
        most: MAX_INTERESTS,
      }),
    );
  await replaceInterests(db, id, [...interests], now);
  if (seeds.length > 0) {
    await addSeedPapers(db, id, seeds, now);
    await resolveSeedPapers(db);
  } else if (reader.tasteVersion > 0) await markTasteChanged(db, [id]);
  return (await subscriberById(db, id)) ?? reader;
}
