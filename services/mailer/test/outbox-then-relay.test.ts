import { readSettings } from '@offprint/config';
import { applyMigrations, MIGRATION_NAMES } from '@offprint/database';
import {
  addReader,
  buildDueDigests,
  createMailer,
  oweFirstDigests,
  sendNow,
} from '@offprint/flows';
import { readStatus } from '@offprint/operations';
import { castVote } from '@offprint/subscribers';
import { addPapers, addSubscriber, testInstance } from '@offprint/testing';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { newsroom, papersIn } from './newsroom.ts';

/** A newsroom, and the same install as it was before SMTP_URL was set. */
async function withAndWithoutRelay(environment = {}) {
  const room = await newsroom(environment);
  const { SMTP_URL: _url, ...rest } = room.environment;
  const before = { ...room, settings: readSettings(rest) };
  const outbox = await createMailer(before);
  async function keepAt(time: string): Promise<number> {
    room.clock.set(time);
    await buildDueDigests(before);
    return outbox.send();
  }
  return { room, before, keepAt };
}

it('owes the papers, the note and the news that only reached the outbox, and sends them once', async () => {
  const { room, keepAt } = await withAndWithoutRelay({ SMTP_MAX_PER_DAY: '1' });
  const { db, clock, relay } = room;
  const ada = await addSubscriber(room, 'ada@example.org', { addedBy: 'The lab' });
  const liked = { title: 'A liked one', abstract: null, codeUrl: 'https://example.org/code' };
  const [paper] = await addPapers(room, [liked], { backfill: true });
  await castVote(
    db,
    { subscriberId: ada.id, paper: { ...paper, codeUrl: null }, vote: 'like' },
    clock.now(),
  );
  for (const day of ['07-31', '08-01']) {
    await room.publish();
    expect(await keepAt(`2026-${day}T07:00Z`)).toBe(1);
  }
  const shown = await db.selectFrom('digests').select('shown').execute();
  expect(shown).toEqual([{ shown: 1 }, { shown: 1 }]);
  expect(await readStatus(room)).toMatchObject({ deliveries: { submitted: 2 }, inOutbox: 2 });

  expect(await sendNow(room)).toMatchObject({ submitted: 1 });
  expect(relay.mails.map(papersIn)).toEqual([[1, 2]]);
  expect(relay.mails[0]?.text).toMatch(/The lab added you/);
  expect(relay.mails[0]?.text).toContain('A liked one');

  await room.publish();
  const [next] = await room.at('2026-08-02T07:01Z');
  expect(papersIn(next)).toEqual([3]);
  expect(next?.text).not.toMatch(/added you|A liked one/);
});

it('sends a first digest that only reached the outbox at the first start with a relay', async () => {
  const { room, before, keepAt } = await withAndWithoutRelay();
  await addSubscriber(room, 'ada@example.org', { awaitsFirstDigest: true, hour: 20 });
  await room.publish();
  expect(await keepAt('2026-07-31T08:00Z')).toBe(1);
  await oweFirstDigests(before);
  expect(await room.at('2026-07-31T08:01Z')).toEqual([]);

  await oweFirstDigests(room);
  expect((await room.at('2026-07-31T08:02Z')).map(papersIn)).toEqual([[1]]);
  await room.publish();
  await oweFirstDigests(room);
  expect(await room.at('2026-07-31T08:03Z')).toEqual([]);
});

it('invites again, once, someone whose invitation only reached the outbox', async () => {
  const { room, before, keepAt } = await withAndWithoutRelay();
  const invite = async (instance: typeof before) =>
    (await addReader(instance, 'command', 'Bo@example.org', {})).outcome;
  expect(await invite(before)).toBe('invited');
  await keepAt('2026-07-31T08:00Z');
  expect(await invite(before)).toBe('already-invited');
  expect([await invite(room), await invite(room)]).toEqual(['invited', 'already-invited']);
  expect(await room.at('2026-07-31T08:01Z')).toHaveLength(1);
  expect(await invite(room)).toBe('already-invited');
});

it('works out from what the first release stored how each mail went', async () => {
  const { db } = await testInstance();
  await sql`drop schema public cascade; create schema public`.execute(db);
  await applyMigrations(db, MIGRATION_NAMES.slice(0, 6));
  await sql`
    insert into subscribers (email, status, topics, hour, time_zone, added_by, was_welcomed, next_digest_at, created_at)
    select email, 'active', '{}', 7, 'UTC', 'The lab', true, now(), now()
    from unnest(array['kept@example.org', 'mailed@example.org']) as email;
    insert into consent_events select id, 'subscribed', 'an import', now() from subscribers;
    insert into deliveries (kind, recipient, subscriber_id, state, reply, priority, next_attempt_at, expires_at, created_at)
    select 'digest', 'Mailed@example.org', *, 1, now(), now(), now() from (values
      (1, 'submitted', null), (1, 'submitted', 'Kept in the local outbox'),
      (2, 'submitted', 'Kept in the local outbox'), (2, 'submitted', '250 Ok'),
      (2, 'failed', '550 5.1.1 No such user')) as mail;
    insert into suppressions values ('mailed@example.org', 'bounce', '550 5.1.1 No such user', now())
  `.execute(db);
  await applyMigrations(db);
  const deliveries = await db.selectFrom('deliveries').select('inOutbox').orderBy('id').execute();
  expect(deliveries.map(({ inOutbox }) => inOutbox)).toEqual([true, true, true, false, false]);
  const readers = await db.selectFrom('subscribers').select('wasWelcomed').orderBy('id').execute();
  expect(readers.map(({ wasWelcomed }) => wasWelcomed)).toEqual([false, true]);
  expect(await db.selectFrom('bounceReports').selectAll().execute()).toMatchObject([
    { deliveryId: 5, kind: 'hard' },
  ]);
});
