import type { Database, SignupsTable } from '@offprint/database';
import { addSubscriber, onPostgres, type TestInstance, testInstance } from '@offprint/testing';
import { DAY, SECOND } from '@offprint/time';
import { type Insertable, sql } from 'kysely';
import { expect, test } from 'vitest';
import {
  type Confirmation,
  confirmSignup,
  createSignup,
  purgeSignups,
  resubscribe,
  unsubscribe,
} from '../src/consent.ts';
import { consentHistory } from '../src/consent-record.ts';
import { countUse, purgeRateCounts, resetRate } from '../src/rate-counts.ts';
import { countSubscribers, requireSubscriber } from '../src/subscribers.ts';
import { liftSuppression, suppress, suppressionOf } from '../src/suppressions.ts';

/** Signs up, and returns the press of the button in the mail. */
async function ask(
  { db, clock }: TestInstance,
  email: string,
  given: Partial<Insertable<SignupsTable>> = {},
): Promise<() => Promise<Confirmation['outcome']>> {
  const wishes = { email, topics: ['rlvr'], hour: 9, timeZone: 'Europe/Paris', invited: false };
  const { id } = await createSignup(db, { ...wishes, createdAt: clock.now(), ...given });
  return async () => (await confirmSignup(db, id, clock.now())).outcome;
}

async function actionsOf(db: Database, id: number): Promise<string[]> {
  return (await consentHistory(db, id)).map(({ action }) => action);
}

test('a sign-up subscribes once, and a later one by a stranger changes nothing', async () => {
  const instance = await testInstance();
  const { db } = instance;
  const [first, second] = [
    await ask(instance, 'Ann@example.org'),
    await ask(instance, 'ann@example.org'),
  ];
  expect(await countSubscribers(db)).toMatchObject({ active: 0, unconfirmed: 1 });
  expect([await first(), await first(), await second()]).toEqual([
    'confirmed',
    'already-confirmed',
    'already-confirmed',
  ]);
  const ann = await requireSubscriber(db, 'ANN@example.org');
  expect(ann).toMatchObject({
    email: 'Ann@example.org',
    awaitsFirstDigest: true,
    nextDigestAt: new Date('2026-07-31T07:00Z'),
  });

  await (await ask(instance, 'ann@example.org', { topics: ['speech'] }))();
  expect(await requireSubscriber(db, 'ann@example.org')).toEqual({
    ...ann,
    topics: ['rlvr', 'speech'],
  });
  expect(await actionsOf(db, ann.id)).toEqual(['subscribed']);
});

test('after leaving, no earlier link subscribes again, though a new one or signing in does', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const used = await ask(instance, 'ann@example.org');
  await used();
  const unused = await ask(instance, 'ann@example.org');
  const { id } = await requireSubscriber(db, 'ann@example.org');
  clock.advance(SECOND);
  for (const _ of [1, 2]) await unsubscribe(db, id, 'one click', clock.now());
  expect([await used(), await unused()]).toEqual(['expired', 'expired']);
  expect(await countSubscribers(db)).toMatchObject({ active: 0, unsubscribed: 1, unconfirmed: 0 });

  clock.advance(SECOND);
  expect(await (await ask(instance, 'ann@example.org', { topics: ['speech'] }))()).toBe(
    'confirmed',
  );
  clock.advance(SECOND);
  await unsubscribe(db, id, 'one click', clock.now());
  clock.advance(10 * DAY);
  for (const _ of [1, 2]) await resubscribe(db, id, 'the preferences page', clock.now());
  expect(await requireSubscriber(db, 'ann@example.org')).toMatchObject({
    id,
    status: 'active',
    topics: ['rlvr', 'speech'],
    nextDigestAt: new Date('2026-08-10T07:00Z'),
  });
  expect((await actionsOf(db, id)).join()).toBe(
    'subscribed,unsubscribed,subscribed,unsubscribed,subscribed',
  );
});

test('a change of address ends old sessions and other changes, and takes no one else’s address', async () => {
  const instance = await testInstance();
  const ann = await addSubscriber(instance, 'ann@example.org', { keywords: ['moths'] });
  await addSubscriber(instance, 'bo@example.org');
  const moveTo = (email: string): ReturnType<typeof ask> =>
    ask(instance, email, { subscriberId: ann.id });
  const [taken, wanted, other] = [
    await moveTo('BO@example.org'),
    await moveTo('ann@example.net'),
    await moveTo('ann@example.com'),
  ];
  expect([await taken(), await taken()]).toEqual(['taken', 'taken']);
  expect([await wanted(), await wanted(), await other()]).toEqual([
    'moved',
    'already-confirmed',
    'expired',
  ]);
  expect(await requireSubscriber(instance.db, 'ann@example.net')).toEqual({
    ...ann,
    email: 'ann@example.net',
    sessionEpoch: 1,
  });
});

test('a sign-up lapses and is forgotten after three days, and an invitation after three weeks', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const press = await ask(instance, 'ann@example.org');
  await ask(instance, 'bo@example.org', { invited: true });
  async function keptAfter(time: number): Promise<string[]> {
    clock.advance(time);
    await purgeSignups(db, clock.now());
    return (await db.selectFrom('signups').select('email').orderBy('id').execute()).map(
      ({ email }) => email,
    );
  }
  expect(await keptAfter(3 * DAY - SECOND)).toEqual(['ann@example.org', 'bo@example.org']);
  clock.advance(SECOND);
  expect(await press()).toBe('expired');
  expect(await keptAfter(18 * DAY - SECOND)).toEqual(['bo@example.org']);
  expect(await keptAfter(SECOND)).toEqual([]);
});

test('a complaint outranks a bounce, and a suppression can be lifted', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  await addSubscriber(instance, 'Ann@example.org');
  for (const reason of ['bounce', 'complaint', 'bounce'] as const)
    await suppress(db, {
      email: 'ANN@example.org',
      reason,
      evidence: `a\0${reason}`,
      createdAt: clock.now(),
    });
  expect(await suppressionOf(db, 'Ann@example.org')).toMatchObject({
    reason: 'complaint',
    evidence: 'a complaint',
  });
  expect(await countSubscribers(db)).toMatchObject({ active: 0, suppressed: 1 });
  expect(await liftSuppression(db, 'Ann@example.org')).toBe(true);
  expect(await countSubscribers(db)).toMatchObject({ active: 1, suppressed: 0 });
});

test('presses that race over several connections subscribe once, and rates count them all', async (context) => {
  const instance = await testInstance(await onPostgres(context));
  const { db, clock } = instance;
  // Opens the connections first, so that the presses really overlap.
  await Promise.all(Array.from({ length: 8 }, () => sql`select pg_sleep(0.02)`.execute(db)));
  const links = [await ask(instance, 'ann@example.org'), await ask(instance, 'ANN@example.org')];
  const outcomes = await Promise.all(
    [...links, ...links, ...links, ...links].map((press) => press()),
  );
  expect(outcomes.sort()).toEqual([...Array(7).fill('already-confirmed'), 'confirmed']);

  const use = async (key: string): Promise<boolean> =>
    (await countUse(db, { key, most: 3, window: DAY }, clock.now())) === 0;
  expect((await Promise.all(Array(20).fill('a').map(use))).filter(Boolean)).toHaveLength(3);
  clock.advance(DAY - SECOND);
  expect([await use('a'), await use('b')]).toEqual([false, true]);
  clock.advance(SECOND);
  expect([await use('a'), await use('a'), await use('a'), await use('a')]).toEqual([
    true,
    true,
    true,
    false,
  ]);
  await resetRate(db, 'a');
  expect(await use('a')).toBe(true);
  clock.advance(DAY - SECOND);
  await purgeRateCounts(db, clock.now());
  expect(await db.selectFrom('rateCounts').select('key').execute()).toEqual([{ key: 'a' }]);
});
