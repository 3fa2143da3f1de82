import assert from 'node:assert/strict';
import { classifyBounce } from '../../../packages/delivery/src/bounces/classify-bounce.ts';
import { readPostmarkWebhook } from '../../../packages/delivery/src/bounces/postmark-webhook.ts';
import type { BounceReport } from '../../../packages/delivery/src/bounces/report.ts';
import { readSesEvent } from '../../../packages/delivery/src/bounces/ses-event.ts';
import {
  DIGEST,
  failed,
  mail,
  multipart,
  READER,
  statusReport,
  TOKEN,
} from '../../../packages/delivery/test/bounces/invented-mail.ts';
import { createSns, sesEvent } from '../../../packages/delivery/test/bounces/invented-sns.ts';
import { assertPrintable, asText, captured, type Target } from '../target.ts';

const DIAGNOSTIC = '550 5.1.1 User unknown';
const SES_BOUNCE = sesEvent({ status: '5.1.1', diagnosticCode: `smtp; ${DIAGNOSTIC}` });

function checkReport(report: BounceReport): void {
  assertPrintable(report);
  assert(report.evidence.length <= 300, 'The evidence is too long');
  assert(report.kind !== 'ignore' || report.recipient === null, 'An ignored mail blames a reader');
}

export const bounces: Target = {
  samples: [
    statusReport(failed('5.1.1', DIAGNOSTIC)),
    mail(`Delivery failed.\n\n<${READER}>: ${DIAGNOSTIC}\n\n--- Original message ---\n${DIGEST}`),
    mail(`<p>Delivery to <b>${READER}</b> failed</p>`, { 'Content-Type': 'text/html' }),
    mail(SES_BOUNCE, { From: 'no-reply@sns.amazonaws.com' }),
    multipart('report; report-type=feedback-report', [
      ['message/feedback-report', `Feedback-Type: abuse\nOriginal-Rcpt-To: "a b"@lab.example`],
      ['text/rfc822-headers\nContent-Transfer-Encoding: base64', btoa(DIGEST)],
    ]),
    ...captured('bounces', /\.eml$/),
  ],
  words: [
    '\n--b\n',
    '\n\n',
    '\n ',
    '=\n',
    '=00',
    '\x1b$B',
    '=?utf-8?q?=00?=',
    '=?x?b?AA?= ',
    'a@b ',
    '550-',
    '5.7.1 ',
    'Subject: ',
    'To: ',
    '; charset=utf-16',
    '; name*0*=a',
    '<div>',
    'a:',
    'Content-Type: multipart/mixed; boundary=b\n\n--b\n',
    'Content-Type: message/rfc822\n\n',
    'Content-Type: text/plain; format=flowed\n',
    'Content-Transfer-Encoding: quoted-printable\n',
  ],
  read: async (input) => checkReport(await classifyBounce(input)),
};

// Its key is new in each run, so a signature is the one thing that the seed does not fix.
const sns = createSns();

/** A changed envelope fails its signature, so events are also read bare, as if they had passed. */
async function readWebhook(body: string): Promise<BounceReport[]> {
  if (body.includes('RecordType'))
    return readPostmarkWebhook(body).filter((report) => 'evidence' in report);
  if (!body.includes('TopicArn')) return readSesEvent(body);
  const reports = await sns.post(body);
  const { Message } = JSON.parse(body.trim());
  assert(Message === SES_BOUNCE, 'A changed message passed for signed');
  return reports;
}

export const webhooks: Target = {
  samples: [
    SES_BOUNCE,
    JSON.stringify(sns.signed({ Message: SES_BOUNCE })),
    JSON.stringify({
      eventType: 'Complaint',
      complaint: { complainedRecipients: [{ emailAddress: '"a b"@lab.example' }] },
    }),
    JSON.stringify({
      RecordType: 'Bounce',
      Type: 'HardBounce',
      Email: READER,
      MessageID: 'pm-1',
      Details: `smtp;${DIAGNOSTIC}`,
      Metadata: { delivery: TOKEN },
    }),
  ],
  words: ['"Bounce"', '"SpamComplaint"', '"\\u0000"', '\\n', '{},', '550-', 'a@b ', 'a.', TOKEN],
  async read(input): Promise<void> {
    for (const report of await readWebhook(asText(input))) checkReport(report);
  },
};
