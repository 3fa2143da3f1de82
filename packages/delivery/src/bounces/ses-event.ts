import { z } from 'zod';
import { findAddresses } from './addresses.ts';
import { explainReply } from './classify-reply.ts';
import { joinDiagnostic } from './delivery-status.ts';
import {
  type BounceKind,
  type BounceReport,
  type Classification,
  findTokens,
  toBounceKind,
  toClassification,
  toRelayMessageId,
} from './report.ts';
import { parseWebhookBody, WebhookError } from './webhook-body.ts';

const text = z.string().nullish();
/** SES takes at most 50 recipients for a message. */
const recipients = z
  .array(z.object({ emailAddress: z.string(), status: text, diagnosticCode: text }))
  .max(100);
const bounceSchema = z.object({
  bounceType: z.string(),
  bounceSubType: text,
  bouncedRecipients: recipients,
});
const complaintSchema = z.object({
  complaintFeedbackType: text,
  complaintSubType: text,
  complainedRecipients: recipients,
});
const eventSchema = z.object({
  notificationType: text,
  eventType: text,
  mail: z
    .object({ messageId: text, headers: z.array(z.object({ value: text })).nullish() })
    .nullish(),
  bounce: bounceSchema.nullish(),
  complaint: complaintSchema.nullish(),
});

/** Used only when the diagnostic gives no cause. */
const KIND_OF_SUBTYPE = new Map<string, BounceKind>([
  ['NoEmail', 'hard'],
  ['MessageTooLarge', 'blocked'],
  ['ContentRejected', 'blocked'],
  ['AttachmentRejected', 'blocked'],
]);

/** SES did not try these, and will not try the next mail either. */
const LISTED_SUBTYPES = ['OnAccountSuppressionList', 'Suppressed'];

function readBounce(bounce: z.infer<typeof bounceSchema>): Classification[] {
  const type = `${bounce.bounceType}/${bounce.bounceSubType ?? 'General'}`;
  return bounce.bouncedRecipients.map(({ emailAddress, status, diagnosticCode }) => {
    const diagnostic = joinDiagnostic(diagnosticCode ?? '', status ?? '');
    const isListed = LISTED_SUBTYPES.includes(bounce.bounceSubType ?? '');
    const cause = isListed ? 'hard' : explainReply(diagnostic);
    // SES reports an out-of-office reply as a general transient bounce with no diagnostic.
    const isAutoReply = type === 'Transient/General' && diagnostic === '';
    const stated = isAutoReply ? 'ignore' : KIND_OF_SUBTYPE.get(bounce.bounceSubType ?? '');
    const kind = cause ? toBounceKind(cause) : (stated ?? 'soft');
    return toClassification(kind, findAddresses(emailAddress)[0], diagnostic || type);
  });
}

function readComplaint(complaint: z.infer<typeof complaintSchema>): Classification[] {
  const type = complaint.complaintFeedbackType ?? 'abuse';
  const kind = type === 'not-spam' || type === 'auth-failure' ? 'ignore' : 'complaint';
  const evidence = complaint.complaintSubType ?? `Feedback-Type: ${type}`;
  return complaint.complainedRecipients.map(({ emailAddress }) =>
    toClassification(kind, findAddresses(emailAddress)[0], evidence),
  );
}

/** One report for each recipient of a bounce or complaint, and none for other events. */
export function readSesEvent(json: string): BounceReport[] {
  const { notificationType, eventType, mail, bounce, complaint } = parseWebhookBody(
    json,
    eventSchema,
    'The SES event',
  );
  const type = notificationType ?? eventType;
  if (type !== 'Bounce' && type !== 'Complaint') return [];
  const verdicts =
    type === 'Bounce' ? bounce && readBounce(bounce) : complaint && readComplaint(complaint);
  if (!verdicts) throw new WebhookError(400, `The SES event has no valid ${type.toLowerCase()}`);
  const deliveryTokens = findTokens(mail?.headers?.map(({ value }) => value ?? '') ?? []);
  const relayMessageId = toRelayMessageId(mail?.messageId);
  return verdicts.map((verdict) => ({ ...verdict, deliveryTokens, relayMessageId }));
}

/** An event from an SNS topic's email subscription: bare with a footer, or in its envelope. */
export function readMailedSesEvent(from: string, body: string): BounceReport | undefined {
  if (!/@sns\.amazonaws\.com\b/i.test(from)) return undefined;
  // Sendmail breaks an overlong line with "!", and the event is a single line.
  const json = body.slice(0, body.lastIndexOf('}') + 1).replace(/!\n ?|\n/g, '');
  try {
    const { Message } = parseWebhookBody(json, z.object({ Message: text }), 'The SNS message');
    return readSesEvent(Message ?? json)[0];
  } catch (error) {
    if (error instanceof WebhookError) return undefined;
    throw error;
  }
}
