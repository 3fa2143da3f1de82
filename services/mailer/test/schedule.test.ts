import { buildDigests } from '@offprint/flows';
import { adapterOf, listSources } from '@offprint/sources';
import { savePreferences } from '@offprint/subscribers';
import { addSubscriber, onPostgres } from '@offprint/testing';
import { addDays, dayIn, MINUTE } from '@offprint/time';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { newsroom, papersIn } from './newsroom.ts';

type Room = Awaited<ReturnType<typeof newsroom>>;

/** Steps from one due time to the next, with a new paper each time. Returns when mail went. */
async function nextDigests(room: Room, count: number): Promise<string[]> {
  const times: string[] = [];
  for (let n = 0; n < count; n++) {
    await room.publish();
    const query = room.db.selectFrom('subscribers').select('nextDigestAt');
    const { nextDigestAt } = await query.executeTakeFirstOrThrow();
    expect(await room.at(new Date(nextDigestAt.getTime() - 1))).toEqual([]);
    for (const mail of await room.at(nextDigestAt))
      times.push(`${nextDigestAt.toISOString().slice(5, 16)} ${mail.subject?.split('· ')[1]}`);
  }
  return times;
}

async function cover(room: Room, state: 'complete' | 'failed'): Promise<void> {
  const checkedAt = room.clock.now();
  for (const { name, kind } of await listSources(room.db)) {
    const day = dayIn(adapterOf(kind).zone, checkedAt);
    const row = { source: name, day, entries: 0, attempts: 0, checkedAt };
    await room.db
      .insertInto('coverage')
      .values({ ...row, state: kind === 'huggingface' ? state : 'complete' })
      .execute();
  }
}

it('sends one digest a day through a skipped hour, a repeated one and two changes of zone', async () => {
  const room = await newsroom({}, '2026-03-28T00:00Z');
  const { db, clock } = room;
  const { id } = await addSubscriber(room, 'ada@example.org', {
    hour: 2,
    timeZone: 'Europe/Paris',
  });
  expect(await nextDigests(room, 3)).toEqual([
    '03-28T01:00 28 Mar',
    '03-29T01:00 29 Mar',
    '03-30T00:00 30 Mar',
  ]);
  await savePreferences(db, id, { pausedUntil: '2026-10-25' }, clock.now());
  clock.set('2026-10-24T12:00Z');
  expect(await nextDigests(room, 2)).toEqual(['10-25T00:00 25 Oct', '10-26T01:00 26 Oct']);

  // Westwards, the 26th comes round again. Eastwards, the next hour is under twelve away.
  await savePreferences(db, id, { timeZone: 'America/Los_Angeles' }, clock.now());
  expect(await nextDigests(room, 1)).toEqual(['10-27T09:00 27 Oct']);
  await savePreferences(db, id, { timeZone: 'Asia/Tokyo' }, clock.now());
  expect(await nextDigests(room, 2)).toEqual(['10-27T21:00 28 Oct', '10-28T17:00 29 Oct']);
  expect(room.relay.mails.map(papersIn)).toEqual([[1], [2], [3], [4], [5], [6], [7], [8]]);
});

it('sends a first mail on confirmation, and the scheduled one besides', async () => {
  const room = await newsroom();
  await room.publish(2);
  await addSubscriber(room, 'ada@example.org', { awaitsFirstDigest: true });
  expect((await room.at('2026-07-31T06:01Z')).map(papersIn)).toEqual([[1, 2]]);
  await room.publish();
  expect(await room.at('2026-07-31T06:02Z')).toEqual([]);
  expect((await room.at('2026-07-31T07:00Z')).map(papersIn)).toEqual([[3]]);
});

it('waits for overdue sources, but no more than 30 minutes, and then says what is missing', async () => {
  const room = await newsroom();
  // Only the mailer runs, so nothing is fetched.
  room.settings.offline = false;
  await addSubscriber(room, 'ada@example.org');
  await room.publish();
  expect(await room.at('2026-07-31T07:10Z')).toEqual([]);
  await room.publish();
  await cover(room, 'complete');
  const [complete] = await room.at('2026-07-31T07:11Z');
  expect(papersIn(complete)).toEqual([1, 2]);
  expect(complete?.text).not.toContain('could not be read');

  room.clock.set('2026-08-01T07:00Z');
  await cover(room, 'failed');
  await room.publish();
  expect(await room.at('2026-08-01T07:29:59Z')).toEqual([]);
  const [thin] = await room.at('2026-08-01T07:30Z');
  expect(papersIn(thin)).toEqual([3]);
  for (const part of [thin?.text, thin?.html])
    expect(part).toMatch(/Hugging Face.* could not be read in full since Saturday 1 August/);
});

it('sends nothing on a quiet day, and one notice after three quiet weekdays', async () => {
  const room = await newsroom();
  await addSubscriber(room, 'ada@example.org');
  const sentOn: string[] = [];
  for (let day = '2026-07-31'; day < '2026-08-08'; day = addDays(day, 1)) {
    room.clock.set(`${day}T07:00Z`);
    if (day === '2026-08-04') await cover(room, 'failed');
    for (const _mail of await room.at(room.clock.now())) sentOn.push(day);
  }
  expect(sentOn).toEqual(['2026-08-04']);
  expect(room.relay.mails[0]?.text).toMatch(
    /no digest[\s\S]*could not be read[\s\S]*\/unsubscribe\//,
  );
});

it('builds one digest each when two mailers and `send --now` meet', async (context) => {
  const room = await newsroom({ ...(await onPostgres(context)), SMTP_CONNECTIONS: '3' });
  await room.publish(2);
  await sql`
    insert into subscribers (email, status, topics, hour, time_zone, next_digest_at, created_at)
    select n || '@example.org', 'active', '{rlvr}', 7, 'UTC', '2026-07-31T07:00Z', now()
    from generate_series(1, 450) as n`.execute(room.db);
  room.clock.advance(60 * MINUTE);
  const builds = [room.build(), buildDigests(room, { occasion: 'now' }), room.build()];
  expect((await Promise.all(builds)).reduce((a, b) => a + b)).toBe(450);
  expect(await room.states()).toEqual(Array(450).fill('queued'));
});
