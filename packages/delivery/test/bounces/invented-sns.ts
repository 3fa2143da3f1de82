import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { readSesWebhook } from '../../src/bounces/ses-webhook.ts';
import { READER, TOKEN } from './invented-mail.ts';

export const HOST = 'https://sns.eu-west-2.amazonaws.com';
export const topicArn = 'arn:aws:sns:eu-west-2:111122223333:bounces';
const now = new Date('2027-01-05T09:00:00Z');
const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

export function sesEvent(recipient: object, bounce: object = {}): string {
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
export const UNKNOWN_USER = sesEvent({ status: '5.1.1', diagnosticCode: 'smtp; 550 user unknown' });

/** Stands in for SNS: it signs messages and answers every fetch itself. */
export function createSns() {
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
