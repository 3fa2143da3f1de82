import { setTimeout } from 'node:timers/promises';
import { freePort, type SmtpStep, startRawRelay, startRelay, until } from '@offprint/testing';
import { describe, expect, it } from 'vitest';
import { MESSAGE, openSession, yes } from './session.ts';

const refused = (stage: string, lasting: boolean) => ({ kind: 'refused', stage, lasting });
const rejected = (isBadAddress: boolean) => ({ kind: 'rejected', isBadAddress });

const CASES: [SmtpStep, string, object][] = [
  ['greeting', 'drop', refused('opening', false)],
  ['greeting', '421 4.7.0 Too many connections', refused('opening', false)],
  ['greeting', '554 5.7.1 Your address is listed', refused('opening', true)],
  ['MAIL', 'drop', { kind: 'interrupted' }],
  ['MAIL', '451 4.3.0 Try again later', refused('sender', false)],
  ['MAIL', '530 5.7.0 Authentication required', refused('sender', true)],
  ['MAIL', '550 5.1.1 User unknown', refused('sender', true)],
  ['RCPT', 'drop', { kind: 'interrupted' }],
  ['RCPT', '450 4.2.0 Greylisted', { kind: 'deferred' }],
  ['RCPT', '421 4.7.0 Slow down', refused('mail', false)],
  ['RCPT', '550 5.1.1 No such user', rejected(true)],
  ['RCPT', '552 5.2.2 Mailbox full', rejected(false)],
  ['RCPT', '554 5.7.1 Relay access denied', refused('mail', false)],
  ['RCPT', '550 5.1.8 Sender address rejected: Domain not found', refused('mail', false)],
  ['DATA', 'drop', { kind: 'interrupted' }],
  ['DATA', '550 5.4.5 Daily user sending quota exceeded', refused('mail', true)],
  ['dot', '451 4.3.0 Queue file write error', { kind: 'deferred' }],
  ['dot', '454 Throttling failure: Maximum sending rate exceeded', refused('mail', false)],
  ['dot', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception:Quota', refused('mail', true)],
  ['dot', '554 5.7.1 Rejected as spam', rejected(false)],
  ['dot', '550 5.1.1 No such user', rejected(false)],
  ['dot', 'drop', { kind: 'unknown' }],
  ['dot', 'Not SMTP at all', { kind: 'unknown' }],
];

describe.for([true, false])('with pipelining %s', (pipelining) => {
  it.for(CASES)('reads %s answered by "%s", then carries on', async ([at, reply, outcome]) => {
    const relay = await startRawRelay((step) => (step === at ? reply : undefined), { pipelining });
    const session = openSession({ SMTP_URL: relay.url });
    let asked = 0;
    expect(await session.submit(MESSAGE, async () => ++asked > 0)).toMatchObject(outcome);
    // This pins nodemailer: it must not read the mail before the 354.
    expect(asked).toBe(at === 'dot' ? 1 : 0);

    relay.script = () => undefined;
    expect(await session.submit(MESSAGE, yes)).toMatchObject({ kind: 'submitted' });
    expect(relay.taken).toEqual([MESSAGE.to]);
  });
});

it('sends the body but no final dot until it is allowed to', async () => {
  const steps: SmtpStep[] = [];
  const relay = await startRawRelay((step) => void steps.push(step));
  let lastBefore: string | undefined;
  const outcome = await openSession({ SMTP_URL: relay.url }).submit(MESSAGE, async () => {
    await until('the body', () => steps.includes('body'));
    await setTimeout(50);
    lastBefore = steps.at(-1);
    return true;
  });
  expect([lastBefore, outcome.kind, relay.taken]).toEqual(['body', 'submitted', [MESSAGE.to]]);
});

it('takes a mail back when it is refused leave, or the commit fails', async () => {
  const relay = await startRawRelay();
  const session = openSession({ SMTP_URL: relay.url });
  expect(await session.submit(MESSAGE, async () => false)).toEqual({ kind: 'withheld' });
  expect(await session.submit(MESSAGE, () => Promise.reject(new Error('No database')))).toEqual({
    kind: 'interrupted',
    reply: 'No database',
  });
  await until('both connections to close', () => relay.sockets.size === 0);
  expect(relay.taken).toEqual([]);
});

it('knows that a mail dropped during the commit was not sent, and waits for that commit', async () => {
  let hasDropped = false;
  const relay = await startRawRelay((step) => {
    hasDropped = step === 'body';
    return hasDropped ? 'drop' : undefined;
  });
  let hasCommitted = false;
  const outcome = await openSession({ SMTP_URL: relay.url }).submit(MESSAGE, async () => {
    await until('the drop', () => hasDropped);
    await setTimeout(100);
    hasCommitted = true;
    return true;
  });
  expect([outcome.kind, hasCommitted, relay.taken]).toEqual(['interrupted', true, []]);
});

it("keeps a line that is a lone dot, the envelope, and the relay's id for the mail", async () => {
  const relay = await startRelay();
  await openSession({ SMTP_URL: relay.url }).submit(MESSAGE, yes);
  expect(relay.mails).toMatchObject([{ raw: MESSAGE.raw, envelopeFrom: MESSAGE.from }]);

  const id = '0100018b5c3c0a4f-1b2c3d4e-0000-4000-8000-0123456789ab-000000';
  const ses = await startRawRelay((step) => (step === 'dot' ? `250 Ok ${id}` : undefined));
  const outcome = await openSession({ SMTP_URL: ses.url }).submit(MESSAGE, yes);
  expect(outcome).toMatchObject({ relayMessageId: id });
});

it('uses a connection for 100 mails', async () => {
  let connections = 0;
  const relay = await startRawRelay((step) => {
    if (step === 'greeting') connections++;
    return undefined;
  });
  const session = openSession({ SMTP_URL: relay.url });
  for (let n = 0; n < 101; n++) await session.submit(MESSAGE, yes);
  expect([connections, relay.taken.length]).toEqual([2, 101]);
});

it('says when nothing listens', async () => {
  const port = await freePort();
  const outcome = await openSession({ SMTP_URL: `smtp://127.0.0.1:${port}` }).submit(MESSAGE, yes);
  const reply = expect.stringContaining(`Nothing answers at 127.0.0.1:${port}`);
  expect(outcome).toMatchObject({ ...refused('opening', false), reply });
});
