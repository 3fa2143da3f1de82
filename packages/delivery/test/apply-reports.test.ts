import { readSettings } from '@offprint/config';
import { createTokens, liftSuppression, listSuppressions } from '@offprint/subscribers';
import { startStandIn } from '@offprint/testing';
import { expect, it } from 'vitest';
import { applyReport, readBounceMailbox } from '../src/apply-reports.ts';
import { classifyBounce } from '../src/bounces/classify-bounce.ts';
import type { BounceReport } from '../src/bounces/report.ts';
import { deliveryToken } from '../src/message/delivery-token.ts';
import { startImapServer } from './bounces/imap-server.ts';
import { failed, READER, statusReport, TOKEN } from './bounces/invented-mail.ts';
import { addressOf, answering, postRoom } from './sending/post-room.ts';

const bounce = (token: string, name: string, status = '5.1.1'): string =>
  statusReport(failed(status)).replaceAll(TOKEN, token).replaceAll(READER, addressOf(name));

it('acts once on a returned mail, and only if it matches a delivery that went', async () => {
  const room = await postRoom();
  const { db, clock, tokens, queue, send } = room;
  await queue(['ada']);
  await send();
  await queue(['waiting']);
  const apply = async (text: string) => applyReport(room, await classifyBounce(Buffer.from(text)));
  const real = deliveryToken(tokens, 1);

  expect([
    await apply(bounce(deliveryToken(createTokens('a guess', clock), 1), 'ada')),
    await apply(bounce('none', 'ada')),
    await apply(bounce(deliveryToken(tokens, 2), 'waiting')),
    await apply(bounce(real, 'ada').replace('Action: failed', 'Action: delayed')),
    await apply(bounce(real, 'ada', '5.2.2')),
    await apply(bounce(real, 'ada', '5.7.26')),
    await apply(bounce(real, 'waiting')),
  ]).toEqual([...Array(3).fill('unmatched'), 'ignored', ...Array(3).fill('recorded')]);
  expect(await listSuppressions(db)).toEqual([]);

  expect(await apply(bounce(real, 'ADA'))).toBe('suppressed');
  expect(await listSuppressions(db)).toMatchObject([{ email: addressOf('ada'), reason: 'bounce' }]);
  await liftSuppression(db, addressOf('ada'));
  expect([await apply(bounce(real, 'ada')), await listSuppressions(db)]).toEqual(['recorded', []]);
});

it("matches a complaint that hides its address by the relay's id", async () => {
  const room = await postRoom();
  const id = '0100018b5c3c0a4f-1b2c3d4e-0000-4000-8000-0123456789ab-000000';
  room.relay.script = answering('dot', `250 Ok ${id}`, 'bo');
  await room.queue(['ada', 'bo']);
  await room.send();
  const complaint = (relayMessageId: string | null): BounceReport => ({
    kind: 'complaint',
    recipient: null,
    evidence: 'abuse',
    deliveryTokens: [],
    relayMessageId,
  });
  expect(await applyReport(room, complaint(null))).toBe('unmatched');
  expect(await applyReport(room, complaint(id))).toBe('suppressed');
  expect(await listSuppressions(room.db)).toMatchObject([
    { email: addressOf('bo'), reason: 'complaint' },
  ]);
});

it('reads each mail in the bounce mailbox once', async () => {
  const room = await postRoom();
  await room.queue(['ada', 'bo']);
  await room.send();
  const stored = (uid: number, text: string) => ({ uid, text, received: new Date() });
  const messages = [
    stored(1, ''),
    stored(2, bounce(TOKEN, 'bo')),
    stored(3, bounce(deliveryToken(room.tokens, 1), 'ada')),
  ];
  const { port } = await startImapServer({ messages });
  const account = { user: 'lab', password: 'secret', folder: 'INBOX' };
  const read = () => readBounceMailbox(room, { host: '127.0.0.1', port, tls: 'off', ...account });
  expect((await read()).slice(-2)).toEqual(['unmatched', 'suppressed']);
  expect(await read()).toEqual([]);
  messages.push(stored(4, bounce(deliveryToken(room.tokens, 2), 'bo')));
  expect(await read()).toEqual(['suppressed']);
});

it.each(['IMAP', 'SMTP'])("signs in to the mailbox with %s's OAuth2 client", async (prefix) => {
  const room = await postRoom();
  const { port } = await startImapServer({
    messages: [{ uid: 1, text: '', received: new Date() }],
  });
  let token = 'stale';
  const issuer = await startStandIn(() => ({ body: JSON.stringify({ access_token: token }) }));
  const { mailbox } = readSettings({
    SMTP_URL: room.relay.url,
    ...(prefix === 'SMTP' ? { SMTP_USER: 'lab' } : {}),
    IMAP_URL: `imap://lab@127.0.0.1:${port}`,
    [`${prefix}_OAUTH_TOKEN_URL`]: issuer.url,
    [`${prefix}_OAUTH_CLIENT_ID`]: 'offprint',
    [`${prefix}_OAUTH_CLIENT_SECRET`]: 'hush',
  }).mail;
  if (!mailbox) throw new Error('There is no mailbox');
  await expect(readBounceMailbox(room, mailbox)).rejects.toThrow('refused the OAuth2 token');
  token = 'good';
  expect(await readBounceMailbox(room, mailbox)).toHaveLength(1);
});
