import { UserError } from '@offprint/errors';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classifyBounce } from '../../src/bounces/classify-bounce.ts';
import { MAX_BOUNCE_BYTES } from '../../src/bounces/parse-mail.ts';
import { DIGEST, failed, mail, multipart, READER, statusReport, TOKEN } from './invented-mail.ts';

const classify = (source: string) => classifyBounce(Buffer.from(source));
const HARD = statusReport(failed('5.1.1', '550 5.1.1 User\n  unknown'));

describe('a delivery status notification', () => {
  it('gives the kind, recipient, evidence and token', async () => {
    expect(await classify(HARD)).toEqual({
      kind: 'hard',
      recipient: READER,
      evidence: '550 5.1.1 User unknown',
      deliveryTokens: [TOKEN],
      relayMessageId: null,
    });
  });

  it.each([
    ['soft', failed('5.0.0'), undefined],
    ['soft', failed('5.1.1', '552 5.2.2 Try a smaller one'), undefined],
    ['soft', failed('4.4.7', 'Host not found'), undefined],
    ['soft', failed('5.0.0'), `<${READER}>: mailbox is full`],
    ['hard', failed('5.1.1'), undefined],
    ['blocked', failed('5.3.4', '552 Too big'), undefined],
    ['blocked', failed('5.1.1', '550 Unknown user'), '>>> MAIL From:<a@us.example>\n<<< 550 No'],
  ])('is %s for %j with the text %j', async (kind, fields, text) => {
    expect(await classify(statusReport(fields, text))).toMatchObject({ kind, recipient: READER });
  });

  it.each(['delayed', 'Delivered', 'relayed', 'expanded'])('is ignored when %s', async (action) => {
    const report = await classify(HARD.replace('Action: failed', `Action: ${action}`));
    expect(report).toMatchObject({ kind: 'ignore', recipient: null });
  });

  it('finds the failure among other recipients', async () => {
    const other = 'Final-Recipient: rfc822; bo@lab.example\nAction: delivered\nStatus: 2.0.0\n';
    const report = await classify(statusReport(other + failed('5.2.2')));
    expect(report).toMatchObject({ kind: 'soft', recipient: READER });
  });

  it('names the original recipient when the final one is a file', async () => {
    const fields = `Original-Recipient: rfc822;<${READER}>\n${failed('5.2.2').replace(READER, '/var/mail/a')}`;
    expect((await classify(statusReport(fields))).recipient).toBe(READER);
  });

  it('is read even when its boundary is broken', async () => {
    const report = await classify(HARD.replace('boundary="b"', 'boundary="other"'));
    expect(report).toMatchObject({ kind: 'hard', recipient: READER, deliveryTokens: [TOKEN] });
  });

  it('gives the id of a message that SES sent', async () => {
    const report = await classify(HARD.replace(`${TOKEN}@us.example`, '01-ab@email.amazonses.com'));
    expect(report).toMatchObject({ relayMessageId: '01-ab', deliveryTokens: [TOKEN] });
  });
});

describe('a feedback report', () => {
  const feedback = (fields: string) =>
    multipart('report; report-type=feedback-report', [
      ['text/plain', 'A report.'],
      ['message/feedback-report', fields],
      ['message/rfc822', DIGEST],
    ]);

  it.each([
    ['Feedback-Type: abuse', 'complaint', READER],
    ['Feedback-Type: Abuse\nOriginal-Rcpt-To: <Bo@lab.example>', 'complaint', 'bo@lab.example'],
    ['Feedback-Type: auth-failure', 'ignore', null],
    ['Feedback-Type: not-spam', 'ignore', null],
  ])('with %j is %s', async (fields, kind, recipient) => {
    expect(await classify(feedback(fields))).toMatchObject({ kind, recipient });
  });

  it("is recognised in Outlook.com's older form", async () => {
    const source = multipart(
      'mixed',
      [['message/rfc822', `X-HmXmrOriginalRecipient: ${READER}\n${DIGEST}`]],
      { From: 'staff@mail.example', Subject: 'complaint about message from 192.0.2.1' },
    );
    expect(await classify(source)).toMatchObject({ kind: 'complaint', recipient: READER });
  });
});

describe('tokens', () => {
  it.each([
    ['base64', Buffer.from(DIGEST).toString('base64')],
    ['quoted-printable', DIGEST.replaceAll('offprint.42', 'offprint=2E4=\n2')],
  ])('are found in headers returned as %s', async (encoding, body) => {
    const source = multipart('mixed', [
      ['text/plain', 'Delivery failed.'],
      [`text/rfc822-headers\nContent-Transfer-Encoding: ${encoding}`, body],
    ]);
    expect(await classify(source)).toMatchObject({ deliveryTokens: [TOKEN], recipient: READER });
  });

  it('are found in References, and stop at ten', async () => {
    const tokens = Array.from({ length: 12 }, (_, id) => TOKEN.replace('42', String(id)));
    const References = tokens.map((token) => `<${token}@us.example>`).join('\n ');
    expect((await classify(mail('', { References }))).deliveryTokens).toEqual(tokens.slice(0, 10));
  });
});

describe('a saved file', () => {
  const separator = 'From MAILER-DAEMON Tue Mar  2 09:44:33 2027\n';

  it.each([
    ['CRLF', Buffer.from(HARD.replaceAll('\n', '\r\n'))],
    ['bare CR', Buffer.from(HARD.replaceAll('\n', '\r'))],
    ['a byte order mark', Buffer.from(`\uFEFF${HARD}`)],
    ['UTF-16', Buffer.from(`\uFEFF${HARD}`, 'utf16le')],
    ['blank lines first', Buffer.from(`\n\n${HARD}`)],
    ['an mbox line', Buffer.from(separator + HARD)],
    [
      'a second mail',
      Buffer.from(`${separator + HARD}\n${separator}${HARD.replaceAll('.42.', '.7.')}`),
    ],
    ['a copy past the limit', Buffer.from(HARD.replace('--b--', 'x\n'.repeat(MAX_BOUNCE_BYTES)))],
  ])('reads the same with %s', async (_, bytes) => {
    expect(await classifyBounce(bytes)).toEqual(await classify(HARD));
  });

  it.each([
    ['', 'empty'],
    [' \r\n', 'empty'],
    ['{"from": "a", "to": "b"}', 'not a mail'],
    ['550 5.1.1 User unknown', 'not a mail'],
    [multipart('mixed', Array(300).fill(['text/plain', 'x'])), 'cannot be read'],
  ])('is refused with a reason (%#)', async (source, reason) => {
    await expect(classify(source)).rejects.toThrow(UserError);
    await expect(classify(source)).rejects.toThrow(reason);
  });

  it('gives a short line or a UserError however it is damaged', async () => {
    const offset = fc.nat(HARD.length);
    await fc.assert(
      fc.asyncProperty(offset, offset, fc.string({ unit: 'binary' }), async (from, to, junk) => {
        const result = await classify(HARD.slice(0, from) + junk + HARD.slice(to)).catch((e) => e);
        if (!(result instanceof UserError)) expect(result.evidence).toMatch(/^.{1,300}$/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

it.each([
  ['hard', `${failed('5.0.0')}X-Supplementary-Info: <mx.example #5.0.0 smtp; 550 unknown user>`],
  ['hard', `${failed('5.0.0', '550')}X-Remote-Said: 550 No such mailbox`],
  ['blocked', `${failed('5.1.1')}X-Supplementary-Info: <mx.example #5.1.1 smtp; 550 Not today>`],
  ['blocked', failed('5.1.1 (bad destination mailbox address)', '550 Not today')],
  ['hard', failed('5.1.1 (bad destination mailbox address)')],
])("is %s by the remote server's words, in whichever field: %j", async (kind, fields) => {
  expect(await classifyBounce(Buffer.from(statusReport(fields)))).toMatchObject({ kind });
});

it.each([
  ['blocked', '550 Not today'],
  ['hard', '550 User unknown'],
])('is %s when a bare 5.1.1 comes with the quoted reply %j', async (kind, reply) => {
  const source = statusReport(failed('5.1.1'), `<${READER}>: host mx.example said: ${reply}`);
  expect(await classifyBounce(Buffer.from(source))).toMatchObject({ kind });
});

it.each([
  `Questions go to\n<desk@mx.example>\n\n<${READER}>: 550 5.1.1 user unknown`,
  `<it@mx.example> looks after this server.\n\n${READER}\n  550 5.1.1 user unknown`,
  `Delivery to ${READER} failed. For assistance, mail\nit@mx.example\n\n550 5.1.1 user unknown`,
  `Delivery to ${READER} failed.\n\n550 5.1.1 user unknown\n\n-- \nsupport@mx.example`,
])('does not take an address to ask for the one that failed: %j', async (text) => {
  const source = mail(`The mail could not be delivered.\n\n${text}`, { Subject: 'failure notice' });
  expect(await classifyBounce(Buffer.from(source))).toMatchObject({
    kind: 'hard',
    recipient: READER,
  });
});
