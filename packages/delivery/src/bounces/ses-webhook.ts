import { createPublicKey, type KeyObject, verify } from 'node:crypto';
import { describeError, UserError } from '@offprint/errors';
import { DAY, SECOND } from '@offprint/time';
import { z } from 'zod';
import type { BounceReport } from './report.ts';
import { readSesEvent } from './ses-event.ts';
import { parseWebhookBody, WebhookError } from './webhook-body.ts';

export interface SesWebhookOptions {
  topicArn: string;
  fetch: (url: string, init: { redirect: 'error'; signal: AbortSignal }) => Promise<Response>;
  now: Date;
}

/** SNS retries a web address for an hour at most, so a message far older is a replay. */
const MAX_AGE = DAY;
const FETCH_TIMEOUT = 10 * SECOND;
const MAX_CACHED_KEYS = 16;
const NOTIFICATION_FIELDS = ['Message', 'MessageId', 'Subject', 'Timestamp'] as const;
const CONFIRMATION_FIELDS = ['Message', 'MessageId', 'SubscribeURL', 'Timestamp', 'Token'] as const;

const messageSchema = z.object({
  Type: z.enum(['Notification', 'SubscriptionConfirmation', 'UnsubscribeConfirmation']),
  Message: z.string(),
  MessageId: z.string(),
  Subject: z.string().nullish(),
  SubscribeURL: z.string().optional(),
  Timestamp: z.iso.datetime(),
  Token: z.string().optional(),
  TopicArn: z.string(),
  Signature: z.string(),
  SignatureVersion: z.enum(['1', '2']),
  SigningCertURL: z.string(),
});
type SnsMessage = z.infer<typeof messageSchema>;

/** A certificate's address names its content, so an entry never goes stale. */
const keys = new Map<string, KeyObject>();

/** The host must be the topic's own: a pattern for any region also fits some S3 buckets. */
function isOnSnsHost(url: string, topicArn: string): boolean {
  const [, partition, , region] = topicArn.split(':');
  return url.startsWith(
    `https://sns.${region}.amazonaws.com${partition === 'aws-cn' ? '.cn' : ''}/`,
  );
}

/** Its failures are not `WebhookError`s: the route must answer 5xx, so that SNS tries again. */
async function download(url: string, what: string, options: SesWebhookOptions): Promise<string> {
  try {
    const signal = AbortSignal.timeout(FETCH_TIMEOUT);
    const response = await options.fetch(url, { redirect: 'error', signal });
    const text = await response.text();
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    return text;
  } catch (error) {
    throw new UserError(`Cannot ${what} at Amazon SNS: ${describeError(error)}`);
  }
}

function readKey(certificate: string): KeyObject {
  try {
    return createPublicKey(certificate);
  } catch {
    throw new WebhookError(403, 'SigningCertURL does not hold a certificate');
  }
}

async function fetchKey(url: string, options: SesWebhookOptions): Promise<KeyObject> {
  if (!isOnSnsHost(url, options.topicArn) || !/^https:\/\/[^/]+\/[\w-]{1,100}\.pem$/.test(url))
    throw new WebhookError(403, "SigningCertURL is not a certificate on the topic's SNS host");
  const cached = keys.get(url);
  if (cached) return cached;
  const key = readKey(await download(url, 'fetch the signing certificate', options));
  if (keys.size >= MAX_CACHED_KEYS) keys.clear();
  keys.set(url, key);
  return key;
}

function signedText(message: SnsMessage): string {
  const fields = message.Type === 'Notification' ? NOTIFICATION_FIELDS : CONFIRMATION_FIELDS;
  return [...fields, 'TopicArn' as const, 'Type' as const]
    .filter((name) => typeof message[name] === 'string')
    .map((name) => `${name}\n${message[name]}\n`)
    .join('');
}

async function authenticate(message: SnsMessage, options: SesWebhookOptions): Promise<void> {
  // Any AWS customer can have messages signed, so the signature alone proves little.
  if (message.TopicArn !== options.topicArn)
    throw new WebhookError(403, 'The SNS message is not from the topic in SES_TOPIC_ARN');
  if (Math.abs(options.now.getTime() - Date.parse(message.Timestamp)) > MAX_AGE)
    throw new WebhookError(403, 'The SNS message is dated more than a day from now');
  const key = await fetchKey(message.SigningCertURL, options);
  const hash = message.SignatureVersion === '1' ? 'sha1' : 'sha256';
  const signature = Buffer.from(message.Signature, 'base64');
  if (!verify(hash, Buffer.from(signedText(message)), key, signature))
    throw new WebhookError(403, 'The signature of the SNS message is wrong');
}

/** Reads a POST from Amazon SNS. A request to subscribe to our topic is confirmed here. */
export async function readSesWebhook(
  body: string,
  options: SesWebhookOptions,
): Promise<BounceReport[]> {
  const message = parseWebhookBody(body, messageSchema, 'The SNS message');
  await authenticate(message, options);
  if (message.Type === 'SubscriptionConfirmation') {
    const url = message.SubscribeURL ?? '';
    if (!isOnSnsHost(url, options.topicArn))
      throw new WebhookError(403, "SubscribeURL is not on the topic's SNS host");
    await download(url, 'confirm the subscription', options);
  }
  // SES tests a new event destination with a sentence of plain text.
  const isEvent = message.Type === 'Notification' && message.Message.trimStart().startsWith('{');
  return isEvent ? readSesEvent(message.Message) : [];
}
