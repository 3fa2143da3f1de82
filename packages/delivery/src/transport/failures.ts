import type { RelaySettings } from '@offprint/config';
import { describeError, errorCode, UserError } from '@offprint/errors';
import { oneLine } from '@offprint/wording';
import { replaceAddresses } from '../bounces/addresses.ts';
import { classifyReply } from '../bounces/classify-reply.ts';
import type { Outcome } from './transport.ts';

/** What nodemailer adds to an error. */
interface SmtpError {
  command?: string;
  response?: string;
  responseCode?: number;
}

/** A block that names our account or address, and so may meet every other mail too. */
const ABOUT_US =
  /relay|authenticat|sender|send ?as|not verified|\b5\.1\.[78]\b|\b5\.7\.(0|57|60)\b/i;

/** Microsoft 365 reports the sending mailbox's own limits with codes that mean a recipient's. */
const OWN_MAILBOX = /STOREDRV\.(Submission|ClientSubmit).{0,80}(quota|limit)/i;

/** What to change, for the mistakes that are commonly made in setting a relay up. */
function adviceFor(error: unknown, relay: RelaySettings): string | undefined {
  const words = describeError(error);
  const server = `${relay.host}:${relay.port}`;
  if (
    relay.tls === 'implicit' &&
    /wrong version number|packet length too long|ERR_SSL/i.test(words)
  )
    return `${server} does not begin with TLS. Use smtp:// for port 587, and smtps:// only for 465`;
  if (
    relay.tls !== 'implicit' &&
    /greeting never received|closed unexpectedly|ECONNRESET/i.test(words)
  )
    return `${server} sent no greeting. If it expects TLS at once, as port 465 does, use smtps://`;
  if (/certificate|altnames/i.test(words))
    return "The relay's certificate is not trusted. Check its host name, or set SMTP_CA_FILE";
  if (relay.tls === 'starttls' && errorCode(error) === 'ETLS')
    return 'The relay offers no TLS. On a network that you trust, allow that with SMTP_TLS=off';
  if (/ENOTFOUND|EAI_AGAIN/.test(words) || errorCode(error) === 'EDNS')
    return 'Check the host name in SMTP_URL';
  if (/ECONNREFUSED|EHOSTUNREACH|connection timeout/i.test(words))
    return `Nothing answers at ${server}. Check the port (587, or 465 with smtps://) and any firewall`;
  if (/\b(EHLO|HELO)\b/i.test(words))
    return `The relay may not accept the name ${relay.ehloName}. Set SMTP_EHLO_NAME to one of yours`;
  if (errorCode(error) !== 'EAUTH') return undefined;
  if (relay.oauth) return 'Check that the application may send as SMTP_USER';
  if (/gmail|google/.test(relay.host)) return "Gmail needs an app password, not the account's own";
  if (/office365|outlook/.test(relay.host))
    return 'Microsoft 365 needs OAuth2: see docs/delivery.md';
  return 'Check SMTP_USER and SMTP_PASSWORD';
}

/** Anything that goes wrong in connecting, greeting, TLS or signing in is about the relay. */
export function outcomeOfOpening(error: unknown, relay: RelaySettings): Outcome {
  const { responseCode = 0 } = error as SmtpError;
  // OpenSSL puts its reason between a row of codes and a place in its source.
  const words = oneLine(describeError(error)).replace(
    /\S*:SSL routines:[^:]*:([^:]+):.*/,
    'TLS: $1',
  );
  const reply = [words, adviceFor(error, relay)].filter(Boolean).join('. ');
  const lasting = responseCode >= 500 || error instanceof UserError;
  return { kind: 'refused', reply, lasting, stage: 'opening' };
}

function outcomeOfReply(reply: string, code: number, command: string | undefined): Outcome {
  const [isPermanent, verdict] = [code >= 500, classifyReply(reply)];
  const stage = command === 'MAIL FROM' ? 'sender' : 'mail';
  const advised = `${reply}. Check MAIL_FROM, and whether the relay needs SMTP_USER`;
  if (code === 421 || verdict === 'quota' || OWN_MAILBOX.test(reply))
    return { kind: 'refused', reply, lasting: isPermanent, stage };
  if (code === 530 || (stage === 'sender' && verdict !== 'content'))
    return { kind: 'refused', reply: isPermanent ? advised : reply, lasting: isPermanent, stage };
  if (!isPermanent) return { kind: 'deferred', reply };
  // A campus relay says "relaying denied" to outside addresses only. So the pause starts short, and
  // grows only if the next mails are refused too: one address must not hold up everyone's mail.
  if (verdict === 'blocked' && ABOUT_US.test(replaceAddresses(reply, '@')))
    return { kind: 'refused', reply: advised, lasting: false, stage };
  return { kind: 'rejected', reply, isBadAddress: command === 'RCPT TO' && verdict === 'hard' };
}

/** The errors of a dropped connection look alike at every stage, so only `dotSent` can tell. */
export function outcomeOfSending(error: unknown, dotSent: boolean): Outcome {
  const { command, response: reply, responseCode = 0 } = error as SmtpError;
  if (!reply || responseCode < 400) {
    const words = describeError(error);
    if (dotSent) return { kind: 'unknown', reply: `No answer after the final dot: ${words}` };
    return { kind: 'interrupted', reply: words };
  }
  // After the dot, only the answer to it proves a refusal. Other parting words do not.
  if (dotSent && command !== 'DATA')
    return { kind: 'unknown', reply: `No answer after the final dot: ${reply}` };
  return outcomeOfReply(reply, responseCode, command);
}
