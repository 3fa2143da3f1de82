import { listSuppressions, suppress } from '@offprint/subscribers';
import { DAY, MINUTE } from '@offprint/time';
import { expect, it } from 'vitest';
import { applyReport } from '../../src/apply-reports.ts';
import { pausedDomains, resumeDomain } from '../../src/domain-pauses.ts';
import { deliveryToken } from '../../src/message/delivery-token.ts';
import { resumeSending } from '../../src/relay-state.ts';
import { hasMailWork } from '../../src/sending/claims.ts';
import { answering, names, postRoom } from './post-room.ts';

const UNKNOWN = '550 5.1.1 <reader@uni.example>: User unknown';
const atUni = (count: number): string[] => names(count).map((name) => `${name}@uni.example`);

async function brokenUni(readers: number) {
  const room = await postRoom();
  room.relay.script = (step, to) =>
    step === 'RCPT' && to.endsWith('@uni.example') ? UNKNOWN : undefined;
  await room.queue([...atUni(readers), 'ada']);
  await room.send();
  return room;
}

it('holds the mail of a domain that calls everyone unknown, until it is resumed', async () => {
  const { db, clock, relay, queue, send, states, taken } = await brokenUni(9);
  expect(await states()).toEqual([
    ...Array(5).fill('failed'),
    ...Array(4).fill('queued'),
    'submitted',
  ]);
  expect(await pausedDomains(db)).toMatchObject([
    { domain: 'uni.example', held: 4, expired: 0, reason: expect.not.stringContaining('reader@') },
  ]);
  expect(await hasMailWork(db, undefined, clock.now())).toBe(false);

  relay.script = () => undefined;
  await queue(['reader8@uni.example'], 'sign-in');
  await send();
  expect(taken()).toEqual(['ada', 'reader8']);

  const complaint = { reason: 'complaint', evidence: 'abuse', createdAt: clock.now() } as const;
  await suppress(db, { email: 'reader0@uni.example', ...complaint });
  expect(await resumeDomain(db, 'Uni.example', { lift: true }, clock.now())).toBe(4);
  expect(await listSuppressions(db)).toMatchObject([complaint]);
  expect([await send(), await pausedDomains(db)]).toEqual([4, []]);
  await expect(resumeDomain(db, 'uni.example', { lift: false }, clock.now())).rejects.toThrow(
    'Mail to uni.example is not paused',
  );
});

it('counts afresh after a resume, and shows the held mail that expires', async () => {
  const { db, clock, send } = await brokenUni(12);
  await resumeSending(db, clock.now());
  clock.advance(MINUTE);
  await send();
  expect(await listSuppressions(db)).toHaveLength(10);
  clock.advance(DAY);
  await send();
  expect(await pausedDomains(db)).toMatchObject([{ held: 0, expired: 2 }]);
});

it('pauses on bounces that come later, and a lift makes failures of their mails', async () => {
  const room = await postRoom();
  const { db, clock, tokens } = room;
  await room.queue(atUni(6));
  await room.send();
  for (const [index, recipient] of atUni(5).entries()) {
    expect(await pausedDomains(db)).toEqual([]);
    const ids = { deliveryTokens: [deliveryToken(tokens, index + 1)], relayMessageId: null };
    await applyReport(room, { kind: 'hard', recipient, evidence: UNKNOWN, ...ids });
  }
  expect(await pausedDomains(db)).toHaveLength(1);
  await resumeSending(db, clock.now());
  expect(await resumeDomain(db, 'uni.example', { lift: true }, clock.now())).toBe(5);
  expect(await room.states()).toEqual([...Array(5).fill('failed'), 'submitted']);
});

it("is not set off by a large domain's few dead addresses, nor by urgent mail", async () => {
  const { db, relay, queue, send } = await postRoom();
  await queue(atUni(26).slice(5));
  await send();
  relay.script = answering('RCPT', UNKNOWN);
  await queue(atUni(5));
  await queue(names(6), 'sign-in');
  await send();
  expect([(await listSuppressions(db)).length, await pausedDomains(db)]).toEqual([11, []]);
});

it.each([
  [0, '550 5.1.1 192.0.2.1 wrote to too many recipients this hour'],
  [0, '550 5.1.1 <ada@relay.example> declined under the preferences that this recipient has set'],
  [0, '553 5.1.3 https://www.spamhaus.example/lookup?ip=192.0.2.1'],
  [1, '550 5.4.4 Invalid domain'],
])('suppresses %i at RCPT TO, and goes on, for %j', async (suppressed, reply) => {
  const { db, relay, queue, send, states } = await postRoom();
  relay.script = answering('RCPT', reply, 'ada');
  await queue(['ada', 'bo']);
  await send();
  expect(await states()).toEqual(['failed', 'submitted']);
  expect(await listSuppressions(db)).toHaveLength(suppressed);
});
