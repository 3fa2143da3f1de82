import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { MailSettings } from '@offprint/config';
import { describeError, UserError } from '@offprint/errors';
import DKIM from 'nodemailer/lib/dkim';

/** RFC 8058 needs both unsubscribe headers signed. */
const SIGNED_HEADERS = [
  'From:Reply-To:To:Subject:MIME-Version:Content-Type:Auto-Submitted',
  'List-Id:List-Unsubscribe:List-Unsubscribe-Post:X-Offprint-Delivery',
].join(':');

/** With a key that it cannot use, nodemailer sends the mail unsigned and says nothing. */
export function readDkimKey(keyFile: string): KeyObject {
  let key: KeyObject;
  try {
    key = createPrivateKey(readFileSync(keyFile));
  } catch (error) {
    throw new UserError(`DKIM_KEY_FILE is not a readable PEM private key: ${describeError(error)}`);
  }
  if (key.asymmetricKeyType !== 'rsa' || (key.asymmetricKeyDetails?.modulusLength ?? 0) < 1024)
    throw new UserError('DKIM_KEY_FILE must hold an RSA key of at least 1024 bits; use 2048');
  return key;
}

export function createSigner({ dkim, relay }: MailSettings): (raw: Buffer) => Promise<Buffer> {
  if (!dkim) return async (raw) => raw;
  // Amazon SES and Postmark write their own Message-ID, and SES its own Date.
  const isRewritten = /\.(amazonaws|postmarkapp)\.com$/.test(relay?.host ?? '');
  const signer = new DKIM({
    domainName: dkim.domain,
    keySelector: dkim.selector,
    privateKey: readDkimKey(dkim.keyFile),
    headerFieldNames: isRewritten ? SIGNED_HEADERS : `${SIGNED_HEADERS}:Date:Message-ID`,
  });
  return (raw) => buffer(signer.sign(raw));
}
