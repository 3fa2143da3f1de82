import { listSuppressions, suppress, unsubscribe } from '@offprint/subscribers';
import { until } from '@offprint/testing';
import { HOUR, MINUTE, SECOND } from '@offprint/time';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { decideUnknown, resend } from '../../src/decisions.ts';
import { countDeliveries } from '../../src/history.ts';
import { CLAIM_TIME, claimDeliveries, hasMailWork } from '../../src/sending/claims.ts';
import { beginSending, recordEndings } from '../../src/sending/transitions.ts';
import { createOutbox, listOutbox, readOutbox } from '../../src/transport/outbox.ts';
import { addressOf, answering, names, postRoom } from './post-room.ts';

it('brings each mail to the state that its answer calls for, and resends only when told', async () => {
  const { db, clock, relay, queue, send, states, taken } = await postRoom();
  const scripts = [
    answering('RCPT', '550 5.1.1 No such user', 'gone'),
    answering('dot', '554 5.7.1 Rejected as spam', 'blocked'),
    answering('dot', 'keep and drop', 'kept'),
    answering('dot', 'drop', 'lost'),
    answering('DATA', 'drop', 'cut'),
    answering('RCPT', '450 4.2.0 Greylisted', 'later'),
  ];
  relay.script = (step, to) => scripts.map((script) => script(step, to)).find(Boolean);
  await queue(['gone', 'blocked', 'kept', 'lost', 'cut', 'later', 'ada']);
  expect(await send()).toBe(1);
  const ended = ['failed', 'failed', 'unknown', 'unknown'];
  expect(await states()).toEqual([...ended, 'queued', 'queued', 'submitted']);
  expect(await listSuppressions(db)).toMatchObject([
    { email: addressOf('gone'), reason: 'bounce', evidence: '550 5.1.1 No such user' },
  ]);

  relay.script = () => undefined;
  clock.advance(HOUR);
  await send();
  expect(taken()).toEqual(['kept', 'ada', 'cut', 'later']);
  expect(await hasMailWork(db, undefined, clock.now())).toBe(false);

  await decideUnknown(db, 3, 'submitted');
  await expect(resend(db, 1, clock.now())).rejects.toThrow('its address is suppressed');
  for (const id of [2, 4]) await resend(db, id, clock.now());
  await expect(resend(db, 3, clock.now())).rejects.toThrow('Delivery 3 is submitted');
  await expect(resend(db, 99, clock.now())).rejects.toThrow('There is no delivery 99');
  await expect(decideUnknown(db, 7, 'failed')).rejects.toThrow('There is no unknown delivery 7');
  await send();
  expect(taken().slice(4)).toEqual(['blocked', 'lost']);
  expect(await countDeliveries(db)).toMatchObject({ submitted: 6, failed: 1, unknown: 0 });
});

it('backs a deferred mail off from a minute to an hour, until it expires', async () => {
  const { db, clock, relay, queue, send, rows, states } = await postRoom();
  await queue(['ada']);
  // Claims that came to nothing are no fault of the mail's.
  for (let n = 0; n < 3; n++) {
    await claimDeliveries(db, 1, undefined, clock.now());
    clock.advance(CLAIM_TIME);
  }
  relay.script = answering('RCPT', '451 4.3.0 Try again later');
  const waits: number[] = [];
  for (let n = 0; n < 8; n++) {
    await send();
    const wait = Number((await rows())[0]?.nextAttemptAt) - Number(clock.now());
    waits.push(wait / MINUTE);
    clock.advance(wait - 1);
    expect(await hasMailWork(db, undefined, clock.now())).toBe(false);
    clock.advance(1);
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 60, 60]);
  relay.script = () => undefined;
  clock.advance(20 * HOUR);
  expect([await send(), await states()]).toEqual([0, ['expired']]);
});

it('checks consent again after the body has gone', async () => {
  const { db, clock, relay, readers, queue, send, states, taken } = await postRoom();
  const idOf = (name: string) => readers.get(name) ?? 0;
  const changes: Record<string, () => Promise<unknown>> = {
    left: () => unsubscribe(db, idOf('left'), 'a link', clock.now()),
    complained: () =>
      suppress(db, {
        email: addressOf('COMPLAINED'),
        reason: 'complaint' as const,
        evidence: 'abuse',
        createdAt: clock.now(),
      }),
    moved: () =>
      sql`update subscribers set email = 'new@example.org' where id = ${idOf('moved')}`.execute(db),
    erased: () => db.deleteFrom('subscribers').where('id', '=', idOf('erased')).execute(),
  };
  await queue([...Object.keys(changes), 'ada']);
  relay.script = async (step, to) => {
    if (step === 'DATA') await changes[to.replace(/@.*/, '')]?.();
    return undefined;
  };
  await send();
  expect(await states()).toEqual(['cancelled', 'cancelled', 'cancelled', 'submitted']);
  await queue(['left', 'complained'], 'sign-in');
  await send();
  expect(taken()).toEqual(['ada', 'left']);
});

it('sends no second copy when the write after a 250 fails, briefly or for good', async () => {
  const { db, clock, queue, send, states, taken } = await postRoom();
  await sql`create sequence writes`.execute(db);
  const failWrites = (count: number) =>
    sql`alter table deliveries drop constraint if exists broken, add constraint broken check
      (case when state = 'submitted' then nextval('writes') > ${sql.lit(count)} else true end)
      not valid`.execute(db);
  await failWrites(3);
  await queue(['ada']);
  expect([await send(), await states()]).toEqual([1, ['submitted']]);

  await failWrites(1e6);
  await queue(['bo', 'cy']);
  await expect(send()).rejects.toThrow('broken');
  await failWrites(0);
  clock.advance(CLAIM_TIME);
  await send();
  expect(await states()).toEqual(['submitted', 'unknown', 'submitted']);
  expect(taken()).toEqual(['ada', 'bo', 'cy']);
});

it('lets only the latest claim begin, and hears a mailer that was taken for dead', async () => {
  const { db, clock, queue, send, states, taken } = await postRoom();
  await queue(['ada', 'bo']);
  const lapsed = await claimDeliveries(db, 2, undefined, clock.now());
  expect(await claimDeliveries(db, 2, undefined, clock.now())).toEqual([]);
  clock.advance(CLAIM_TIME);
  const latest = await claimDeliveries(db, 2, undefined, clock.now());
  const both = [...lapsed, ...latest].sort((a, b) => a.id - b.id);
  expect([...(await beginSending(db, both, clock.now()))]).toEqual(latest);
  await recordEndings(
    db,
    lapsed.map((claim) => ({ ...claim, state: 'queued', reply: undefined })).slice(0, 1),
  );
  expect(await states()).toEqual(['sending', 'sending']);

  clock.advance(CLAIM_TIME);
  await send();
  expect(await states()).toEqual(['unknown', 'unknown']);
  await recordEndings(
    db,
    latest.map(({ id, attempts }) => ({ id, attempts, state: id === 1 ? 'submitted' : 'queued' })),
  );
  expect([await states(), taken()]).toEqual([['submitted', 'failed'], []]);
});

it('lets urgent mail overtake a send, and gives back what it holds when stopped', async () => {
  const { relay, queue, send, taken } = await postRoom();
  await queue(names(20));
  const stopping = new AbortController();
  relay.script = async (step, to) => {
    if (step === 'dot' && relay.taken.length === 1) await queue(['hurried'], 'sign-in');
    if (step === 'dot' && to === addressOf('hurried')) stopping.abort();
    return undefined;
  };
  await send({}, stopping.signal);
  expect(taken().at(-1)).toBe('hurried');
  expect(taken().length).toBeLessThanOrEqual(7);
  await send();
  expect(taken().filter((name) => name !== 'hurried')).toEqual(names(20));
});

it('sends new mail while the relay sits on another', async () => {
  const { relay, queue, send, taken } = await postRoom({ SMTP_CONNECTIONS: '2' });
  await queue(['slow']);
  relay.script = async (step, to) => {
    if (step !== 'dot' || to !== addressOf('slow')) return undefined;
    await queue(['hurried'], 'sign-in');
    await until('the other mail', () => relay.taken.length > 0);
    return undefined;
  };
  expect([await send(), taken()]).toEqual([2, ['hurried', 'slow']]);
});

it('defers a mail that cannot be rendered, and keeps the rest in the outbox', async () => {
  const { db, clock, sender, queue, send, rows } = await postRoom();
  await queue(['odd', 'ada']);
  const transport = createOutbox(db);
  const compose = await sender.prepare([]);
  const failure = () => Promise.reject(new Error('Bad paper'));
  await expect(send({ transport, prepare: failure })).rejects.toThrow('Bad paper');
  clock.advance(SECOND);
  await send({
    transport,
    prepare: async () => (row) => (row.id === 1 ? failure() : compose(row)),
  });
  expect(await rows()).toMatchObject([
    { state: 'queued', reply: 'Could not be rendered: Bad paper' },
    { state: 'submitted' },
  ]);
  expect(await listOutbox(db, 10)).toMatchObject([{ id: 2, subject: 'Hello' }]);
  expect((await readOutbox(db, 2))?.mail.text?.trim()).toBe('Hello');
});
