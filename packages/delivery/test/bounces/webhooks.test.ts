import { describe, expect, it } from 'vitest';
import { classifyBounce } from '../../src/bounces/classify-bounce.ts';
import { readPostmarkWebhook } from '../../src/bounces/postmark-webhook.ts';
import { readSesEvent } from '../../src/bounces/ses-event.ts';
import { MAX_WEBHOOK_LENGTH, WebhookError } from '../../src/bounces/webhook-body.ts';
import { mail, READER, TOKEN } from './invented-mail.ts';
import { createSns, HOST, sesEvent, topicArn, UNKNOWN_USER } from './invented-sns.ts';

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
    [['hard'], sesEvent({}, { bounceSubType: 'Suppressed' })],
    [
      ['hard'],
      sesEvent(
        { status: '5.1.1', diagnosticCode: 'Not sent, as it is listed for your account' },
        { bounceSubType: 'OnAccountSuppressionList' },
      ),
    ],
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
    await expect(sns.post({ ...request(url), Token: 'u' })).rejects.toMatchObject({
      code: 'forbidden',
    });
    await expect(sns.post(request('https://other.example/'))).rejects.toMatchObject({
      code: 'forbidden',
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
      await expect(sns.post(message)).rejects.toMatchObject({ code: 'forbidden' });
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
      code: 'forbidden',
    });
    expect(sns.fetched).toEqual([]);
  });

  it.each(['', 'null', '[]', '{"Type":"Notification"}'])('answers 400 to %j', async (body) => {
    await expect(createSns().post(body)).rejects.toMatchObject({ code: 'invalid' });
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

  it.each(['\0', '\x1b', '\ud800'])('passes on no id or address that holds %j', (sign) => {
    const nameless = [{ kind: 'soft', recipient: null, relayMessageId: null }];
    const address = `"a${sign}"@lab.example`;
    expect(read({ MessageID: `pm${sign}`, Email: address })).toMatchObject(nameless);
    const event = JSON.parse(sesEvent({ emailAddress: address }));
    event.mail.messageId += sign;
    expect(readSesEvent(JSON.stringify(event))).toMatchObject(nameless);
  });

  it('names what is wrong with a body', () => {
    expect(() => readPostmarkWebhook('<xml/>')).toThrow('is not JSON');
    expect(() => read({ RecordType: 'SubscriptionChange' })).toThrow('has no valid Recipient');
    expect(() => read({ Email: 7 })).toThrow('has no valid Email');
    expect(() => read({ Content: 'x'.repeat(MAX_WEBHOOK_LENGTH) })).toThrow('is longer than');
  });
});
