import { describe, expect, it } from 'vitest';
import { classifyBounce } from '../../src/bounces/classify-bounce.ts';
import {
  DIGEST,
  DIGEST_TEXT,
  failed,
  mail,
  multipart,
  READER,
  statusReport,
  TOKEN,
} from './invented-mail.ts';

const classify = (source: string) => classifyBounce(Buffer.from(source));

describe('a bounce in plain text', () => {
  it.each([
    [
      'hard',
      `I wasn't able to deliver your message.\n\n<${READER}>:\nSorry, I couldn't find any host named lab.example. (#5.1.2)`,
    ],
    ['hard', `The following address(es) failed:\n\n  ${READER}\n    Unrouteable address`],
    [
      'hard',
      `Your message\n\n  To: ${READER}\n  Subject: Spam\n  Sent: Monday\n\ndid not reach the following recipient(s):\n\n${READER} on Monday\n    The recipient name is not recognized`,
    ],
    [
      'hard',
      `Your message\n\n  Subject: Mailbox full\n\nwas not delivered to:\n\n  ${READER}\n\nbecause:\n\n  User Ada not listed in Domino Directory`,
    ],
    [
      'hard',
      `A message could not be delivered.\n\n${READER} Invalid Address, ERROR_CODE :550, ERROR_CODE :5.1.1 Gone`,
    ],
    ['hard', `   ----- Transcript of session follows -----\n550 <${READER}>... User unknown`],
    [
      'hard',
      `Message not delivered. Contact help@mx.example if you think this is spam.\n\nRecipient: <${READER}>\nReason: 550 5.1.1 Gone`,
    ],
    [
      'hard',
      `次のあて先へのメッセージはエラーのため送信できませんでした。\nユーザーが見つかりません。\n<${READER}>`,
    ],
    ['soft', `Could not be delivered to: <${READER}>\nAs their mailbox is full.`],
    [
      'soft',
      `Delivery failed.\n\n<${READER}>:\nI'm not going to try again; this message has been in the queue too long.`,
    ],
    [
      'soft',
      `Delivery failed.\n\n<${READER}>:\n552 over quota\n<bo@lab.example>:\n550 user unknown`,
    ],
    [
      'soft',
      `Delivery to ${READER} failed.\nThe subject of the message is: User unknown\n  and no such user`,
    ],
    ['soft', `Delivery to ${READER} failed.`],
    ['hard', `*** Undelivered mail ***\n\nDelivery to ${READER} failed: no such user`],
    [
      'blocked',
      `Delivery failed.\n\n<${READER}>:\nConnected to 192.0.2.1 but sender was rejected.\nRemote host said: 550 no such user`,
    ],
    [
      'blocked',
      `Delivery failed.\n\n  ${READER}\n    SMTP error from remote mail server after MAIL FROM:<digest@us.example>:\n    550 Go away`,
    ],
    [
      'blocked',
      `Your message to ${READER} was not delivered.\n\nIt was caught by our spam filter.`,
    ],
  ])('is %s: %j', async (kind, text) => {
    for (const marker of [
      '--- Below this line is a copy of the message.',
      'Original message follows.',
      '',
    ]) {
      const report = await classify(mail(`${text}\n\n${marker}\n\n${DIGEST}`));
      expect(report).toMatchObject({ kind, recipient: READER, deliveryTokens: [TOKEN] });
    }
  });

  it('is read from HTML alone', async () => {
    const html = `<style>.spam{}</style><p>Not delivered to <b>${READER}</b></p><p>User&nbsp;unknown</p>`;
    const report = await classify(mail(html, { 'Content-Type': 'text/html' }));
    expect(report).toMatchObject({ kind: 'hard', recipient: READER, evidence: 'User unknown' });
  });

  it.each([
    ['text/plain; charset=iso-8859-1', 'Empf\xe4nger unbekannt'],
    ['text/plain; charset=x-made-up', 'User unknown \xff'],
    ['text/plain', '\x1b$B08@hITL@\x1b(B'],
  ])('is read as %s', async (type, reason) => {
    const source = mail(`${READER}\n${reason}`, { 'Content-Type': type });
    expect((await classifyBounce(Buffer.from(source, 'latin1'))).kind).toBe('hard');
  });

  it('need not come from MAILER-DAEMON', async () => {
    const headers = { From: 'no-reply@mx.example', Subject: 'Mail System Error - Returned Mail' };
    expect((await classify(mail(`${READER}: no such user`, headers))).kind).toBe('hard');
  });

  it('takes no evidence from a digest returned as a second text part', async () => {
    const source = multipart('mixed', [
      ['text/plain', `Delivery to ${READER} failed.`],
      ['text/html', `<p>${DIGEST_TEXT}</p>`],
    ]);
    expect((await classify(source)).kind).toBe('soft');
  });

  it('takes no evidence from our subject within its own', async () => {
    const source = mail(`Not delivered: ${READER}`, { Subject: 'Undeliverable: User unknown' });
    expect((await classify(source)).kind).toBe('soft');
  });

  it.each(['a', 'a.', '--\n', ' ', '\n', 'subject: ', 'a@b ', '<b>'])(
    'may be %j many times',
    async (piece) => {
      const source = mail(`Delivery failed.\n${piece.repeat(100_000)}`);
      expect((await classify(source)).kind).toBe('soft');
    },
  );
});

describe('mail that is no bounce', () => {
  const pasted = `Your message could not be delivered to ${READER}: 550 5.1.1 user unknown`;

  it.each([
    ['a delay', mail(`Your message has not yet been delivered to ${READER}: host not found`)],
    ['a success', mail(`Your message was successfully delivered to ${READER}`)],
    ['a reply', mail(`${pasted}\n\n${DIGEST}`, { From: READER, Subject: 'Re: Papers' })],
    [
      "a postmaster's reply",
      mail(pasted, { From: 'postmaster@lab.example', Subject: 'Re: Papers' }),
    ],
    [
      'a question',
      mail(`${pasted}\n\n${failed('5.1.1')}`, { From: READER, Subject: 'Delivery failure?' }),
    ],
    ['our own digest', DIGEST],
    [
      'a forwarded bounce',
      multipart(
        'mixed',
        [
          ['text/plain', 'Look!'],
          [
            'message/rfc822',
            statusReport(failed('5.1.1')).replaceAll('--b', '--c').replace('"b"', '"c"'),
          ],
        ],
        { From: READER },
      ),
    ],
    [
      'an out-of-office reply',
      mail(pasted, { From: READER, Subject: 'Automatic reply: Papers', 'Return-Path': '<>' }),
    ],
    [
      'a responder with a subject of its own',
      mail('I cannot reach my mail, and my old address no longer exists.', {
        From: READER,
        Subject: 'Sabbatical',
        'Auto-Submitted': 'auto-replied',
      }),
    ],
  ])('%s is ignored', async (_, source) => {
    expect(await classify(source)).toMatchObject({ kind: 'ignore', recipient: null });
  });
});
