import type { DeliveriesTable, Tables } from '@offprint/database';
import { LOOK_BACK } from '@offprint/digests';
import { createSignup } from '@offprint/subscribers';
import { addPapers, addSubscriber, type TestInstance, testInstance } from '@offprint/testing';
import { after, DAY } from '@offprint/time';
import { type Insertable, sql } from 'kysely';
import { expect, test } from 'vitest';
import { prune, RETENTION } from '../src/prune.ts';

/** A mail of some age, with its copy in the outbox and, for a reader, its digest. */
async function addMail(
  { db, clock }: TestInstance,
  days: number,
  given: Partial<Insertable<DeliveriesTable>>,
): Promise<number> {
  const createdAt = after(clock.now(), -days * DAY);
  const kind = given.kind ?? 'digest';
  const contents = { listingIds: [], sections: [], upvotes: [], shown: 0, extras: {} };
  const digest =
    kind === 'digest'
      ? await db
          .insertInto('digests')
          .values({
            ...contents,
            subscriberId: 1,
            localDate: '2026-01-01',
            scheduled: false,
            createdAt,
          })
          .returning('id')
          .executeTakeFirst()
      : undefined;
  const { id } = await db
    .insertInto('deliveries')
    .values({
      kind,
      recipient: 'ada@example.org',
      state: 'submitted',
      priority: 1,
      reply: 'words',
      createdAt,
      nextAttemptAt: createdAt,
      expiresAt: createdAt,
      digestId: digest?.id,
      ...given,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await db
    .insertInto('outbox')
    .values({ deliveryId: id, subject: '', raw: Buffer.from('mail') })
    .execute();
  return id;
}

async function sizeOf({ db }: TestInstance, table: keyof Tables): Promise<number> {
  return (await db.selectFrom(table).selectAll().execute()).length;
}

test('digests outlive the ledger that keeps papers from being sent twice', () => {
  expect(LOOK_BACK + DAY).toBeLessThan(RETENTION.digests / 2);
});

test('mail loses its copy, then its details, then its rows, unless it awaits someone', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  await addSubscriber(instance, 'Ada@example.org');
  const signup = await createSignup(db, {
    email: 'invited@example.org',
    topics: [],
    hour: 7,
    timeZone: 'UTC',
    invited: true,
    createdAt: after(clock.now(), -10 * DAY),
  });
  const cases: [number, Partial<Insertable<DeliveriesTable>>, string][] = [
    [13, {}, 'copy details row'],
    [15, {}, 'details row'],
    [31, {}, 'row'],
    [89, { state: 'failed' }, 'details row'],
    [91, {}, ''],
    [91, { state: 'failed' }, ''],
    [91, { kind: 'sign-in' }, ''],
    [400, { state: 'unknown' }, 'details row'],
    [400, { state: 'queued' }, 'details row'],
    [4, { kind: 'confirmation' }, 'copy details row'],
    [4, { kind: 'confirmation', recipient: 'stranger@example.org' }, ''],
    [
      4,
      { kind: 'confirmation', recipient: 'late@example.org', sentAt: clock.now() },
      'copy details row',
    ],
    [10, { kind: 'invitation', recipient: signup.email, signupId: signup.id }, 'copy details row'],
  ];
  const ids: number[] = [];
  for (const [days, given] of cases) ids.push(await addMail(instance, days, given));
  await prune(instance);

  const { rows } = await sql<{ id: number; left: string }>`
    select id, concat_ws(' ', case when raw is not null then 'copy' end,
      case when reply is not null then 'details' end, 'row') as left
    from deliveries left join outbox on delivery_id = id`.execute(db);
  expect(ids.map((id) => rows.find((row) => row.id === id)?.left ?? '')).toEqual(
    cases.map(([, , left]) => left),
  );
  expect(await sizeOf(instance, 'digests')).toBe(6);
});

test('old records go in batches, with threads that have lapsed, and papers stay', async () => {
  const instance = await testInstance();
  const { db, clock } = instance;
  const [old, recent] = await addPapers(instance, [
    { listedOn: '2025-01-06' },
    { listedOn: '2026-07-30' },
  ]);
  const times = sql`(select n, ${clock.now()}::timestamptz - (n - 0.5) * interval '1 day' as at
    from generate_series(1, 2600) as n) as times`;
  await sql`insert into operator_actions (via, action, at) select 'admin', '', at from ${times}`.execute(
    db,
  );
  await sql`insert into set_aside_entries select 'feed', n, null, '', '', at from ${times}`.execute(
    db,
  );
  await sql`insert into workers select n, 'web', '', n, at, at, false from ${times}`.execute(db);
  await sql`insert into threads (name, rising, growth) select unnest('{old,recent,empty}'::text[]), false, 1`.execute(
    db,
  );
  await sql`insert into thread_papers values (${old?.id}, 1), (${recent?.id}, 2)`.execute(db);

  await prune(instance, AbortSignal.abort());
  expect(await sizeOf(instance, 'workers')).toBe(2600);
  await prune(instance);
  const tables = ['operatorActions', 'setAsideEntries', 'workers', 'papers'] as const;
  expect(await Promise.all(tables.map((table) => sizeOf(instance, table)))).toEqual([
    365, 90, 1, 2,
  ]);
  expect(await db.selectFrom('threads').select('name').execute()).toEqual([{ name: 'recent' }]);
});
