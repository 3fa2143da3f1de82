import { listSuppressions } from '@offprint/subscribers';
import { onPostgres, testClock } from '@offprint/testing';
import { DAY, HOUR, MINUTE, SECOND } from '@offprint/time';
import { expect, it } from 'vitest';
import { pauseSending, relayState, resumeSending } from '../../src/relay-state.ts';
import { answering, names, postRoom } from './post-room.ts';

it('pauses for longer at each lasting refusal, and fails or suppresses nobody', async () => {
  const { db, clock, relay, queue, send, states, taken } = await postRoom({
    SMTP_CONNECTIONS: '3',
  });
  await queue(names(5));
  const refusals = [
    answering('greeting', '554 5.7.1 Your address is listed'),
    answering('MAIL', '550 5.1.1 User unknown'),
    answering('RCPT', '550 5.4.5 Daily SMTP relay limit exceeded for user'),
    answering('dot', '550 5.4.5 Daily user sending quota exceeded'),
  ];
  const pauses: number[] = [];
  for (const script of refusals) {
    relay.script = script;
    await send();
    const { refusal } = await relayState(db);
    pauses.push((Number(refusal?.until) - Number(clock.now())) / MINUTE);
    relay.script = () => undefined;
    expect(await send()).toBe(0);
    clock.set(refusal?.until ?? '');
  }
  expect(pauses).toEqual([5, 10, 20, 30]);
  expect((await relayState(db)).refusal?.reason).toContain('sending quota');
  expect([await listSuppressions(db), await states()]).toEqual([[], Array(5).fill('queued')]);
  await send();
  expect([taken().sort(), (await relayState(db)).refusal]).toEqual([names(5), undefined]);
});

it('is not held up by one urgent mail that the relay will not relay', async () => {
  const { db, clock, relay, queue, send, rows, taken } = await postRoom();
  relay.script = answering('RCPT', '554 5.7.1 Relay access denied', 'outsider');
  await queue(['outsider'], 'sign-in');
  await queue(names(3));
  for (let n = 0; n < 4; n++) {
    await send();
    clock.advance(SECOND);
  }
  expect(taken()).toEqual(names(3));
  expect((await rows())[0]).toMatchObject({
    state: 'queued',
    reply: expect.stringContaining('Relay access denied'),
  });
  expect(await listSuppressions(db)).toEqual([]);
});

it('keeps its pauses short while a throttling relay takes some mail', async () => {
  const { clock, relay, queue, send, taken } = await postRoom({ SMTP_CONNECTIONS: '3' });
  await queue(names(5));
  for (let round = 0; round < 5; round++) {
    let offered = 0;
    relay.script = (step) => (step === 'MAIL' && offered++ > 0 ? '454 4.7.0 Slow down' : undefined);
    await send();
    clock.advance(2 * SECOND);
  }
  expect(taken().sort()).toEqual(names(5));
});

it('makes do with the one connection that a relay allows, and pauses when it allows none', async () => {
  const { db, relay, queue, send } = await postRoom({ SMTP_CONNECTIONS: '4' });
  await queue(names(10));
  let opened = 0;
  relay.script = (step) =>
    step === 'greeting' && opened++ > 0 ? '421 4.7.0 Too many connections' : undefined;
  expect([await send(), (await relayState(db)).refusal]).toEqual([10, undefined]);
  await queue(['ada']);
  expect(await send()).toBe(0);
  expect((await relayState(db)).refusal?.reason).toContain('Too many connections');
});

it("holds back only bulk mail in an operator's pause", async () => {
  const { db, clock, queue, send, taken } = await postRoom();
  await queue(['bulk']);
  await queue(['urgent'], 'sign-in');
  await pauseSending(db, 'Checking the template');
  await send();
  expect(taken()).toEqual(['urgent']);
  await resumeSending(db, clock.now());
  await send();
  expect(taken()).toEqual(['urgent', 'bulk']);
});

it('keeps two mailers within one daily limit, with a reserve for urgent mail', async (context) => {
  const limits = { SMTP_MAX_PER_DAY: '40', SMTP_CONNECTIONS: '2' };
  const room = await postRoom({ ...(await onPostgres(context)), ...limits });
  const { clock, queue, send, taken } = room;
  const both = () => Promise.all([send(), send()]);
  await queue(names(60));
  await both();
  expect([taken().length, new Set(taken()).size]).toEqual([38, 38]);
  clock.advance(DAY - HOUR);
  await queue(['a', 'b', 'c'], 'sign-in');
  await both();
  expect(taken().slice(38).sort()).toEqual(['a', 'b']);
  clock.advance(HOUR);
  await both();
  expect(taken().slice(40)).toEqual(['c']);
});

it('gives two mailers one series of moments to send at', async (context) => {
  const waits: number[] = [];
  const clock = { ...testClock(), sleep: async (wait: number) => void waits.push(wait) };
  const limits = { SMTP_MAX_PER_SECOND: '4', SMTP_CONNECTIONS: '3' };
  const { queue, send } = await postRoom({ ...(await onPostgres(context)), ...limits }, clock);
  await queue(names(20));
  const submitted = await Promise.all([send(), send()]);
  expect(Math.min(...submitted)).toBeGreaterThan(0);
  expect(waits.sort((a, b) => a - b)).toEqual(names(19).map((_, index) => 250 * (index + 1)));
});
