import { z } from 'zod';
import { findAddresses } from './addresses.ts';
import { explainReply } from './classify-reply.ts';
import { joinDiagnostic } from './delivery-status.ts';
import {
  type BounceKind,
  type BounceReport,
  findTokens,
  type Report,
  toBounceKind,
  toClassification,
  toRelayMessageId,
} from './report.ts';
import { parseWebhookBody, WebhookError } from './webhook-body.ts';

const text = z.string().nullish();
const eventSchema = z.object({
  RecordType: z.string(),
  Type: text,
  Email: text,
  MessageID: text,
  Details: text,
  Content: text,
  Metadata: z.record(z.string(), z.unknown()).nullish(),
});
const changeSchema = z.object({
  Recipient: z.string(),
  ChangedAt: z.iso.datetime({ offset: true }),
  SuppressSending: z.boolean(),
  SuppressionReason: text,
});

/** Postmark files these under bounces, though no delivery failed. `Transient` is its delay. */
const NOT_FAILURES = new Set([
  'Transient',
  'AutoResponder',
  'AddressChange',
  'ChallengeVerification',
  'OpenRelayTest',
  'Subscribe',
  'Unsubscribe',
]);

/** Used only when the diagnostic gives no cause. `HardBounce` alone is no evidence. */
const KIND_OF_TYPE = new Map<string, BounceKind>([
  ['BadEmailAddress', 'hard'],
  ['Blocked', 'blocked'],
  ['DMARCPolicy', 'blocked'],
  ['SpamNotification', 'blocked'],
  ['VirusNotification', 'blocked'],
]);

function kindOf(type: string, diagnostic: string): BounceKind {
  if (type === 'SpamComplaint') return 'complaint';
  if (NOT_FAILURES.has(type)) return 'ignore';
  const cause = explainReply(diagnostic);
  return cause ? toBounceKind(cause) : (KIND_OF_TYPE.get(type) ?? 'soft');
}

function readIds(
  event: z.infer<typeof eventSchema>,
): Pick<BounceReport, 'deliveryTokens' | 'relayMessageId'> {
  const metadata = Object.values(event.Metadata ?? {}).filter((value) => typeof value === 'string');
  return {
    deliveryTokens: findTokens([...metadata, event.Content ?? '']),
    relayMessageId: toRelayMessageId(event.MessageID),
  };
}

/** Postmark drops all mail to an address on its list, whatever we make of the reason. */
function readSubscriptionChange(body: string, event: z.infer<typeof eventSchema>): Report {
  const change = parseWebhookBody(body, changeSchema, 'The Postmark event');
  const [recipient] = findAddresses(change.Recipient);
  if (!recipient) throw new WebhookError(400, 'The Postmark event has no valid Recipient');
  const [reason, changedAt] = [change.SuppressionReason, new Date(change.ChangedAt)];
  if (!change.SuppressSending) return { kind: 'reactivate', recipient, changedAt };
  if (reason !== 'HardBounce' && reason !== 'SpamComplaint')
    return { kind: 'unsubscribe', recipient, changedAt };
  const kind = reason === 'HardBounce' ? 'hard' : 'complaint';
  const evidence = `Postmark has stopped mailing this address: ${reason}`;
  return { ...toClassification(kind, recipient, evidence), ...readIds(event) };
}

/** Reads a POST from Postmark, which signs nothing: the caller must have checked credentials. */
export function readPostmarkWebhook(body: string): Report[] {
  const event = parseWebhookBody(body, eventSchema, 'The Postmark event');
  if (event.RecordType === 'SubscriptionChange') return [readSubscriptionChange(body, event)];
  if (event.RecordType !== 'Bounce' && event.RecordType !== 'SpamComplaint') return [];
  const type = event.RecordType === 'Bounce' ? event.Type : event.RecordType;
  if (!type) throw new WebhookError(400, 'The Postmark event has no valid Type');
  const diagnostic = joinDiagnostic(event.Details ?? '', '');
  const [recipient] = findAddresses(event.Email ?? '');
  return [
    {
      ...toClassification(kindOf(type, diagnostic), recipient, diagnostic || type),
      ...readIds(event),
    },
  ];
}
