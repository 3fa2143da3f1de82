import { decideUnknown, resend } from '@offprint/delivery';
import { buildDigests, createCurator, leave } from '@offprint/flows';
import { mergePapers, splitListing } from '@offprint/papers';
import { resubscribe } from '@offprint/subscribers';
import { addPapers, addSubscriber } from '@offprint/testing';
import { after, HOUR, MINUTE } from '@offprint/time';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { newsroom, papersIn } from './newsroom.ts';

it('carries over the papers of a digest that expired, failed or was cancelled', async () => {
  const room = await newsroom();
  const { db, clock, relay } = room;
  const { id } = await addSubscriber(room, 'ada@example.org');
  await room.publish();
  relay.refuse.recipient = () => '451 4.3.0 Try again later';
  await room.at('2026-07-31T07:00Z');
  await room.publish();
  expect(await buildDigests(room, { occasion: 'now' })).toBe(0);

  relay.refuse.recipient = () => '552 5.2.2 Mailbox full';
  await room.at('2026-08-01T07:00Z');
  await room.publish();
  relay.refuse.recipient = undefined;
  clock.set('2026-08-02T07:00Z');
  await room.build();
  await leave(room, id, 'a link');
  await resubscribe(db, id, 'the preferences page', clock.now());
  expect(await room.at('2026-08-02T07:01Z')).toEqual([]);

  expect((await room.at('2026-08-03T07:00Z')).map(papersIn)).toEqual([[1, 2, 3]]);
  expect(await room.states()).toEqual(['expired', 'failed', 'cancelled', 'submitted']);
  await expect(resend(db, 2, clock.now())).rejects.toThrow('its reader has a later digest');
});

it("counts an unknown digest's papers as sent, until an operator says otherwise", async () => {
  const room = await newsroom();
  const { db, clock, relay } = room;
  await addSubscriber(room, 'ada@example.org');
  const doubt = (id: number) =>
    sql`update deliveries set state = 'unknown' where id = ${id}`.execute(db);
  await room.publish();
  const [first] = await room.at('2026-07-31T07:00Z');
  await doubt(1);
  await room.publish();
  expect((await room.at('2026-08-01T07:00Z')).map(papersIn)).toEqual([[2]]);

  await resend(db, 1, clock.now());
  const [again] = await room.at('2026-08-01T08:00Z');
  expect([again?.messageId, papersIn(again)]).toEqual([first?.messageId, [1]]);
  await doubt(2);
  await decideUnknown(db, 2, 'failed');
  expect((await room.at('2026-08-02T07:00Z')).map(papersIn)).toEqual([[2]]);
  expect(relay.mails).toHaveLength(4);
});

it('sends no stale digest from an old snapshot, nor one for each day missed', async () => {
  const room = await newsroom();
  for (const name of ['claimed', 'sending', 'waiting'])
    await addSubscriber(room, `${name}@example.org`);
  await room.publish();
  room.clock.advance(60 * MINUTE);
  await room.build();
  await sql`update deliveries set attempts = 1, claimed_until = created_at + interval '15 seconds',
    state = case when id = 2 then 'sending' else state end where id < 3`.execute(room.db);

  room.clock.set('2026-08-05T12:00Z');
  expect(await room.mailer.send()).toBe(0);
  expect(await room.states()).toEqual(['expired', 'unknown', 'expired']);
  await room.publish();
  const mails = await room.at('2026-08-05T12:00Z');
  expect(mails.map((mail) => [mail.recipient, mail.subject?.slice(-5), papersIn(mail)])).toEqual([
    ['claimed@example.org', '5 Aug', [1, 2]],
    ['waiting@example.org', '5 Aug', [1, 2]],
    ['sending@example.org', '5 Aug', [2]],
  ]);
  await room.publish();
  expect(await room.at('2026-08-06T06:59Z')).toEqual([]);
});

it('lets readers take turns when the daily limit is too small for all', async () => {
  const room = await newsroom({ SMTP_MAX_PER_DAY: '1' });
  for (const name of ['ada', 'bo']) await addSubscriber(room, `${name}@example.org`);
  for (const day of ['07-31', '08-01', '08-02']) {
    await room.publish();
    await room.at(`2026-${day}T07:00Z`);
  }
  expect(room.relay.mails.map((mail) => [mail.recipient, papersIn(mail)])).toEqual([
    ['ada@example.org', [1]],
    ['bo@example.org', [1, 2]],
    ['ada@example.org', [2, 3]],
  ]);
});

it.for([
  ['the newer listing', 'new', null, [[2]]],
  ['the older listing', 'old', null, [[2]]],
  ['a listing whose text the reader was sent', 'new', 2, []],
] as const)(
  'after %s is split off, mails only a paper that the reader has not had',
  async ([, part, version, owed]) => {
    const room = await newsroom();
    const { db } = room;
    await addSubscriber(room, 'ada@example.org');
    const [older] = await room.publish();
    if (version === null) expect((await room.at('2026-07-31T07:00Z')).map(papersIn)).toEqual([[1]]);
    room.clock.set(version === null ? '2026-08-20T06:00Z' : '2026-08-10T06:00Z');
    const [newer] = await addPapers(room, [{ title: 'Study 2', version }]);
    if (!older || !newer) throw new Error('The papers were not stored');
    await mergePapers(db, older.id, newer.id);
    const sent = await room.at(after(room.clock.now(), HOUR));
    expect(sent.map(papersIn)).toEqual(version === null ? [] : [[2]]);

    await splitListing(db, part === 'new' ? newer.id : older.id);
    await createCurator(room).curate();
    expect((await room.at('2026-08-21T07:00Z')).map(papersIn)).toEqual(owed);
    expect(await room.at('2026-08-27T07:00Z')).toEqual([]);
  },
);
