import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { classifyBounce } from '../../src/bounces/classify-bounce.ts';
import { readPostmarkWebhook } from '../../src/bounces/postmark-webhook.ts';
import { readSesWebhook } from '../../src/bounces/ses-webhook.ts';
import { MAX_WEBHOOK_LENGTH, WebhookError } from '../../src/bounces/webhook-body.ts';
import { mail, READER, TOKEN } from './invented-mail.ts';

const HOST = 'https://sns.eu-west-2.amazonaws.com';
const topicArn = 'arn:aws:sns:eu-west-2:111122223333:bounces';
const now = new Date('2027-01-05T09:00:00Z');
const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

function sesEvent(recipient: object, bounce: object = {}): string {
  return JSON.stringify({
    notificationType: 'Bounce',
    mail: { messageId: '01-ab', headers: [{ name: 'X-Offprint-Delivery', value: TOKEN }] },
    bounce: {
      bounceType: 'Permanent',
      bouncedRecipients: [{ emailAddress: READER, ...recipient }],
      ...bounce,
    },
  });
}
const UNKNOWN_USER = sesEvent({ status: '5.1.1', diagnosticCode: 'smtp; 550 user unknown' });

/** Stands in for SNS: it signs messages and answers every fetch itself. */
function createSns() {
  const SigningCertURL = `${HOST}/SimpleNotificationService-${randomUUID()}.pem`;
  const sns = {
    fetched: [] as string[],
    status: 200,
    signed(fields: Record<string, string> = {}, SignatureVersion = '2') {
      const message = {
        Type: 'Notification',
        MessageId: 'm',
        Message: UNKNOWN_USER,
        Timestamp: now.toISOString(),
        TopicArn: topicArn,
        ...fields,
      };
      const lines = Object.entries(message).sort(([a], [b]) => (a < b ? -1 : 1));
      const text = Buffer.from(`${lines.flat().join('\n')}\n`);
      const signature = sign(SignatureVersion === '1' ? 'sha1' : 'sha256', text, privateKey);
      return {
        ...message,
        SignatureVersion,
        SigningCertURL,
        Signature: signature.toString('base64'),
      };
    },
    post(message: object | string) {
      const fetch = async (url: string): Promise<Response> => {
        sns.fetched.push(url);
        return new Response(publicKey.export({ type: 'spki', format: 'pem' }), {
          status: sns.status,
        });
      };
      const body = typeof message === 'string' ? message : JSON.stringify(message);
      return readSesWebhook(body, { topicArn, fetch, now });
    },
  };
  return sns;
}

describe('the SES webhook', () => {
  it.each(['1', '2'])('reads a bounce signed with version %s', async (version) => {
    const sns = createSns();
    expect(await sns.post(sns.signed({ Subject: 'Event' }, version))).toEqual([
      {
        kind: 'hard',
        recipient: READER,
        evidence: '550 user unknown (5.1.1)',
        deliveryTokens: [TOKEN],
        relayMessageId: '01-ab',
      },
    ]);
  });

  it.each([
    [['blocked'], sesEvent({ status: '5.1.1', diagnosticCode: 'smtp; 550 SPF check failed' })],
    [['soft'], sesEvent({})],
    [['hard'], sesEvent({}, { bounceSubType: 'NoEmail' })],
    [['ignore'], sesEvent({}, { bounceType: 'Transient', bounceSubType: 'General' })],
    [
      ['complaint'],
      `{"eventType":"Complaint","complaint":{"complainedRecipients":[{"emailAddress":"${READER}"}]}}`,
    ],
    [
      ['ignore'],
      `{"eventType":"Complaint","complaint":{"complaintFeedbackType":"not-spam","complainedRecipients":[{"emailAddress":"${READER}"}]}}`,
    ],
    [[], '{"notificationType":"Delivery"}'],
    [[], 'Successfully validated the topic.'],
  ])('finds %j in event %#', async (kinds, Message) => {
    const sns = createSns();
    expect((await sns.post(sns.signed({ Message }))).map(({ kind }) => kind)).toEqual(kinds);
  });

  it('fetches a certificate once, and again after a failure that SNS should retry', async () => {
    const sns = createSns();
    sns.status = 503;
    const error = await sns.post(sns.signed()).catch((thrown) => thrown);
    expect(error.message).toContain('answered 503');
    expect(error).not.toBeInstanceOf(WebhookError);
    sns.status = 200;
    await sns.post(sns.signed());
    await sns.post(sns.signed());
    expect(sns.fetched).toHaveLength(2);
  });

  it('confirms a subscription only when it is signed and on the SNS host', async () => {
    const sns = createSns();
    const request = (SubscribeURL: string) =>
      sns.signed({ Type: 'SubscriptionConfirmation', Token: 't', SubscribeURL });
    const url = `${HOST}/?Action=ConfirmSubscription&Token=t`;
    await expect(sns.post({ ...request(url), Token: 'u' })).rejects.toMatchObject({ status: 403 });
    await expect(sns.post(request('https://other.example/'))).rejects.toMatchObject({
      status: 403,
    });
    expect(await sns.post(request(url))).toEqual([]);
    expect(sns.fetched.slice(1)).toEqual([url]);
  });

  it('refuses a changed message, another topic and an old message', async () => {
    const sns = createSns();
    for (const message of [
      { ...sns.signed(), Message: sesEvent({}) },
      sns.signed({ TopicArn: `${topicArn}2` }),
      sns.signed({ Timestamp: '2027-01-01T09:00:00.000Z' }),
    ])
      await expect(sns.post(message)).rejects.toMatchObject({ status: 403 });
  });

  it.each([
    'http://sns.eu-west-2.amazonaws.com/a.pem',
    `${HOST}.other.example/a.pem`,
    `${HOST}@other.example/a.pem`,
    `${HOST}/?Action=a.pem`,
    'https://sns.s3-eu-west-2.amazonaws.com/a.pem',
  ])('does not fetch %s', async (SigningCertURL) => {
    const sns = createSns();
    await expect(sns.post({ ...sns.signed(), SigningCertURL })).rejects.toMatchObject({
      status: 403,
    });
    expect(sns.fetched).toEqual([]);
  });

  it.each(['', 'null', '[]', '{"Type":"Notification"}'])('answers 400 to %j', async (body) => {
    await expect(createSns().post(body)).rejects.toMatchObject({ status: 400 });
  });
});

it.each([
  [
    'bare',
    `${UNKNOWN_USER.replace('bounceType', 'bounce!\n Type')}\n\n--\nTo stop these, unsubscribe.`,
  ],
  ['in an envelope', JSON.stringify({ Message: UNKNOWN_USER }, null, 2)],
])('reads an SES event mailed %s', async (_, body) => {
  const source = mail(body, { From: 'no-reply@sns.amazonaws.com' });
  expect(await classifyBounce(Buffer.from(source))).toMatchObject({
    kind: 'hard',
    recipient: READER,
  });
});

describe('the Postmark webhook', () => {
  const read = (fields: object) =>
    readPostmarkWebhook(
      JSON.stringify({
        RecordType: 'Bounce',
        Type: 'HardBounce',
        Email: READER,
        MessageID: 'pm-1',
        Metadata: { delivery: TOKEN },
        ...fields,
      }),
    );

  it('reads a bounce and the token in its metadata', () => {
    expect(read({ Details: 'smtp;550 5.1.1 No such user' })).toEqual([
      {
        kind: 'hard',
        recipient: READER,
        evidence: '550 5.1.1 No such user',
        deliveryTokens: [TOKEN],
        relayMessageId: 'pm-1',
      },
    ]);
  });

  it.each([
    [['blocked'], { Details: 'smtp;554 5.7.1 Relay access denied' }],
    [['soft'], { Details: null }],
    [['blocked'], { Type: 'DMARCPolicy' }],
    [['ignore'], { Type: 'AutoResponder', Details: 'This address no longer exists' }],
    [['ignore'], { Type: 'Transient' }],
    [['complaint'], { RecordType: 'SpamComplaint' }],
    [[], { RecordType: 'Delivery' }],
  ])('finds %j in %j', (kinds, fields) => {
    expect(read(fields).map(({ kind }) => kind)).toEqual(kinds);
  });

  it('names what is wrong with a body', () => {
    expect(() => readPostmarkWebhook('<xml/>')).toThrow('is not JSON');
    expect(() => read({ Email: 7 })).toThrow('has no valid Email');
    expect(() => read({ Content: 'x'.repeat(MAX_WEBHOOK_LENGTH) })).toThrow('is longer than');
  });
});
