import type { Mailbox, MailSettings, Newsletter } from '@offprint/config';
import type { Pieces } from '@offprint/digests';
import type { Tokens } from '@offprint/subscribers';
import type { Clock } from '@offprint/time';
import { oneLine } from '@offprint/wording';
import { encodeWord, foldLines } from 'nodemailer/lib/mime-funcs';
import type { Message } from '../transport/transport.ts';
import { deliveryToken } from './delivery-token.ts';
import { createSigner } from './dkim.ts';
import { encodePieces } from './quoted-printable.ts';

export interface Letter {
  deliveryId: number;
  to: string;
  subject: string;
  /** Both parts are already quoted-printable, as their size had to be known in writing them. */
  parts: EncodedParts;
  /** Marks the mail as list mail. */
  unsubscribeUrl?: string;
}

export interface EncodedParts {
  text: string;
  html: string;
}

/** Gmail clips at about 102 kB, and hides the unsubscribe link when it does. */
export const MAX_HTML_BYTES = 90_000;

/** "=_" cannot occur in quoted-printable, so no text can imitate this. */
const BOUNDARY = '=_offprint';

export function encodeParts({ text, html }: { text: Pieces; html: Pieces }): EncodedParts {
  return { text: encodePieces(text), html: encodePieces(html) };
}

/** Text that looks like an encoded word, or cannot be folded, is encoded too: it must stay text. */
function headerText(text: string): string {
  const line = oneLine(text, 300);
  return /[^ -~]|=\?|\S{70}/.test(line) ? encodeWord(line, 'Q', 52) : line;
}

function named({ name, address }: Mailbox): string {
  if (name === '') return `<${address}>`;
  const text = headerText(name);
  return `${text.startsWith('=?') ? text : `"${text.replace(/["\\]/g, '\\$&')}"`} <${address}>`;
}

function part(type: string, body: string): string {
  const headers = `Content-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable`;
  return `--${BOUNDARY}\r\n${headers}\r\n\r\n${body}\r\n`;
}

/** Returns the function that turns a letter into the bytes to submit. Checks the DKIM key at once. */
export function createAssembler(
  { mail, newsletter }: { mail: MailSettings; newsletter: Newsletter },
  tokens: Tokens,
  clock: Clock,
): (letter: Letter) => Promise<Message> {
  const sign = createSigner(mail);
  const domain = mail.from.address.replace(/.*@/, '');
  const isPostmark = mail.postmarkStream || mail.relay?.host.endsWith('.postmarkapp.com');
  const constant = [
    'Auto-Submitted: auto-generated',
    'MIME-Version: 1.0',
    `Content-Type: multipart/alternative; boundary="${BOUNDARY}"`,
  ];

  return async ({ deliveryId, to, subject, parts, unsubscribeUrl }) => {
    const token = deliveryToken(tokens, deliveryId);
    // The link is never folded: some relays refold it, which breaks the signature.
    const list = [
      foldLines(`List-Id: ${named({ name: newsletter.name, address: `digest.${domain}` })}`),
      `List-Unsubscribe: <${unsubscribeUrl}>`,
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
      ...(mail.postmarkStream ? [`X-PM-Message-Stream: ${mail.postmarkStream}`] : []),
    ];
    const headers = [
      `To: ${to}`,
      foldLines(`Subject: ${headerText(subject)}`),
      `Date: ${clock.now().toUTCString().replace('GMT', '+0000')}`,
      `Message-ID: <${token}@${domain}>`,
      `X-Offprint-Delivery: ${token}`,
      ...(isPostmark ? [`X-PM-Metadata-delivery: ${token}`] : []),
      ...(unsubscribeUrl ? list : []),
      foldLines(`From: ${named(mail.from)}`),
      ...(mail.replyTo ? [foldLines(`Reply-To: ${named(mail.replyTo)}`)] : []),
      ...constant,
    ];
    const body = `${part('text/plain', parts.text)}${part('text/html', parts.html)}--${BOUNDARY}--\r\n`;
    const raw = await sign(Buffer.from(`${headers.join('\r\n')}\r\n\r\n${body}`, 'latin1'));
    return { deliveryId, from: mail.bounceAddress, to, subject, raw };
  };
}
