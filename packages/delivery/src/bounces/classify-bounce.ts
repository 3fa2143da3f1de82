import { readDeliveryStatus } from './delivery-status.ts';
import { addressIn, fieldValue, readFields } from './fields.ts';
import { type Notice, readNotice } from './notice.ts';
import { type ParsedMail, parseMail } from './parse-mail.ts';
import { readFailure } from './read-failure.ts';
import { isReply, recogniseNotice } from './recognise-notice.ts';
import { type BounceReport, type Classification, findTokens, toClassification } from './report.ts';
import { readMailedSesEvent } from './ses-event.ts';

const NOT_FAILURES = {
  delay: 'A warning of delay',
  success: 'A notice of delivery',
  other: 'Not a delivery report',
};

function partText(mail: ParsedMail, type: RegExp): string | undefined {
  return mail.parts.find((part) => type.test(part.type))?.text;
}

/** An abuse report (RFC 5965), or Outlook.com's older form, which only encloses the message. */
function readComplaint(
  mail: ParsedMail,
  { text, returnedHeaders }: Notice,
): Classification | undefined {
  const isReport = /feedback-report/i.test(mail.headers.get('content-type') ?? '');
  const report = partText(mail, /^message\/feedback-report$/) ?? (isReport ? text : '');
  const fields = readFields(report);
  const type = /^[\w-]+/.exec(fieldValue(fields, 'feedback-type').toLowerCase())?.[0];
  const outlookReader = addressIn(returnedHeaders, 'x-hmxmroriginalrecipient');
  if (!type) {
    const isJunk = outlookReader && /^complaint about message from/i.test(mail.subject);
    return isJunk ? toClassification('complaint', outlookReader, 'Marked as junk') : undefined;
  }
  const recipient =
    addressIn(fields, 'original-rcpt-to') ?? outlookReader ?? addressIn(returnedHeaders, 'to');
  return toClassification(
    type === 'abuse' ? 'complaint' : 'ignore',
    recipient,
    `Feedback-Type: ${type}`,
  );
}

function readStatusReport(mail: ParsedMail, notice: Notice): Classification | undefined {
  const part = partText(mail, /^message\/(?:global-)?delivery-status$/);
  const isReport = /^multipart\/report/i.test(mail.headers.get('content-type') ?? '');
  if (!isReport && isReply(mail)) return undefined;
  // Some servers put the fields in their text, but so can a person who pastes a bounce.
  const isTrusted = isReport || recogniseNotice(mail, notice.text) !== 'other';
  const statuses = readDeliveryStatus(part ?? (isTrusted ? notice.text : ''));
  const status = statuses.find(({ hasFailed }) => hasFailed) ?? statuses[0];
  if (!status) return undefined;
  if (status.hasFailed) return readFailure(mail, notice, status);
  return toClassification('ignore', undefined, `Action: ${status.action} ${status.diagnostic}`);
}

function readPlainNotice(mail: ParsedMail, notice: Notice): Classification {
  const kind = recogniseNotice(mail, notice.text);
  if (kind === 'failure') return readFailure(mail, notice);
  return toClassification('ignore', undefined, NOT_FAILURES[kind]);
}

/** Amazon SES replaces our Message-ID with one made from the id in its 250 reply. */
function findRelayMessageId({ returnedHeaders }: Notice): string | null {
  const messageId = fieldValue(returnedHeaders, 'message-id');
  return /^<([\w-]{1,100})@[\w-]{1,40}\.amazonses\.com>$/.exec(messageId)?.[1] ?? null;
}

/**
 * Reads a mail that came back to us. Only its first `MAX_BOUNCE_BYTES` are read, and only the
 * first message of an mbox. Throws a `UserError` for a file that is not a mail.
 */
export async function classifyBounce(bytes: Uint8Array): Promise<BounceReport> {
  const mail = await parseMail(bytes);
  const event = readMailedSesEvent(mail.headers.get('from') ?? '', mail.text);
  if (event) return event;
  const notice = readNotice(mail);
  const verdict =
    readComplaint(mail, notice) ?? readStatusReport(mail, notice) ?? readPlainNotice(mail, notice);
  // A copy pasted into the text keeps the soft line breaks of quoted-printable.
  const deliveryTokens = findTokens(mail.everyText.map((text) => text.replaceAll('=\n', '')));
  return { ...verdict, deliveryTokens, relayMessageId: findRelayMessageId(notice) };
}
